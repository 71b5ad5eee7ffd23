package minirenju.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import minirenju.Games;
import minirenju.console.TestConsole;
import minirenju.record.GameRecord;
import minirenju.record.kept.KeptGame;
import minirenju.record.kept.KeptGames;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeeperTest {
    private static final String NOTHING = "Sorry, there is no game to resume.";

    @TempDir
    Path state;

    private Path folder;

    @BeforeEach
    void findFolder() throws IOException {
        folder = Files.createDirectory(state.resolve("games"));
    }

    @Test
    void theNextRunOffersTheGameWithItsRulesAndSides() {
        assertThat(run("new renju:9", "computer white greedy", "4 4")).doesNotContain("resume");

        assertThat(run("resume", "history"))
                .containsSubsequence(
                        "To go on with your last game (2 moves), type \"resume\".",
                        "Resumed 2 moves (9x9, Renju). Black: human. White: greedy.",
                        "1. Black 4 4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new",
                "new gomoku\nnew",
                "position 9 0, 8 1, 7 2",
                "goto 1\nnew",
                "goto 1\n0 0\ngoto 0\nnew",
                "puzzle 2 1",
                "puzzle 2 1\nnew",
                "new\ncomputer black\nnew\nnew"
            })
    void aGameThatWasReplacedComesBack(String commands) {
        assertThat(run("4 4", "5 5", commands, "resume", "position")).contains("\n4 4, 5 5\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "goto 1; resign",
                "goto 1; 9 9; undo",
                "new fair",
                "new; computer black",
                "position 0 0, 1 1",
                "puzzle 2 1; computer off",
                "puzzle 2 1; goto end"
            })
    void whatNobodyMovedInDoesNotHideTheLastGame(String commands) {
        run("4 4", "5 5", commands);

        assertThat(run("resume 2", "resume", "position")).contains("not that many", "\n4 4, 5 5\n");
    }

    @Test
    void aPuzzleInProgressIsNotKept() {
        try (TestConsole console = new TestConsole(state)) {
            String hint = console.type("puzzle 3 1; hint; hint");
            assertThat(console.type(hint.replaceFirst("(?s).*Try (\\d \\d).*", "$1")))
                    .contains(" plays ");
        }
        assertThat(run("resume")).contains(NOTHING);
    }

    @Test
    void aMoveAskedForWithGoIsThePersonsOwn() {
        run("go");

        assertThat(run("resume")).contains("Resumed 1 move");
    }

    @Test
    void aGameThatWasTakenBackWholeIsNotOffered() {
        run("4 4; 3 3; undo all");

        assertThat(run("resume")).contains(NOTHING);
    }

    @Test
    void aFileInTheFoldersPlaceIsNamed() throws IOException {
        Files.delete(folder);
        Files.createFile(folder);

        assertThat(run("4 4")).contains("is a file, not a folder");
    }

    @Test
    void aNumberReachesEarlierGames() throws IOException {
        for (int column = 1; column <= 3; column++) {
            run("0 " + column);
        }
        assertThat(run("resume 4", "resume 3", "position")).contains("not that many games", "\n0 1\n");
    }

    @Test
    void aFinishedGameIsNotOfferedUntilItIsTakenBack() {
        String won = "new 2,2,2\n0 0\n1 1\n0 1";
        assertThat(run(won, "new", "resume")).contains(NOTHING);
        assertThat(run(won, "undo", "new", "resume")).contains("Resumed 2 moves");
    }

    @Test
    void aResignedGameIsFinished() {
        assertThat(run("4 4", "resign", "new", "resume")).contains(NOTHING);
    }

    @Test
    void anotherWindowsGameIsLeftAloneUntilItEnds() throws IOException {
        try (KeptGames window = new KeptGames(folder)) {
            window.keep(kept("1 1, 2 2", "human"));
            assertThat(run("resume", "4 4")).contains(NOTHING);
        }
        assertThat(run("resume", "resume")).contains("Resumed 1 move", "Resumed 2 moves");
    }

    @Test
    void aPlayerThatIsGoneLeavesItsSideToAPerson() throws IOException {
        try (KeptGames games = new KeptGames(folder)) {
            games.keep(kept("1 1", "edgar"));
        }
        assertThat(run("resume")).contains("White: human.\nThe player \"edgar\" is not here now");
    }

    @Test
    void damagedFilesArePassedOver() throws IOException {
        run("1 1");
        Files.write(folder.resolve("1.sgf"), new byte[] {-1, 0, '('});
        Files.writeString(folder.resolve("2.sgf"), "(;AP[miniRenju resume:1];B[aa];W[");
        Files.createDirectory(folder.resolve("3.sgf"));

        assertThat(run("resume")).contains("Resumed 1 move");
    }

    @Test
    void aFolderThatCannotBeUsedIsNamedOnceAndPlayGoesOn() throws IOException {
        Files.createDirectory(folder.resolve("lock"));

        assertThat(run("4 4", "5 5", "resume", "position"))
                .containsOnlyOnce("This game cannot be kept")
                .contains(NOTHING, "\n4 4, 5 5\n");
    }

    @Test
    void aGameThatIsBeingStudiedIsStillOpenInItsWindow() {
        try (TestConsole first = new TestConsole(state)) {
            first.type("play; 0 0; 0 9; goto 1");
            assertThat(run("resume")).contains(NOTHING);
        }
    }

    @Test
    void aVariationComesBackWithItsGameAndItsSides() {
        run("computer greedy; 4 4; 0 0; resign; goto 1; 9 9; comment Why not?");
        assertThat(run("resume; goto end"))
                .containsSubsequence(
                        "Resumed 3 moves", "Black: greedy. White: human.", "Comment: Why not?", "Black resigns.");
    }

    @Test
    void gamesListsFinishedGamesTooAndOpensThemForStudy() {
        run(
                "new tictactoe; 0 0; 1 0; 0 1; 1 1; 0 2",
                "new renju:9; computer greedy; 4 4; resign",
                "new mini; computer off; 4 4");
        assertThat(run("games").replaceAll("\\d{4}-\\d\\d-\\d\\d", "DATE")).contains("""
                 1.  DATE  mini       human - human   1 move   unfinished
                 2.  DATE  renju:9    human - greedy  2 moves  White won
                 3.  DATE  tictactoe  human - human   5 moves  Black won
                """);
        assertThat(run("games 3; undo 2; 2 2; goto end"))
                .containsSubsequence("Opened 5 moves", "Black wins", "At move 5 of 5.");
        assertThat(run("games 4")).contains("Sorry, there is no game 4.");
        assertThat(TestConsole.run(null, "games")).contains("\"games\" needs a terminal");
    }

    @Test
    void aLoadedRecordIsKeptWholeOnceYouMoveInIt() throws IOException {
        Path file = Files.writeString(state.resolve("in.sgf"), "(;SZ[15]PB[Ann]EV[Cup];B[hh](;W[ig]C[Good])(;W[ih]))");
        assertThat(run("load " + file, "goto 1", "games")).contains("No games yet.");
        run("load " + file, "0 0");
        assertThat(run("resume", "save " + file + " overwrite"))
                .contains("Black was Ann", "3 moves, 1 variation and 1 note")
                .doesNotContain(".bak");
    }

    @Test
    void ofALargeLibraryTheMainLineAndYourOwnLinesAreKept() throws IOException {
        String sgf = "(;SZ[15];B[hh](;W[ig])(;W[ih];B[aa])" + "(;W[bb];B[cc])".repeat(3000) + ")";
        run("load " + Files.writeString(state.resolve("big.sgf"), sgf), "goto 1", "7 8", "9 9");
        assertThat(run("resume", "position", "goto end"))
                .containsSubsequence("has 1 variation", "7 7, 7 8, 9 9", "At move 2 of 2.");
    }

    private static KeptGame kept(String moves, String white) {
        GameRecord record = GameRecord.of(Games.game("mini", moves));
        return new KeptGame(record, record.end(), "human", white, "", false, false);
    }

    private String run(String... lines) {
        return TestConsole.run(state, String.join(";", lines).replace('\n', ';'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"W+T", "0"})
    void aFileThatStatesAResultIsFinishedAndKeepsItWhenStudied(String result) throws IOException {
        Path file = Files.writeString(state.resolve("in.sgf"), "(;GM[4]SZ[15]RE[" + result + "];B[hh];W[ig];B[gi])");
        run("load " + file, "comment Seen.");

        assertThat(run("resume")).contains(NOTHING);
        run("games 1", "undo", "9 9", "save " + file + " overwrite");
        assertThat(Files.readString(file)).contains("RE[" + result + "]", "B[jj]");
    }

    @Test
    void aVariationIsResumedAsOne() {
        run("4 4", "5 5", "resign", "goto 1", "0 0");
        assertThat(run("resume")).contains("You are in a variation.");
    }

    @Test
    void aLargeRecordThatIsKeptInPartSaysSo() throws IOException {
        String sgf = "(;GM[4]SZ[15];B[hh](;W[ig])(;W[ih]" + ";C[x]".repeat(5000) + "))";
        run("load " + Files.writeString(state.resolve("in.sgf"), sgf), "comment Seen.");
        assertThat(run("games 1")).contains("This is a part of a larger record");
    }
}
