package minirenju.record;

import static minirenju.Games.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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

class RecordWriterTest {
    private static final Game OPENING = game("renju", "7 7, 6 8");

    @TempDir
    Path folder;

    @Test
    void sgfPutsColumnsFirstAndSpellsOutUnusualRules() throws IOException {
        assertThat(saved("a.sgf", game("6,7,4", "5 0, 1 6"), Credits.NONE))
                .isEqualTo("(;FF[4]GM[4]CA[UTF-8]SZ[7:6]RU[6,7,4]\n;B[af];W[gb])\n");
    }

    @Test
    void sgfGivesTheResultOfAFinishedGame() throws IOException {
        assertThat(saved("won.sgf", game("2,2,2", "0 0, 1 1, 0 1"), Credits.NONE))
                .contains("RE[B+]");
        assertThat(saved("drawn.sgf", game("1,2,2", "0 0, 0 1"), Credits.NONE)).contains("RE[0]");
    }

    @Test
    void sgfEscapesNamesAndExplainsAForfeit() throws IOException {
        Credits credits = new Credits("a];B[aa]", "b\\\n\033c").forfeitedBy(Stone.BLACK, "out of time");
        assertThat(saved("a.sgf", OPENING, credits))
                .contains("RU[Renju]PB[a\\];B[aa\\]]PW[b\\\\  c]RE[W+F]GC[out of time]\n");
    }

    @Test
    void psqCountsFromOneAndNamesTheRules() throws IOException {
        assertThat(saved("a.PSQ", OPENING, new Credits("", "3,4").forfeitedBy(Stone.BLACK, "crashed")))
                .isEqualTo("Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\nhomo-1\r\nhomo-2 3 4\r\n-1\r\n2,Renju\r\n");
    }

    @Test
    void psqIsRefusedForOtherRunLengths() {
        assertThatThrownBy(() -> saved("a.psq", game("mini", ""), Credits.NONE))
                .hasMessageStartingWith("PSQ holds only five-in-a-row games");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void onlyOverwriteReplacesAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "old");
        assertThat(RecordWriter.create(file, OPENING, Credits.NONE)).isFalse();
        assertThat(file).hasContent("old");

        RecordWriter.overwrite(file, OPENING, Credits.NONE);
        assertThat(file).content().endsWith(";B[hh];W[ig])\n");
        assertThat(folder.toFile().list()).containsExactly("a.sgf");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void overwriteKeepsLinksAndPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), file);

        RecordWriter.overwrite(link, OPENING, Credits.NONE);
        assertThat(link).isSymbolicLink();
        assertThat(file).content().contains("B[hh]");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFailedSaveNamesItsCauseAndLeavesNothingBehind() {
        assertThatThrownBy(() -> RecordWriter.overwrite(folder, OPENING, Credits.NONE))
                .hasMessage("it is a folder");
        assertThatThrownBy(() -> saved("missing/a.sgf", OPENING, Credits.NONE)).hasMessage("there is no such folder");
        assertThatThrownBy(() -> saved("a".repeat(300), OPENING, Credits.NONE)).isInstanceOf(RecordException.class);
        assertThat(folder).isEmptyDirectory();
    }

    private String saved(String name, Game game, Credits credits) throws IOException {
        assertThat(RecordWriter.create(folder.resolve(name), game.view(), credits))
                .isTrue();
        return Files.readString(folder.resolve(name));
    }
}
