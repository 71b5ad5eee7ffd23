package minirenju.match;

import static minirenju.Games.points;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import minirenju.rules.NamedGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpeningFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void offsetsAreColumnThenRowFromTheCentre(String charset) throws IOException {
        String text = "\uFEFF8,-3, 6,-4 \r\n\r\n# a comment\r-10,9,\t0, 0,";
        Path file = Files.writeString(folder.resolve("openings"), text, Charset.forName(charset));
        Openings openings = OpeningFile.read(file, NamedGames.parse("gomoku:20"));
        assertThat(openings.forPair(0, null)).isEqualTo(points("7 18, 6 16"));
        assertThat(openings.forPair(1, null)).isEqualTo(points("19 0, 10 10"));
        assertThat(openings.forPair(2, null)).isEqualTo(openings.forPair(0, null));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "; | it has no openings",
                "0,0;h8 i9 | line 2 is not a list of offsets",
                "0,0, 1 | line 1 is not a list of offsets",
                "4294967296,0 | line 1 is not a list of offsets",
                "0,0;;8,0 | 8,0 on line 3 is off the board (15x15, Renju)",
                "0,0, 0,0 | 0,0 on line 1 is taken",
                "1,0 7,7 2,0 7,5 0,1 7,3 0,2 7,1 0,0 | 0,0 on line 1 is forbidden",
                "0,0 0,1 1,0 1,1 2,0 2,1 3,0 3,1 4,0 | 4,0 on line 1 ends the game"
            })
    void aFaultIsNamedWithItsLine(String text, String reason) throws IOException {
        assertRefused(Files.writeString(folder.resolve("openings"), text.replace(';', '\n')), reason);
    }

    @Test
    void aFileThatCannotBeReadIsRefused() throws IOException {
        assertRefused(folder.resolve("missing"), "there is no such file");
        assertRefused(Files.write(folder.resolve("huge"), new byte[5 << 20]), "it is larger than 4 MB");
    }

    private static void assertRefused(Path file, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> OpeningFile.read(file, NamedGames.parse("renju")))
                .withMessageStartingWith(reason);
    }
}
