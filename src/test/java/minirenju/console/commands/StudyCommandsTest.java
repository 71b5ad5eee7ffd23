package minirenju.console.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import minirenju.console.TestConsole;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StudyCommandsTest {
    @TempDir
    Path state;

    @Test
    void undoGoesBackOnlyAsFarAsAFairOpening() {
        String start = "new tictactoe fair\n";

        assertThat(TestConsole.transcript(start + "undo\n")).contains("Sorry, there is nothing to undo.");
        assertThat(TestConsole.transcript(start + "go\ngo\nundo all\n").lines())
                .filteredOn(line -> line.startsWith("Took back"))
                .hasSize(2);
        assertThat(TestConsole.transcript("computer white\n" + start + "undo\n"))
                .contains("White plays", "Sorry, there is nothing to undo.");
    }

    @Test
    void aSavedOpeningIsStillNobodysFault(@TempDir Path folder) {
        String file = folder.resolve("fair.sgf").toString();

        assertThat(TestConsole.transcript("new tictactoe fair\nsave " + file + "\nsave " + file + " overwrite\n"))
                .doesNotContain(".bak");
        assertThat(TestConsole.transcript("load " + file + "\nreview\nundo\n"))
                .containsSubsequence("Sorry, there are no moves to review yet.", "Took back");
    }

    @Test
    void aPuzzleThatWasLeftIsNoFairOpeningToPlayAgain() {
        for (String leaving : new String[] {"resign", "goto end", "go"}) {
            assertThat(TestConsole.transcript("puzzle 2 1\n" + leaving + "\nrematch\nnew\nrematch\n"))
                    .containsSubsequence("Sorry, a puzzle has no rematch.", "New game", "Score:");
        }
    }

    @Test
    void givingUpAPuzzleLeadsToTheNextOne() {
        assertThat(atATerminal("puzzle 2 1\nresign\n", false))
                .contains("Type \"puzzle\" for another")
                .doesNotContain("Solved.", "rematch");
    }

    @Test
    void aStoppedSearchDoesNotSayThatTheBoardHasNoPuzzle() {
        assertThat(atATerminal("puzzle 3\n", true)).contains("Sorry, the search for a puzzle was stopped.");
    }

    @Test
    void aMinuteIsOfferedOnlyToAReviewThatHadLess() {
        assertThat(atATerminal("0 3\nreview 59\n", true)).contains("move 1. \"review 60\"");
        assertThat(atATerminal("0 3\nreview 60\n", true)).contains("Nothing is proven about move 1.\n");
    }

    /** The plain words that a person would get, who may press Ctrl-C as soon as any search starts. */
    private String atATerminal(String script, boolean impatient) {
        try (TestConsole console = new TestConsole(state)) {
            console.impatient = impatient;
            return console.type(script.replace('\n', ';'));
        }
    }
}
