package minirenju.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a terminal keeps between runs. */
@EnabledIf("minirenju.terminal.Window#isPossible")
class StateFolderIT {
    @TempDir
    private Path home;

    @Test
    void aGameBelongsToItsWindowUntilThatIsKilled() throws IOException {
        try (Window first = new Window(home, 80, List.of())) {
            first.press("e6", "Enter");
            assertThat(first.await("W>")).contains(" a  b  c ");
            ProcessHandle player = ProcessHandle.of(
                            Long.parseLong(Files.readString(home.resolve("pid")).strip()))
                    .orElseThrow();
            try (Window second = new Window(home, 80, List.of())) {
                second.press("resume", "Enter");
                second.await("there is no game to resume.\nB>");
                player.destroyForcibly();
                player.onExit().join();
                second.press("resume", "Enter", "position", "Enter");
                second.await("Ok.\n4 4\nW>");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aHistoryThatCannotBeReadIsDoneWithout(boolean isFolder) throws IOException {
        Path history =
                Files.createDirectories(home.resolve(".local/state/minirenju")).resolve("history");
        if (isFolder) {
            Files.createDirectory(history);
        } else {
            Files.write(history, new byte[] {'a', (byte) 0xe9, '\n'});
        }
        try (Window window = new Window(home, 80, List.of())) {
            window.await("B>");
            window.press("4 4", "Enter", "Up", "Enter", "C-d");
            assertThat(window.await("Bye.\n[restored: 0]"))
                    .contains("4 4 is taken")
                    .doesNotContain("Exception");
        }
    }
}
