package minirenju.record;

import static minirenju.Games.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import minirenju.board.Stone;
import minirenju.game.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordWriterTest {
    private static final Credits NO_CREDITS = new Credits("", "", 0);
    private static final Game OPENING = game("renju", "7 7, 6 8");

    @TempDir
    Path folder;

    @Test
    void sgfPutsColumnsFirstAndSpellsOutUnusualRules() throws IOException {
        assertThat(saved("a.sgf", game("6,7,4", "5 0, 1 6"), NO_CREDITS))
                .isEqualTo("(;FF[4]GM[4]CA[UTF-8]SZ[7:6]RU[6,7,4]\n;B[af];W[gb])\n");
    }

    @Test
    void sgfGivesTheResultOfAFinishedGame() throws IOException {
        assertThat(saved("won.sgf", game("2,2,2", "0 0, 1 1, 0 1"), NO_CREDITS)).contains("RE[B+]");
        assertThat(saved("drawn.sgf", game("1,2,2", "0 0, 0 1"), NO_CREDITS)).contains("RE[0]");
    }

    @Test
    void sgfEscapesNamesAndExplainsAForfeit() throws IOException {
        Credits credits = new Credits("a];B[aa]", "b\\\n\033c", 0).forfeitedBy(Stone.BLACK, "out of time");
        assertThat(saved("a.sgf", OPENING, credits))
                .contains("RU[Renju]PB[a\\];B[aa\\]]PW[b\\\\  c]RE[W+F]GC[out of time]\n");
    }

    @Test
    void psqCountsFromOneAndNamesTheRules() throws IOException {
        assertThat(saved("a.PSQ", OPENING, new Credits("", "3,4", 0).forfeitedBy(Stone.BLACK, "crashed")))
                .isEqualTo("Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\nhomo-1\r\nhomo-2 3 4\r\n-1\r\n2,Renju\r\n");
    }

    @Test
    void psqIsRefusedForOtherRunLengths() {
        assertThatThrownBy(() -> saved("a.psq", game("mini", ""), NO_CREDITS))
                .hasMessageStartingWith("PSQ holds only five-in-a-row games");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void onlyOverwriteReplacesAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "(;B[aa])");
        assertThat(RecordWriter.create(file, OPENING, NO_CREDITS)).isFalse();
        assertThat(file).hasContent("(;B[aa])");

        RecordWriter.overwrite(file, OPENING, NO_CREDITS);
        assertThat(file).content().endsWith(";B[hh];W[ig])\n");
        assertThat(folder.toFile().list()).containsExactly("a.sgf");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void overwriteKeepsLinksAndPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), file);

        RecordWriter.overwrite(link, OPENING, NO_CREDITS);
        assertThat(link).isSymbolicLink();
        assertThat(file).content().contains("B[hh]");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void overwriteWritesThroughADanglingLinkAndRefusesACircle() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), Path.of("new.sgf"));
        Path circle = Files.createSymbolicLink(folder.resolve("circle.sgf"), Path.of("circle.sgf"));

        RecordWriter.overwrite(link, OPENING, NO_CREDITS);
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("new.sgf")).content().contains("B[hh]");
        assertThatThrownBy(() -> RecordWriter.overwrite(circle, OPENING, NO_CREDITS))
                .hasMessage("its links go round in a circle");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(;PB[Ann];B[hh])",
                "(;B[hh]C[best])",
                "(;B[hh](;W[aa])(;W[bb]))",
                "(;B[hh])(;B[aa])",
                "(;RU[Soosyrv-8];B[hh])",
                "Final\n(;B[hh])",
                "Piskvorky 15x15, 11:11, 0\n8,8,120\none.exe\ntwo.exe\n-1\n",
                "h8 i9 # Ann",
                "a letter"
            })
    void aFileThatHoldsMoreIsKeptUnderANameThatNoLaterSaveTakes(String old) throws IOException {
        Path file = folder.resolve("club.sgf");
        for (int save = 1; save <= 2; save++) {
            Files.writeString(file, old + " ".repeat(save));
            assertThat(RecordWriter.overwrite(file, OPENING, NO_CREDITS))
                    .contains(folder.resolve("club.sgf." + save + ".bak"));
            assertThat(RecordWriter.overwrite(file, OPENING, NO_CREDITS)).isEmpty();
        }
        assertThat(folder.resolve("club.sgf.1.bak")).content().isEqualTo(old + " ");
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    void whatAnyReleaseSavedNeedsNoCopy() throws IOException {
        saved("resigned.sgf", OPENING, NO_CREDITS.resignedBy(Stone.BLACK));
        saved("now.psq", OPENING, NO_CREDITS);
        assertThat(folder.resolve("resigned.sgf")).content().contains("RE[W+R]\n");
        for (File old : new File("src/test/resources/saved-by-1.0.0").listFiles()) {
            Files.copy(old.toPath(), folder.resolve(old.getName()));
        }
        assertThat(folder.toFile().listFiles())
                .hasSizeGreaterThan(10)
                .allSatisfy(file -> assertThat(RecordWriter.overwrite(file.toPath(), OPENING, NO_CREDITS))
                        .isEmpty());
    }

    @Test
    void aFailedSaveNamesItsCauseAndLeavesNothingBehind() {
        assertThatThrownBy(() -> RecordWriter.overwrite(folder, OPENING, NO_CREDITS))
                .hasMessage("it is a folder");
        assertThatThrownBy(() -> saved("missing/a.sgf", OPENING, NO_CREDITS)).hasMessage("there is no such folder");
        assertThatThrownBy(() -> saved("a".repeat(300), OPENING, NO_CREDITS)).isInstanceOf(RecordException.class);
        assertThat(folder).isEmptyDirectory();
    }

    private String saved(String name, Game game, Credits credits) throws IOException {
        assertThat(RecordWriter.create(folder.resolve(name), game.view(), credits))
                .isTrue();
        return Files.readString(folder.resolve(name));
    }
}
