package minirenju.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import minirenju.Games;
import minirenju.game.Game;
import minirenju.record.sgf.SgfWriter;
import minirenju.rules.NamedGames;

/** Reads records from memory. In a table of cases, {@code ~} stands for a line end. */
public final class Records {
    private Records() {}

    public static LoadedGame read(byte[] file, Request request) throws IOException {
        return RecordReader.read(file, request);
    }

    public static LoadedGame read(String text, Request request) throws IOException {
        return read(text.replace('~', '\n').getBytes(StandardCharsets.UTF_8), request);
    }

    public static LoadedGame read(String text) throws IOException {
        return read(text, Request.FIRST_GAME);
    }

    /** The record of an SGF that has these nodes. */
    public static GameRecord record(String nodes) throws IOException {
        return read("(;" + nodes + ")").record();
    }

    /** The record's SGF on one line, from the end of the properties that every file has. */
    public static String nodes(GameRecord record) {
        return SgfWriter.write(record).replace("\n", "").replaceFirst("(?s)^.*?RU\\[.*?](.*)\\)$", "$1");
    }

    public static void assertGame(LoadedGame loaded, String name, String moves) {
        assertThat(loaded.game().rules()).isEqualTo(NamedGames.parse(name));
        assertThat(loaded.game().moves()).isEqualTo(Games.points(moves));
    }

    public static void assertSame(Game actual, Game expected) {
        assertThat(actual.rules()).isEqualTo(expected.rules());
        assertThat(actual.moves()).isEqualTo(expected.moves());
    }

    public static void assertRefused(String text, String reason) {
        assertThatThrownBy(() -> read(text)).isInstanceOf(RecordException.class).hasMessageContaining(reason);
    }
}
