package minirenju.record.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class StateFolderTest {
    @TempDir
    Path home;

    @Test
    void theFirstAbsoluteFolderThatTheEnvironmentNamesIsUsed() {
        assertThat(StateFolder.locate(Map.of("XDG_STATE_HOME", "/s", "LOCALAPPDATA", "/l", "HOME", "/h")))
                .contains(Path.of("/s/minirenju"));
        assertThat(StateFolder.locate(Map.of("LOCALAPPDATA", "/l", "HOME", "/h")))
                .contains(Path.of("/l/minirenju"));
        assertThat(StateFolder.locate(Map.of("XDG_STATE_HOME", "relative", "HOME", "/h")))
                .contains(Path.of("/h/.local/state/minirenju"));
        assertThat(StateFolder.locate(Map.of("HOME", "/\0"))).isEmpty();
    }

    @Test
    void everyNewLevelIsPrivateAndAnOldOneStaysAsItWas() throws IOException {
        Files.setPosixFilePermissions(home, PosixFilePermissions.fromString("rwxr-xr-x"));
        StateFolder.create(home.resolve("state/minirenju/games"));

        assertThat(permissions("")).isEqualTo("rwxr-xr-x");
        for (String level : new String[] {"state", "state/minirenju", "state/minirenju/games"}) {
            assertThat(permissions(level)).as(level).isEqualTo("rwx------");
        }
    }

    @Test
    void aLinkToAFolderIsAFolder() throws IOException {
        Path link = Files.createSymbolicLink(home.resolve("link"), Files.createDirectory(home.resolve("real")));
        StateFolder.create(link);
        StateFolder.create(link.resolve("games/finished"));

        assertThat(home.resolve("real/games/finished")).isDirectory();
    }

    @Test
    void whateverStandsInTheWayIsNamed() throws IOException {
        Path file = Files.createFile(home.resolve("games"));
        Path link = Files.createSymbolicLink(home.resolve("link"), Path.of("gone"));

        assertThatThrownBy(() -> StateFolder.create(file)).hasMessage("\"%s\" is a file, not a folder", file);
        assertThatThrownBy(() -> StateFolder.create(file.resolve("a/b")))
                .hasMessage("\"%s\" is a file, not a folder", file);
        assertThatThrownBy(() -> StateFolder.create(link)).hasMessage("\"%s\" is a link, not a folder", link);
    }

    private String permissions(String level) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve(level)));
    }
}
