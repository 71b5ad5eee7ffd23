package minirenju.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.console.TestConsole;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SessionTest {
    private static final String BLACK_WINS = "new 3,3,3; 0 0; 1 0; 0 1; 1 1; 0 2; ";

    @TempDir
    Path folder;

    @Test
    void aResignationOutlastsGoto() throws IOException {
        Path file = folder.resolve("g.sgf");

        assertThat(TestConsole.run(folder, "4 4; 3 3; 4 5; resign; goto 1; redo all; goto end; 5 5; save " + file))
                .containsSubsequence("At move 3 of 3.", "White resigns.", "Sorry, the game is over.");
        assertThat(Files.readString(file)).contains("RE[B+R]");
        assertThat(TestConsole.run(folder, "resume")).contains("no game to resume");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "new 3,3,3; 0 0; 1 0; 2 2; goto 1; goto end; undo; 0 1; 1 1; 0 2 | first player 1, second player 0",
                BLACK_WINS + "undo; resign; undo; redo | first player 1, second player 0",
                BLACK_WINS + "undo; resign | first player 0, second player 1",
                BLACK_WINS + "goto 4; 2 2; 1 2 | first player 1, second player 0",
                BLACK_WINS + "rematch; 0 0; 1 0; 0 1; 1 1; 0 2 | first player 1, second player 1",
                BLACK_WINS + "rematch; computer greedy; resign | you 0, greedy 1",
                BLACK_WINS + "rematch; new | first player 0, second player 0",
                "computer greedy; resign; rematch; computer tactical | you 0, tactical 0",
                "new 1,2,2; 0 0; 0 1 | first player 0, second player 0, drawn 1"
            })
    void theScoreCountsTheLastEndingOfThePlayedLineAgainstOneOpponent(String script, String score) {
        assertThat(TestConsole.run(null, script + "; rematch").lines().filter(line -> line.startsWith("Score")))
                .last()
                .isEqualTo("Score: " + score + ".");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "goto 1 | Black: greedy. White: human.",
                "goto 1; goto end | Black: human. White: greedy.",
                "goto 1; goto end; new | Black: human. White: greedy.",
                "goto 1; 9 9; new | Black: human. White: greedy.",
                "goto 1; rematch | Black: greedy. White: human.",
                "computer black; rematch | Black: greedy. White: human.",
                "goto 1; level 2; goto 0; new | Black: human. White: level:2.",
                "goto 0; computer black; new | Black: greedy. White: human."
            })
    void gotoLendsYouASideAndOnlyAChoiceOfPlayersLasts(String script, String players) {
        assertThat(TestConsole.run(null, "computer greedy; 4 4; resign; " + script + "; computer"))
                .endsWith(players + "\n");
    }

    @Test
    void aTerminalSaysWhichOfTwoPeopleHasBlack() {
        assertThat(TestConsole.run(folder, "rematch; rematch"))
                .containsSubsequence("The second player now has Black.", "The first player now has Black.");
    }

    @Test
    void playingTheLineOutToItsEndReturnsToTheGame() {
        assertThat(TestConsole.run(null, "4 4; 3 3; goto 1; 3 3; 5 5; goto end"))
                .contains("At move 3 of 3.");
        assertThat(TestConsole.run(null, "4 4; 3 3; 5 5; undo; goto 1; goto end"))
                .contains("At move 3 of 3.");
        assertThat(TestConsole.run(null, "computer on; 4 4; goto 1; redo; goto end"))
                .contains("At move 2 of 2.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"goto 2; redo all", "goto 2; goto end"})
    void aFinishedGameOutlastsAnUndoFromTheEndOfItsStudy(String toTheEnd) {
        assertThat(TestConsole.run(null, BLACK_WINS + toTheEnd + "; undo 3; 2 2; goto end"))
                .contains("At move 5 of 5.");
    }

    @Test
    void aLoadedGameKeepsItsResultUntilItsMovesChange() throws IOException {
        Path file =
                Files.writeString(folder.resolve("g.sgf"), "(;SZ[3]RU[3,3,3]PB[Ann]PW[Bo]RE[B+R];B[bb];W[ba];B[aa])");
        Path copy = folder.resolve("copy.sgf");
        String save = "; save " + copy + " notes overwrite";

        assertThat(TestConsole.run(null, "load " + file + "; why" + save)).contains("Move 2, White 0 1. Better");
        assertThat(Files.readString(copy)).contains("PB[Ann]PW[Bo]RE[B+R]");
        TestConsole.run(null, "load " + file + "; 2 2" + save);
        assertThat(Files.readString(copy))
                .contains("PB[Ann]", "C[Black won by resignation.]")
                .doesNotContain("RE[");
    }

    @Test
    void aReviewsAdviceLeadsToTheTurningMoveOfAVariation() {
        try (TestConsole console = new TestConsole(null)) {
            String review = console.type("new 3,3,3; 1 1; 0 0; 2 2; goto 1; 0 1; 0 0; computer white tactical; review");
            Matcher advice =
                    Pattern.compile("\"(.*?)\"").matcher(review.substring(review.indexOf("turned at move 2.")));
            advice.results().forEach(command -> console.type(command.group(1)));

            assertThat(console.type("position")).isEqualTo("Ok.\n1 1\n");
        }
    }

    @Test
    void savingAShorterGameKeepsTheLongerFile() {
        String file = folder.resolve("g.sgf").toString();
        String script = "position 4 4, 3 3, 4 5; save F; goto 2; save F overwrite; "
                + "position 4 4; save F overwrite; load F.1.bak";
        assertThat(TestConsole.run(null, script.replace("F", file)))
                .containsSubsequence(
                        "Saved 3 moves",
                        "Saved 3 moves",
                        "Saved 1 move",
                        "kept as " + file + ".1.bak.",
                        "Loaded 3 moves");
    }

    @Test
    void notesHoldThePlayedGameItsVariationsAndItsReview() throws IOException {
        Path file = folder.resolve("g.sgf");
        String script = "new 3,3,3; 1 1; 0 1; 0 0; computer black greedy; resign; review; goto 2; 2 0; goto 0; 1 0; ";

        assertThat(TestConsole.run(null, script + "save " + file + " notes; load " + file))
                .containsSubsequence("Saved 3 moves, 3 variations and 1 note to " + file + ".", "Loaded 3 moves");
        assertThat(Files.readString(file))
                .contains(
                        "PB[greedy]PW[human]RE[B+R]", "C[2. White 0 1: blunder.", "BM[1]", "TE[1]", ";B[ac]", ";B[ab]");
    }

    @Test
    void notesLeaveOutAReviewOfMovesThatAreGone() {
        String save = "save " + folder.resolve("g") + " overwrite notes";
        String reviewed = "new 3,3,3; 1 1; 0 1; review; ";

        assertThat(TestConsole.run(null, reviewed + "undo; 0 0; " + save))
                .contains("2 moves, 0 variations and 0 notes");
        assertThat(TestConsole.run(null, reviewed + "new; 1 1; 0 1; " + save)).contains("0 variations and 0 notes");
        assertThat(TestConsole.run(null, reviewed + "save g notes notes"))
                .contains("Usage: save FILE [notes] [overwrite]");
    }
}
