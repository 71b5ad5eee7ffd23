package minirenju.console.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import minirenju.console.TestConsole;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonCommandsTest {
    /** White answers the centre on an edge, where only a corner draws. */
    private static final String LOST = "new tictactoe; 1 1; 0 1; 0 0; 2 2; 2 0; 1 0; 0 2; ";

    private static final String TASK = "Retry: White to play. Find a better move than 0 1.";

    @TempDir
    Path state;

    @ParameterizedTest
    @CsvSource({
        "2 2, false",
        "0 0; undo; 1 0, false",
        "0 1; 2 2, true",
        "hint; hint; 2 2, true",
        "hint; 0 0, true",
        "why; 0 0, true",
        "go, true",
        "new, true"
    })
    void aMistakeComesBackUntilItIsSolvedAtTheFirstTry(String answers, boolean comesBack) {
        assertThat(TestConsole.run(state, LOST + "retry; " + answers)).contains(TASK);

        assertThat(TestConsole.run(state, "retry")).contains(comesBack ? TASK : "Sorry, no mistake");
    }

    @Test
    void aMistakeThatWhyShowedComesBackOnALaterOccasion() {
        assertThat(TestConsole.run(state, LOST + "why; retry; 0 0; retry; 0 0")).contains("comes back another time");

        assertThat(TestConsole.run(state, "retry; 0 0; retry"))
                .containsSubsequence(TASK, "Solved.", "Sorry, no mistake")
                .doesNotContain("comes back");
    }

    @Test
    void aFirstTryAfterAClueIsNotCalledAMiss() {
        assertThat(TestConsole.run(null, LOST + "retry; hint; 0 0"))
                .contains("Since you had help")
                .doesNotContain("first try");
    }

    @Test
    void aRightBlockThatMissesTheGoalIsNoMiss() {
        assertThat(TestConsole.run(null, "3 6; 4 5; 3 5; 3 4; 2 3; why; new; retry; 2 3; 5 6; retry"))
                .containsSubsequence("Sorry, 2 3 blocks", "Solved.", "Sorry, no mistake");
    }

    @Test
    void retryGoesThroughEachBlunderOfTheGame() {
        String game = "position 4 4, 3 3, 0 0, 0 9, 9 0, 3 4, 9 9, 9 5, 0 5, 3 5, 7 0, 3 6; review; ";

        assertThat(TestConsole.run(null, game + "retry; retry; retry").lines())
                .filteredOn(line -> line.startsWith("Retry: "))
                .extracting(line -> line.substring(line.indexOf("than")))
                .containsExactly("than 9 0.", "than 0 0.", "than 9 0.");
    }

    @Test
    void retryAfterWhyIsTheMoveThatWasExplained() {
        String game = "4 4; 3 3; 0 0; 0 9; 9 0; 3 4; 9 9; 9 5; 0 5; 3 5; 7 0; 3 6; ";

        assertThat(TestConsole.run(null, game + "why 7; retry")).contains("Find a better move than 9 9.");
    }

    @Test
    void aMistakeFromSetUpStonesIsReviewedAndRetriedInALaterRun() {
        String game = "setup black 4 4, 4 5 white 3 2 turn white; 9 9; 4 6; 4 7; 4 3; ";

        assertThat(TestConsole.run(state, game + "review; why"))
                .contains("1. White 9 9: ", "Move 1, White 9 9. Better:")
                .doesNotContain("perfect play", "new fair");
        assertThat(TestConsole.run(state, "retry; 4 3")).containsSubsequence("Retry: White to play.", "Solved.");
    }

    @Test
    void whiteIsToldOnceThatItStartsLost() {
        String game = "6 3; 5 3; 6 4; 5 4; 6 2; 6 1; 6 5; why";

        assertThat(TestConsole.run(state, game)).contains("perfect play");
        assertThat(TestConsole.run(state, game)).contains("Move 4, White").doesNotContain("perfect play");
    }

    @Test
    void adviceAboutTheFirstStoneNamesItWhenTheLessonIsAboutALaterOne() {
        String lost = TestConsole.run(null, "position 4 4, 5 4, 5 3, 3 5, 4 3, 4 5, 6 3, 7 3, 3 3; why");

        assertThat(lost.replace('\n', ' ')).containsSubsequence("Move 4, White 3 5.", "first stone, 5 4.");
    }

    @Test
    void aPuzzlePointsToRetryOnlyIfAMistakeWaits() {
        try (TestConsole console = new TestConsole(state)) {
            assertThat(console.type("puzzle 2 1; go; go; go"))
                    .contains("for another")
                    .doesNotContain("retry");
            console.type(LOST + "why; new mini");
            assertThat(console.type("puzzle 2 1; go; go; go")).contains("retry");
        }
    }

    @Test
    void theNewestComesFirstAndOneThatWasTriedWaitsItsTurn() {
        String other = "new tictactoe; 0 0; 0 1; 1 1; 2 2; 1 0; 2 0; 1 2; why; ";

        assertThat(TestConsole.run(null, LOST + "why; " + other + "retry; position; retry; position; retry; position"))
                .containsSubsequence("Ok.\n0 0\n", "Ok.\n1 1\n", "Ok.\n0 0\n");
    }

    @Test
    void aGameTeachesItsPatternOnceHoweverOftenItIsAsked() {
        String script = "4 4; 0 0; 4 5; 0 9; 4 6; 4 7; 4 3; why; undo; redo; why; goto 2; why; retry; score";

        assertThat(TestConsole.run(null, script)).contains("in 1 game.", "1 mistake waits");
    }

    @Test
    void aGameThatWasOnlyLoadedIsYoursOnlyIfYouRetryIt() {
        String loaded = "new tictactoe; position 1 1, 0 1, 0 0, 2 2, 2 0, 1 0, 0 2; ";

        assertThat(TestConsole.run(null, loaded + "why; why 2; score")).endsWith("starts one.\n");
        assertThat(TestConsole.run(null, loaded + "retry")).contains(TASK);
    }

    @Test
    void anOldMistakeDoesNotChangeTheGameThatIsDealt() {
        assertThat(TestConsole.run(null, LOST + "why; new 4,4,3; retry; play"))
                .containsSubsequence(TASK, "New game (4x4");
    }

    @Test
    void aTerminalLeadsFromTheEndingToTheLessonTheRetryAndTheNextGame() {
        try (TestConsole console = new TestConsole(state)) {
            assertThat(console.type(LOST + "print")).contains("\"why\"", "\"play\"");
            assertThat(console.type("why")).contains("Type \"retry\"");
            assertThat(console.type("why 1")).doesNotContain("retry");
            assertThat(console.type("retry; hint")).contains("Clue: ").doesNotContain("0 0");
            assertThat(console.type("hint; 0 0"))
                    .containsSubsequence("Try 0 0.", "Solved.", "comes back", "\"play\"", "Black plays");
        }
    }

    @Test
    void aMistakeThatWhyExplainsInARunningGameOrAVariationWaitsToo() {
        assertThat(TestConsole.run(null, "new tictactoe; 1 1; 0 1; why; retry")).contains(TASK);
        assertThat(TestConsole.run(null, "new tictactoe; 1 1; 0 0; goto 1; 0 1; why; retry"))
                .contains(TASK);
        assertThat(TestConsole.run(null, "new tictactoe; 1 1; 0 1; retry; why 3"))
                .containsSubsequence("no mistake", "ends at move 2");
    }

    @Test
    void theComputersMistakesAreNotYours() {
        String script = "new tictactoe; 1 1; 0 1; 0 0; 2 2; 2 0; 1 0; computer white; 0 2; why; why 2; retry";

        assertThat(TestConsole.run(null, script)).contains("Move 2, White 0 1. Better:", "Sorry, no mistake");
    }

    @Test
    void aSeatedComputerWaitsAndNothingIsKeptToResume() {
        assertThat(TestConsole.run(state, LOST + "why; computer black; retry; 0 0; position; new; resume"))
                .containsSubsequence("Solved.", "Ok.\n1 1, 0 0, ", "no game to resume");
    }

    @Test
    void whyInARunningGameIsAboutYourOwnLastMove() {
        assertThat(TestConsole.run(null, "new tictactoe; computer on; 1 1; why"))
                .contains("Move 1, Black 1 1. Nothing was better.");
        assertThat(TestConsole.run(null, "new tictactoe; 1 1; 0 1; 0 0; goto 2; why"))
                .contains("Move 2, White 0 1.");
    }
}
