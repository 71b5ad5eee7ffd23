package minirenju.console.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import minirenju.console.TestConsole;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which position a lesson gets may change, so these follow the hints. */
class CourseCommandsTest {
    @TempDir
    Path state;

    @Test
    void threeRightAnswersPassALessonAndTheLastLessonLeadsToAGame() {
        try (TestConsole console = new TestConsole(state)) {
            for (int lesson = 1; lesson <= 8; lesson++) {
                for (int position = 1; position <= 3; position++) {
                    assertThat(console.type("learn")).startsWith("Ok.\nLesson " + lesson + " of 8: ");
                    String reply = solve(console);

                    assertThat(reply).contains("That is " + position + " of 3.");
                    assertThat(reply.contains("Next is lesson " + (lesson + 1))).isEqualTo(position == 3 && lesson < 8);
                    assertThat(reply.contains("\"play\"")).isEqualTo(position == 3 && lesson == 8);
                }
            }
        }
        assertThat(TestConsole.run(state, "learn")).contains("You have finished the course.");
    }

    @Test
    void aTerminalRemembersTheFurthestLessonOfEachGame() {
        try (TestConsole console = new TestConsole(state)) {
            pass(console, 2);
            pass(console, 1);
            assertThat(console.type("learn"))
                    .as("the one after the last, in this run")
                    .contains("Lesson 2 of 8");
        }

        assertThat(TestConsole.run(state, "learn; new renju; learn"))
                .containsSubsequence("lesson 3 to \"learn\"", "Lesson 3 of 8", "Lesson 1 of 9: Make five in a row.");
    }

    @Test
    void aPositionThatIsSkippedOrGivenUpDoesNotCount() {
        try (TestConsole console = new TestConsole(null)) {
            assertThat(console.type("learn 2; learn; go; learn")).doesNotContain("Solved.");
            assertThat(solve(console)).contains("That is 1 of 3.");
            console.type("undo; redo; learn");
            assertThat(solve(console)).contains("That is 2 of 3.");
        }
    }

    @Test
    void aPuzzleToDefendIsSolvedByOneMoveAndItsNumberGivesItAgain() {
        try (TestConsole console = new TestConsole(null)) {
            String puzzle = console.type("puzzle defend 3");

            assertThat(puzzle).containsPattern("^Ok.\nPuzzle: \\w+ to play and stop the threat.\n");
            assertThat(solve(console)).startsWith("Ok.\nSolved.\n");
            assertThat(console.type("puzzle defend 3")).isEqualTo(puzzle);
        }
    }

    @Test
    void aReturningPlayerIsToldWhatWaitsAndIsDealtTheGameLastAskedFor() {
        TestConsole.run(
                state, "play tictactoe; resign; computer off; new mini; 6 3; 5 3; 6 4; 5 4; 6 2; 6 1; 6 5; why");

        assertThat(TestConsole.run(state, "score; play"))
                .contains("Waiting for you: level 2 as White (3x3, 3 in a row); 1 mistake to \"retry\".")
                .contains("open two, in 1 game.\n\"learn 3\" is the lesson for it.")
                .contains("New game (3x3");
    }

    private static void pass(TestConsole console, int lesson) {
        for (int position = 1; position <= 3; position++) {
            console.type(position == 1 ? "learn " + lesson : "learn");
            solve(console);
        }
    }

    /** Returns the reply to the last move. */
    private static String solve(TestConsole console) {
        String reply;
        do {
            String hints = console.type("hint; hint");
            assertThat(hints).containsSubsequence("Clue: ", "Try ");
            int move = hints.indexOf("Try ") + "Try ".length();
            reply = console.type(hints.substring(move, move + "4 4".length()));
        } while (!reply.contains("Solved."));
        return reply;
    }
}
