package minirenju.console.commands;

import static org.assertj.core.api.Assertions.assertThat;

import minirenju.console.TestConsole;
import org.junit.jupiter.api.Test;

/** Plays puzzles as a person would, by reading each reply. Which puzzle a number gives may change, so none is named. */
class PuzzleCommandsTest {
    private final StringBuilder script = new StringBuilder();

    @Test
    void theNextIsHarderAfterACleanSolutionAndEasierAfterAFault() {
        assertThat(solve("puzzle", "")).contains("win in 2.");
        assertThat(solve("puzzle", "hint")).contains("win in 3.");
        assertThat(solve("puzzle", "")).contains("win in 3.");
        assertThat(solve("puzzle", "0 0")).contains("win in 4.");
        assertThat(type("puzzle")).contains("win in 3.");
        assertThat(type("puzzle")).contains("win in 2.");
    }

    @Test
    void aSolutionAfterSolveIsNoCleanOne() {
        type("puzzle 2 7");
        type("solve");
        assertThat(type(bestMove())).contains(" plays ");
        assertThat(type(bestMove())).contains("Solved.");
        assertThat(type("puzzle")).contains("win in 2.");
    }

    @Test
    void aSeatedComputerWaitsUntilThePuzzleIsLeft() {
        type("computer black greedy");
        type("puzzle 3 1");
        String start = type("position");
        assertThat(type(bestMove())).matches("Ok.\n(Black|White) plays \\d \\d.\n");
        assertThat(type("undo all").lines()).hasSize(3);
        assertThat(type("position")).isEqualTo(start);
        assertThat(type("new")).contains("Black plays");
    }

    /** Returns the puzzle's heading. */
    private String solve(String command, String firstTry) {
        String heading = type(command);
        if (!firstTry.isEmpty()) {
            assertThat(type(firstTry))
                    .matches("(?s)Ok.\nClue: .*|Sorry, 0 0 does not win in 4: \\w+ answers \\d \\d.\n");
        }
        String reply = type(bestMove());
        while (reply.contains(" plays ")) {
            reply = type(bestMove());
        }
        assertThat(reply).endsWith("Solved.\n");
        return heading;
    }

    private String bestMove() {
        String transcript = TestConsole.transcript(script + "solve\n");
        int line = transcript.lastIndexOf("Line: ") + "Line: ".length();
        return transcript.substring(line, line + "4 4".length());
    }

    private String type(String line) {
        String transcript =
                TestConsole.transcript(script.append(line).append('\n').toString());
        String reply = transcript.substring(transcript.lastIndexOf("> " + line + "\n") + line.length() + 3);
        return reply.replaceFirst("[BW]?> quit\nBye.\n$", "");
    }
}
