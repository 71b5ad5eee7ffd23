package minirenju.console.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import minirenju.Games;
import minirenju.board.Stone;
import minirenju.console.TestConsole;
import minirenju.record.GameRecord;
import minirenju.record.RecordWriter;
import minirenju.record.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForfeitedGameTest {
    @Test
    void aScriptAndATerminalAreToldWhoForfeitedAndWhy(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("game.sgf");
        GameRecord record = GameRecord.of(Games.game("mini", "4 4"));
        record.setName(Stone.BLACK, "ada");
        record.setName(Stone.WHITE, "100%s");
        record.setResult(Result.forfeitBy(Stone.WHITE, "100%s threw [x] (A.java:3)"));
        RecordWriter.create(file, record);
        String load = "load \"" + file + "\"";
        assertThat(TestConsole.run(folder.resolve("state"), load))
                .containsIgnoringWhitespaces(
                        "Black was ada and White was 100%s. Black won by forfeit: 100%s threw [x] (A.java:3).");
        assertThat(TestConsole.run(null, load)).contains("Loaded 1 move", "Black won by forfeit");
    }
}
