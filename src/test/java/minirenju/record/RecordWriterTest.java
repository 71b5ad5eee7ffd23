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
import java.util.Optional;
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
    private final GameRecord opening = record("renju", "7 7, 6 8");

    @TempDir
    Path folder;

    @Test
    void sgfPutsColumnsFirstAndSpellsOutUnusualRules() throws IOException {
        assertThat(saved("a.sgf", record("6,7,4", "5 0, 1 6")))
                .isEqualTo("(;FF[4]GM[4]CA[UTF-8]SZ[7:6]RU[6,7,4]\n;B[af];W[gb])\n");
    }

    @Test
    void sgfGivesTheResultOfAFinishedGame() throws IOException {
        assertThat(saved("won.sgf", record("2,2,2", "0 0, 1 1, 0 1"))).contains("RE[B+]");
        assertThat(saved("drawn.sgf", record("1,2,2", "0 0, 0 1"))).contains("RE[0]");
    }

    @Test
    void sgfEscapesNamesAndExplainsAForfeit() throws IOException {
        opening.setName(Stone.BLACK, "a];B[aa]");
        opening.setName(Stone.WHITE, "b\\");
        opening.setResult(Result.forfeitBy(Stone.BLACK, "out of time"));
        assertThat(saved("a.sgf", opening)).contains("RU[Renju]PB[a\\];B[aa\\]]PW[b\\\\]RE[W+F]GC[out of time]\n");
    }

    @Test
    void psqCountsFromOneAndNamesTheRules() throws IOException {
        opening.setName(Stone.WHITE, "3,4");
        opening.setResult(Result.forfeitBy(Stone.BLACK, "crashed"));
        assertThat(saved("a.PSQ", opening))
                .isEqualTo("Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\nhomo-1\r\nhomo-2 3 4\r\n-1\r\n2,Renju\r\n");
    }

    @Test
    void psqIsRefusedForOtherRunLengths() {
        assertThatThrownBy(() -> saved("a.psq", record("mini", "")))
                .hasMessageStartingWith("PSQ holds only five-in-a-row games");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void onlyOverwriteReplacesAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "(;RU[Renju];B[hh])");
        assertThat(RecordWriter.create(file, opening)).isEmpty();
        assertThat(file).hasContent("(;RU[Renju];B[hh])");

        overwrite(file, opening);
        assertThat(file).content().endsWith(";B[hh];W[ig])\n");
        assertThat(folder.toFile().list()).containsExactly("a.sgf");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void overwriteKeepsLinksAndPermissions() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        Path link = Files.createSymbolicLink(folder.resolve("link.sgf"), file);

        overwrite(link, opening);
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

        overwrite(link, opening);
        assertThat(link).isSymbolicLink();
        assertThat(folder.resolve("new.sgf")).content().contains("B[hh]");
        assertThatThrownBy(() -> overwrite(circle, opening)).hasMessage("its links go round in a circle");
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
            assertThat(overwrite(file, opening))
                    .contains(new Backup(folder.resolve("club.sgf." + save + ".bak"), MORE_THAN_A_GAME));
            assertThat(overwrite(file, opening)).isEmpty();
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
            String name, String rules, String moves, int given, boolean resigned, boolean kept) throws IOException {
        GameRecord old = resigned ? resigned(rules, moves) : record(rules, moves);
        old.setOpeningLength(given);
        String text = saved(name, old);
        Path copy = folder.resolve(name + ".1.bak");

        assertThat(overwrite(folder.resolve(name), opening))
                .isEqualTo(kept ? Optional.of(new Backup(copy, OTHER_MOVES_OR_RESULT)) : Optional.empty());
        assertThat(Files.exists(copy) && Files.readString(copy).equals(text)).isEqualTo(kept);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.sgf", "a.psq"})
    void aResignationIsHeldOnlyByTheSameResignation(String name) throws IOException {
        GameRecord resigned = resigned("renju", "7 7, 6 8");
        Path file = folder.resolve(name);
        saved(name, resigned);

        assertThat(overwrite(file, resigned)).isEmpty();
        assertThat(overwrite(file, resigned("renju", "7 7, 6 8, 0 0, 1 1")))
                .map(Backup::reason)
                .contains(OTHER_MOVES_OR_RESULT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "h8, I9", "(;FF[3]GM[1]CA[gb2312];B[hh])"})
    void aFileFromElsewhereWithNothingToLoseNeedsNoCopy(String old) throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), old);
        assertThat(overwrite(file, record("gomoku", "7 7, 6 8"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0", "1.1.0", "1.2.0"})
    void whatAnyReleaseSavedNeedsNoCopyWhenItIsSavedAgain(String release) throws IOException {
        for (File old : new File("src/test/resources/saved-by-" + release).listFiles()) {
            Path file = Files.copy(old.toPath(), folder.resolve(old.getName()));
            GameRecord record = RecordReader.read(file, Request.FIRST_GAME).record();
            assertThat(overwrite(file, record)).as(old.getName()).isEmpty();
        }
    }

    @Test
    void aCommentOnTheOpeningsLastStoneGetsANodeOfItsOwn() throws IOException {
        opening.setOpeningLength(1);
        opening.mainLine().get(0).setComment("given");
        opening.end().endLineHere();

        GameRecord loaded = Records.read(saved("a.sgf", opening)).record();
        assertThat(Records.nodes(loaded)).isEqualTo(";B[hh]C[End of the opening.];C[given];W[ig]");
        assertThat(loaded.openingLength()).isEqualTo(1);
        assertThat(loaded.comments()).isEqualTo(1);
        assertThat(loaded.holds(opening)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PB[Ann]RE[W+];B[hh]MS[20]               | ''
            ;B[hh](;W[aa])(;W[bb])                  | VARIATIONS
            ;B[hh]C[best]                           | COMMENTS
            ;B[hh]C[End of the opening.]            | OPENING
            MODE[swap2];B[hh]                       | OPENING
            ;B[hh];RESIGN[W]                        | ENDING
            RE[0];B[hh]                             | ENDING
            DT[2024];B[hh]                          | OTHER_FACTS
            ;B[hh];W[]                              | OTHER_FACTS
            RE[B+T];B[hh]LB[aa:x]C[a](;)(;W[aa])    | VARIATIONS, COMMENTS, ENDING, OTHER_FACTS
            """)
    void psqSaysWhatItCouldNotHold(String nodes, String omitted) throws IOException {
        GameRecord record = Records.record(nodes);
        assertThat(RecordWriter.overwrite(folder.resolve("a.psq"), record).omitted())
                .hasToString("[" + omitted + "]");
        assertThat(RecordWriter.overwrite(folder.resolve("a.sgf"), record).omitted())
                .isEmpty();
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
    void aCollectionOfTheSameGameIsKept() throws IOException {
        Path file = Files.writeString(folder.resolve("a.sgf"), "(;RU[Renju];B[hh])".repeat(5000));

        assertThat(overwrite(file, opening)).map(Backup::reason).contains(MORE_THAN_A_GAME);
    }

    @Test
    void aSecondPsqGameOnTheSamePointsIsKept() throws IOException {
        String both = saved("a.psq", opening) + saved("b.psq", record("renju", "6 8, 7 7"));
        Path file = Files.writeString(folder.resolve("a.psq"), both);

        assertThat(overwrite(file, opening)).map(Backup::reason).contains(MORE_THAN_A_GAME);
    }

    @ParameterizedTest
    @ValueSource(strings = {"AB[aa]AW[bb];B[hh]", ";W[hh]"})
    void psqIsRefusedForAPositionThatItWouldChange(String nodes) {
        assertThatThrownBy(() -> saved("a.psq", Records.record(nodes)))
                .hasMessageStartingWith("PSQ holds only games that Black starts on an empty board");
        assertThat(folder).isEmptyDirectory();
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

        assertThatThrownBy(() -> overwrite(file, opening)).isInstanceOf(RecordException.class);
        assertThat(deep.toFile().list()).containsExactly("a");
        assertThat(file).hasContent("a letter");
    }

    @Test
    void aFailedSaveNamesItsCauseAndLeavesNothingBehind() {
        assertThatThrownBy(() -> overwrite(folder, opening)).hasMessage("it is a folder");
        assertThatThrownBy(() -> saved("missing/a.sgf", opening)).hasMessage("there is no such folder");
        assertThatThrownBy(() -> saved("a".repeat(300), opening))
                .isInstanceOf(RecordException.class)
                .message()
                .doesNotContain("no reason", "aaa");
        assertThat(folder).isEmptyDirectory();
    }

    private static GameRecord record(String rules, String moves) {
        return GameRecord.of(game(rules, moves));
    }

    private static GameRecord resigned(String rules, String moves) {
        Game game = game(rules, moves);
        game.resign();
        return GameRecord.of(game);
    }

    private static Optional<Backup> overwrite(Path file, GameRecord record) throws IOException {
        return Optional.ofNullable(RecordWriter.overwrite(file, record).backup());
    }

    private String saved(String name, GameRecord record) throws IOException {
        assertThat(RecordWriter.create(folder.resolve(name), record)).isPresent();
        return Files.readString(folder.resolve(name));
    }
}
