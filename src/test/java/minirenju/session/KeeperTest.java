package minirenju.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import minirenju.Games;
import minirenju.console.TestConsole;
import minirenju.record.store.KeptGame;
import minirenju.record.store.KeptGames;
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
                "goto 1\n0 0",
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
    void aGameLeavesNoCopyWhenItEndsAfterGoto() {
        run("4 4; 0 0; goto 1; 9 9; goto end; 4 5; 0 9; 4 6; 9 0; 4 7");

        assertThat(run("resume 2", "resume", "position")).contains("not that many", "\n4 4, 9 9\n");
    }

    @Test
    void aResumedGameStaysKeptUntilThePersonsLastMoveIsTakenBack() {
        run("computer black greedy; 0 0; 9 9");
        run("resume; undo");
        assertThat(run("resume; undo")).contains("Resumed 3 moves");
        assertThat(run("resume")).contains(NOTHING);
    }

    @Test
    void aMoveAskedForWithGoIsThePersonsOwn() {
        run("go");

        assertThat(run("resume")).contains("Resumed 1 move");
    }

    @Test
    void aGameThatWasTakenBackWholeIsNotKept() {
        run("4 4; 3 3; undo all");

        assertThat(run("resume")).contains(NOTHING);
    }

    @Test
    void twoWindowsThatPlayOnFromOneGameKeepBoth() {
        try (TestConsole first = new TestConsole(state)) {
            first.type("4 4; 5 5; goto 1");
            run("resume; 0 0");
            first.type("goto end; 9 9");
        }
        assertThat(run("resume; position; resume; position")).contains("4 4, 5 5, 9 9", "4 4, 5 5, 0 0");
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
            keep("mini", "0 " + column, "human", FileTime.fromMillis(1000L * column));
        }
        assertThat(run("resume 4", "resume 3", "position")).contains("not that many games", "\n0 1\n");
    }

    @Test
    void aFinishedGameIsForgottenUntilItIsTakenBack() {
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
            window.keep(new KeptGame(Games.game("mini", "1 1, 2 2"), 0, "human", "human", ""));
            assertThat(run("resume", "4 4")).contains(NOTHING);
        }
        assertThat(run("resume", "resume")).contains("Resumed 1 move", "Resumed 2 moves");
    }

    @Test
    void aPlayerThatIsGoneLeavesItsSideToAPerson() throws IOException {
        keep("mini", "1 1", "edgar", FileTime.fromMillis(0));
        assertThat(run("resume")).contains("White: human.\nThe player \"edgar\" is not here now");
    }

    @Test
    void damagedFilesArePassedOver() throws IOException {
        keep("mini", "1 1", "human", FileTime.fromMillis(0));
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
    void onlyTheLatestHundredStay() throws IOException {
        for (int number = 1; number <= 100; number++) {
            Files.setLastModifiedTime(Files.createFile(folder.resolve(number + ".sgf")), FileTime.fromMillis(number));
        }
        run("4 4");

        assertThat(folder.toFile().list())
                .hasSize(101)
                .contains("lock", "2.sgf")
                .doesNotContain("1.sgf");
    }

    private void keep(String rules, String moves, String white, FileTime left) throws IOException {
        try (KeptGames games = new KeptGames(folder)) {
            games.keep(new KeptGame(Games.game(rules, moves), 0, "human", white, ""));
        }
        try (var files = Files.newDirectoryStream(folder, "*.sgf")) {
            for (Path file : files) {
                if (Files.getLastModifiedTime(file).compareTo(left) > 0) {
                    Files.setLastModifiedTime(file, left);
                }
            }
        }
    }

    private String run(String... lines) {
        return TestConsole.run(state, String.join(";", lines).replace('\n', ';'));
    }
}
