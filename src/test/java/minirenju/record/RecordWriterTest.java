package minirenju.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static minirenju.Games.game;
import static minirenju.record.Backup.Reason.MORE_THAN_A_GAME;
import static minirenju.record.Backup.Reason.OTHER_MOVES_OR_RESULT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import minirenju.Games;
import minirenju.board.Stone;
import minirenju.game.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
        Path file = Files.writeString(folder.resolve("a.sgf"), "(;RU[Renju];B[hh])");
        assertThat(RecordWriter.create(file, OPENING, NO_CREDITS, null)).isFalse();
        assertThat(file).hasContent("(;RU[Renju];B[hh])");

        RecordWriter.overwrite(file, OPENING, NO_CREDITS, null);
        assertThat(file).content().endsWith(";B[hh];W[ig])\n");
        assertThat(folder.toFile().list()).containsExactly("a.sgf");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void overwriteKeepsLinksAndPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), file);

        RecordWriter.overwrite(link, OPENING, NO_CREDITS, null);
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

        RecordWriter.overwrite(link, OPENING, NO_CREDITS, null);
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("new.sgf")).content().contains("B[hh]");
        assertThatThrownBy(() -> RecordWriter.overwrite(circle, OPENING, NO_CREDITS, null))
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
                "(;RU[Renju];B[hh]) Final",
                "(;RU[Renju];B[hh])(;RU[Renju];B[hh])",
                "(;RU[Renju]DT[2024];B[hh])",
                "Piskvorky 15x15, 0:0, 0\n8,8,120\nhomo-1\nhomo-2\n-1\n0,Renju",
                "Piskvorky 15x15, 11:11, 0\n8,8,120\none.exe\ntwo.exe\n-1\n",
                "h8 i9 # Ann",
                "a letter"
            })
    void aFileThatHoldsMoreIsKeptUnderANameThatNoLaterSaveTakes(String old) throws IOException {
        Path file = folder.resolve("club.sgf");
        for (int save = 1; save <= 2; save++) {
            Files.writeString(file, old + " ".repeat(save));
            assertThat(RecordWriter.overwrite(file, OPENING, NO_CREDITS, null))
                    .contains(new Backup(folder.resolve("club.sgf." + save + ".bak"), MORE_THAN_A_GAME));
            assertThat(RecordWriter.overwrite(file, OPENING, NO_CREDITS, null)).isEmpty();
        }
        assertThat(folder.resolve("club.sgf.1.bak")).content().isEqualTo(old + " ");
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.sgf | renju  | 7 7, 6 8      | 0 | false | false
            a.sgf | renju  | 7 7           | 0 | false | false
            a.psq | renju  | 7 7           | 0 | false | false
            a.sgf | renju  | 7 7, 6 8, 5 5 | 0 | false | true
            a.psq | renju  | 7 7, 6 8, 5 5 | 0 | false | true
            a.sgf | renju  | 7 7, 5 5      | 0 | false | true
            a.sgf | gomoku | 7 7           | 0 | false | true
            a.psq | gomoku | 7 7           | 0 | false | true
            a.sgf | renju  | 7 7, 6 8      | 1 | false | true
            a.sgf | renju  | 7 7, 6 8      | 0 | true  | true
            a.psq | renju  | 7 7, 6 8      | 0 | true  | true
            """)
    void aBareGameIsKeptOnlyIfTheNewFileLacksSomethingOfIt(
            String name, String rules, String moves, int opening, boolean resigned, boolean kept) throws IOException {
        Game old = game(rules, moves);
        Credits credits = new Credits("", "", opening);
        String text = saved(name, old, resigned ? credits.resignedBy(old.toMove()) : credits);
        Path copy = folder.resolve(name + ".1.bak");

        assertThat(RecordWriter.overwrite(folder.resolve(name), OPENING, NO_CREDITS, null))
                .isEqualTo(kept ? Optional.of(new Backup(copy, OTHER_MOVES_OR_RESULT)) : Optional.empty());
        assertThat(Files.exists(copy) && Files.readString(copy).equals(text)).isEqualTo(kept);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.sgf", "a.psq"})
    void aResignationIsHeldOnlyByTheSameResignation(String name) throws IOException {
        Credits resigned = NO_CREDITS.resignedBy(Stone.BLACK);
        Path file = folder.resolve(name);
        saved(name, OPENING, resigned);

        assertThat(RecordWriter.overwrite(file, OPENING, resigned, null)).isEmpty();
        assertThat(RecordWriter.overwrite(file, game("renju", "7 7, 6 8, 0 0, 1 1"), resigned, null))
                .map(Backup::reason)
                .contains(OTHER_MOVES_OR_RESULT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "h8, I9", "(;FF[3]GM[1]CA[gb2312];B[hh])"})
    void aFileFromElsewhereWithNothingToLoseNeedsNoCopy(String old) throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), old);
        assertThat(RecordWriter.overwrite(file, game("gomoku", "7 7, 6 8"), NO_CREDITS, null))
                .isEmpty();
    }

    @Test
    void whatAnyReleaseSavedNeedsNoCopyWhenItIsSavedAgain() throws IOException {
        for (File old : new File("src/test/resources/saved-by-1.0.0").listFiles()) {
            Path file = Files.copy(old.toPath(), folder.resolve(old.getName()));
            Game game = RecordReader.read(file, Request.FIRST_GAME).game();
            assertThat(RecordWriter.overwrite(file, game, NO_CREDITS, null))
                    .as(old.getName())
                    .isEmpty();
        }
    }

    @Test
    void variationsShareTheirFirstMovesAndNeverLengthenTheGame() throws IOException {
        Annotations notes = notes(
                Map.of(0, "given", 1, "a]b"),
                "7 7, 0 0",
                "7 7, 0 0, 1 1",
                "7 7",
                "7 7, 0 0, 2 2",
                "7 7, 6 8, 3 3",
                "7 7, 0 0, 1 1",
                "4 4");
        Path file = folder.resolve("a.sgf");
        RecordWriter.create(file, OPENING, new Credits("Ann", "Bo", 1).resignedBy(Stone.BLACK), notes);

        assertThat(notes.variationsBeside(OPENING.moves())).hasSize(4);
        assertThat(file).hasContent("""
                (;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]PB[Ann]PW[Bo]RE[W+R]
                (;B[hh]C[End of the opening.];C[given]
                (;W[ig]C[a\\]b]
                (;)
                (;B[dd]))
                (;W[aa]
                (;B[bb])
                (;B[cc])))
                (;B[ee]))
                """);
        LoadedGame loaded = RecordReader.read(file, Request.FIRST_GAME);
        Records.assertSame(loaded.game(), OPENING);
        assertThat(loaded.openingStones()).isEqualTo(1);
    }

    @Test
    void notesAreKeptOnlyWhenTheNewFileLacksSomeOfThem() throws IOException {
        Path file = folder.resolve("a.sgf");
        Credits players = new Credits("Ann", "Bo", 0);
        Annotations few = notes(Map.of(1, "weak"), "7 7, 0 0, 1 1");
        Annotations more = notes(Map.of(1, "weak", 2, "good"), "7 7, 0 0, 1 1, 2 2", "7 7, 3 3");
        Game longer = game("renju", "7 7, 6 8, 5 5");

        assertThat(RecordWriter.overwrite(file, OPENING, players, few)).isEmpty();
        assertThat(RecordWriter.overwrite(file, OPENING, players, few)).isEmpty();
        assertThat(RecordWriter.overwrite(file, longer, players, more)).isEmpty();
        Annotations moved = notes(more.comments(), "7 7, 0 0", "7 7, 3 3, 1 1, 2 2");
        assertThat(RecordWriter.overwrite(file, longer, players, moved))
                .map(Backup::reason)
                .contains(MORE_THAN_A_GAME);
    }

    @Test
    void aFileThatIsLoadedAndSavedBackNeedsNoCopy() throws IOException {
        for (String name : List.of("Jos\u00e9", "\u5f20\u4e09", "Ann \u2013 Bo", "n".repeat(1200))) {
            Path file = Files.writeString(folder.resolve("a.sgf"), "(;RU[Soosyrv-8]PB[" + name + "];B[hh]XY[?])");
            GameRecord record = RecordReader.read(file, Request.FIRST_GAME).record();

            assertThat(RecordWriter.overwrite(file, record).backup()).isNull();
            assertThat(file).usingCharset(UTF_8).content().contains("RU[Soosyrv-8]PB[" + name + "]", "XY[?]");
        }
    }

    @Test
    void aFileTooLargeToBeOneGameIsKeptUnread() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "(;RU[Renju];B[hh])".repeat(5000));

        assertThat(RecordWriter.overwrite(file, OPENING, NO_CREDITS, null))
                .map(Backup::reason)
                .contains(MORE_THAN_A_GAME);
    }

    @Test
    void aSecondPsqGameOnTheSamePointsIsKept() throws IOException {
        String both = saved("a.psq", OPENING, NO_CREDITS) + saved("b.psq", game("renju", "6 8, 7 7"), NO_CREDITS);
        Path file = Files.writeString(folder.resolve("a.psq"), both);

        assertThat(RecordWriter.overwrite(file, OPENING, NO_CREDITS, null))
                .map(Backup::reason)
                .contains(MORE_THAN_A_GAME);
    }

    @Test
    void psqIsRefusedForNotes() {
        assertThatThrownBy(() -> RecordWriter.create(folder.resolve("a.psq"), OPENING, NO_CREDITS, notes(Map.of())))
                .hasMessage("PSQ holds no notes. Use a name that ends in .sgf");
    }

    /** Permissions do not stop root, so the folder's path leaves room for the copy's name but not for the draft's. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFailedWriteLeavesNoBackup() throws IOException {
        int longestPath = 4095;
        Path deep = folder;
        for (int room = longestPath - "/a.1.bak".length() - deep.toString().length(); room > 1; room -= 201) {
            deep = deep.resolve("d".repeat(Math.min(200, room - 1)));
        }
        Path file = Files.writeString(Files.createDirectories(deep).resolve("a"), "a letter");
        Files.delete(Files.createFile(deep.resolve("a.1.bak")));

        assertThatThrownBy(() -> RecordWriter.overwrite(file, OPENING, NO_CREDITS, null))
                .isInstanceOf(RecordException.class);
        assertThat(deep.toFile().list()).containsExactly("a");
        assertThat(file).hasContent("a letter");
    }

    @Test
    void aFailedSaveNamesItsCauseAndLeavesNothingBehind() {
        assertThatThrownBy(() -> RecordWriter.overwrite(folder, OPENING, NO_CREDITS, null))
                .hasMessage("it is a folder");
        assertThatThrownBy(() -> saved("missing/a.sgf", OPENING, NO_CREDITS)).hasMessage("there is no such folder");
        assertThatThrownBy(() -> saved("a".repeat(300), OPENING, NO_CREDITS))
                .isInstanceOf(RecordException.class)
                .message()
                .doesNotContain("no reason", "aaa");
        assertThat(folder).isEmptyDirectory();
    }

    private static Annotations notes(Map<Integer, String> comments, String... variations) {
        return new Annotations(Stream.of(variations).map(Games::points).toList(), comments);
    }

    private String saved(String name, Game game, Credits credits) throws IOException {
        assertThat(RecordWriter.create(folder.resolve(name), game, credits, null))
                .isTrue();
        return Files.readString(folder.resolve(name));
    }
}
