package minirenju.record.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import minirenju.game.Game;
import minirenju.record.Credits;
import minirenju.record.LoadedGame;
import minirenju.record.RecordException;
import minirenju.record.RecordReader;
import minirenju.record.Request;

/**
 * An unfinished game and the names of its players, as {@code resume} stores them: our usual SGF, with the version in
 * {@code AP}. Every later release must read each version that was ever written.
 *
 * @param mode empty for an ordinary game; see {@link Credits}
 */
public record KeptGame(Game game, int openingStones, String black, String white, String mode) {
    private static final String VERSION_1 = "miniRenju resume:1";

    byte[] toBytes() {
        Credits credits = new Credits(black, white, openingStones, null, mode);
        return minirenju.record.OldRecords.sgf(game, credits, VERSION_1).getBytes(StandardCharsets.UTF_8);
    }

    static KeptGame read(Path file) throws IOException {
        LoadedGame loaded = RecordReader.read(file, Request.FIRST_GAME);
        if (!VERSION_1.equals(loaded.record().root().property("AP"))) {
            throw new RecordException("it is not a game that this release keeps");
        }
        Credits names = loaded.credits();
        return new KeptGame(loaded.game(), loaded.openingStones(), names.black(), names.white(), loaded.mode());
    }
}
