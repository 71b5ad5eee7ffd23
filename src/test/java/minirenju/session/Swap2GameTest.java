package minirenju.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import minirenju.coach.Swap2;
import minirenju.console.TestConsole;
import minirenju.player.QuietTurn;
import minirenju.player.Seeds;
import minirenju.player.Turn;
import minirenju.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class Swap2GameTest {
    private static final String THREE = "new swap2; 0 0; 5 5; 9 9; ";
    private static final String FIVE = THREE + "choose two; 0 9; 9 0; ";

    @TempDir
    Path state;

    @Test
    void theComputerOpensAsBlackAndKeepsItsStonesThroughUndo() {
        try (TestConsole console = new TestConsole(null)) {
            console.type("computer black level:3; undo");
            assertThat(console.type("new swap2"))
                    .containsSubsequence(
                            "Swap2:", "Black plays", "White plays", "Black plays", "The second player chooses");
            assertThat(console.type("undo")).contains("nothing to undo");
            assertThat(console.type("choose black"))
                    .containsSubsequence(
                            "The second player takes Black.", "Black: human. White: level:3.", "White plays");
            assertThat(console.type("undo; computer"))
                    .containsSubsequence(
                            "Took back White", "the second player's choice", "chooses:", "Black: level:3.");
            assertThat(console.type("redo; undo")).containsSubsequence("takes Black", "White plays", "chooses:");
            assertThat(console.type("choose two; 0 0; 9 9")).contains("The first player takes");
            assertThat(console.type("undo all"))
                    .containsSubsequence("first player's choice", "Black 9 9", "White 0 0", "second player's choice");
            assertThat(console.session.inHand().game().moves()).hasSize(3);
        }
    }

    @Test
    void theComputerTakesTheWinningColourAndARematchSwapsTheRoles() {
        try (TestConsole console = new TestConsole(null)) {
            assertThat(console.type("computer white expert; new swap2; 4 4; 0 0; 4 5"))
                    .containsSubsequence("The second player takes Black.", "Black: expert. White: human.")
                    .doesNotContain("chooses:", " plays ");
            assertThat(console.type("resign; rematch"))
                    .containsSubsequence(
                            "Score: you 0, expert 1.", "Black: expert. White: human.", "Swap2:", "chooses:");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                THREE + "choose white | first player 1",
                THREE + "choose black | first player 0",
                FIVE + "choose black | first player 1",
                FIVE + "choose white | first player 0",
                THREE + "choose black; undo; choose white | first player 1",
                THREE + "choose black; 1 1; goto 1; goto end; undo | first player 0"
            })
    void thePointGoesToWhoeverTookTheWinningColour(String opening, String score) {
        assertThat(TestConsole.run(null, opening + "; resign; rematch")).contains("White resigns.", "Score: " + score);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "new swap2; 0 0; | 5 5; 9 9 | The second player chooses",
                THREE + "| 1 1 | a choice is due",
                THREE + "choose two; 0 9; | 9 0 | The first player chooses",
                FIVE + "| choose two | placed already"
            })
    void anOpeningGoesOnAfterResumeAndAfterLoad(String before, String after, String reply) {
        String file = state.resolve("opening.sgf").toString();
        TestConsole.run(state, before + "save " + file);

        assertThat(TestConsole.run(state, "resume; " + after)).contains(reply);
        assertThat(TestConsole.run(null, "load " + file + "; " + after + "; save " + file + " overwrite"))
                .contains(reply)
                .doesNotContain(".bak");
    }

    @Test
    void aResumedGameKnowsWhoWasFirst() {
        TestConsole.run(state, "computer white expert; new swap2; 4 4; 0 0; 4 5");

        assertThat(TestConsole.run(state, "resume; rematch"))
                .containsSubsequence("Resumed 3 moves", "Black: expert.", "Score:", "Black: expert.", "Swap2:");
    }

    @Test
    void reviewAndWhyStartAfterTheOpening() {
        assertThat(TestConsole.run(null, FIVE + "choose white; review; why; why 5"))
                .containsSubsequence("no moves to review", "no move to explain", "move 5 is a stone of the opening");
    }

    @Test
    void aComputerThatJoinsTheOpeningIsTheOtherPlayer() {
        assertThat(TestConsole.run(null, "new swap2; 4 4; level 1")).endsWith("Black: human. White: level:1.\n");
    }

    @Test
    void theComputersStonesAreTheOnesThatItFindsEven() {
        Turn turn = new QuietTurn(Seeds.generator(0), Optional.empty(), () -> false);
        try (TestConsole console = new TestConsole(null)) {
            console.type("new swap2; computer black level:3");
            assertThat(console.session.inHand().game().moves()).isEqualTo(Swap2.open(Rules.MINI, 3, turn));
        }
    }

    @ParameterizedTest
    @CsvSource({"print, no game to resume", "choose two, Resumed 3 moves", "choose two; undo, no game to resume"})
    void theComputersOpeningIsKeptOnceThePersonHasChosen(String commands, String reply) {
        TestConsole.run(state, "new swap2; computer black level:1; " + commands);

        assertThat(TestConsole.run(state, "resume")).contains(reply);
    }

    @Test
    void aHintNamesTheColourToTake() {
        assertThat(TestConsole.run(null, "new swap2; 4 4; 0 0; 4 5; hint")).endsWith("Try \"choose black\".\n");
    }

    @Test
    void aSavedGameHasItsRematchUnderSwap2() {
        String file = state.resolve("game.sgf").toString();

        assertThat(TestConsole.run(
                        null, THREE + "choose black; 3 4; save " + file + "; load " + file + "; rematch; position"))
                .endsWith("Black, White, Black.\nOk.\nNo moves yet.\n");
    }

    @Test
    void goMakesAChoiceThatIsDue() {
        assertThat(TestConsole.run(null, THREE + "go expert; history"))
                .contains("The second player takes")
                .doesNotContain("4. ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"swap2 two", "swap2 Black", "swap2 two two", "play"})
    void aModeThatDoesNotFitItsFileIsAnOrdinaryGame(String name) throws IOException {
        Path file = Files.writeString(state.resolve("odd.sgf"), "(;SZ[15]MODE[" + name + "];B[aa];W[bb])");
        try (TestConsole console = new TestConsole(null)) {
            console.type("load " + file);
            assertThat(console.session.inHand().isSwap2()).isFalse();
        }
    }
}
