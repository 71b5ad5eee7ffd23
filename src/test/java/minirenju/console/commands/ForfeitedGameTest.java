package minirenju.console.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import minirenju.Games;
import minirenju.board.Stone;
import minirenju.console.TestConsole;
import minirenju.record.Credits;
import minirenju.record.RecordWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForfeitedGameTest {
    @Test
    void aScriptAndATerminalAreToldWhoForfeitedAndWhy(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("game.sgf");
        Credits credits = new Credits("ada", "100%s", 0).forfeitedBy(Stone.WHITE, "100%s threw [x] (A.java:3)");
        RecordWriter.create(file, Games.game("mini", "4 4"), credits, null);
        String load = "load \"" + file + "\"";
        assertThat(TestConsole.run(folder.resolve("state"), load))
                .containsIgnoringWhitespaces(
                        "Black was ada and White was 100%s. White forfeited: 100%s threw [x] (A.java:3).");
        assertThat(TestConsole.run(null, load)).contains("Loaded 1 move", "White forfeited");
    }
}
