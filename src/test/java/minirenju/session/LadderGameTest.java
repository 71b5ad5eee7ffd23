package minirenju.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Ladder;
import minirenju.console.TestConsole;
import minirenju.player.Player;
import minirenju.player.QuietTurn;
import minirenju.player.Roster;
import minirenju.record.store.ProgressStore;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LadderGameTest {
    @TempDir
    Path state;

    @Test
    void aWinMovesThatColourUpALossMovesItDownAndATerminalRemembers() {
        try (TestConsole console = new TestConsole(state)) {
            assertThat(console.type("play")).startsWith("Ok.\nGame 1: you are Black against level 2.\nNew game");
            assertThat(win(console)).contains("Won 1, lost 0. As Black you go from level 2 to 4.");
            assertThat(console.type("play; resign")).contains("Won 1, lost 1. As White you go from level 2 to 1.");
        }
        assertThat(TestConsole.run(state, "score; play"))
                .containsSubsequence(
                        "won 1, lost 1", "As Black: level 4.", "As White: level 1.", "Game 3: you are Black");
    }

    @ParameterizedTest
    @CsvSource({
        "print, 4",
        "computer on, 4",
        "undo; 4 4, 2",
        "hint, 2",
        "solve, 2",
        "why, 2",
        "go expert, 2",
        "goto 1; goto end, 2"
    })
    void aWinWithHelpMovesNothingEvenAfterResume(String help, int level) {
        TestConsole.run(state, "play; 4 4; " + help);
        try (TestConsole console = new TestConsole(state)) {
            console.type("resume");
            assertThat(win(console).contains("with help")).isEqualTo(level == 2);
            assertThat(console.type("score")).contains("won 1", "As Black: level " + level);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4 4; new",
                "4 4; computer random; resign",
                "4 4; goto 1; resign",
                "4 4; puzzle 2 1; resign",
                "rematch; resign"
            })
    void aGameThatIsNotPlayedOutCountsForNothing(String commands) {
        assertThat(TestConsole.run(null, "play; " + commands + "; play")).doesNotContain("Game 2");
    }

    @Test
    void onlyTheFirstEndingCounts() {
        assertThat(TestConsole.run(null, "play; resign; undo; resign; score"))
                .containsOnlyOnce("Won 0")
                .contains("won 0, lost 1,");
    }

    @ParameterizedTest
    @CsvSource({
        "level 5, 5",
        "play; resign; level hard, 6",
        "play; level 7, 7",
        "play; 4 4; level 7, 2",
        "level 5; computer off, 2",
        "level 9, 2"
    })
    void aLevelBetweenGamesMovesYouThere(String commands, int level) {
        assertThat(TestConsole.run(null, commands + "; play").lines().filter(line -> line.startsWith("Game ")))
                .last()
                .asString()
                .endsWith("level " + level + ".");
    }

    @Test
    void anotherOpponentInMidGameIsSaidNotToCount() {
        assertThat(TestConsole.run(state, "play; resign; level 6")).doesNotContain("does not count");
        assertThat(TestConsole.run(state, "play; 0 0; 9 9; level 3")).contains("does not count");
        assertThat(TestConsole.run(state, "play; new")).contains("\"play\" starts one that does.\n");
    }

    @Test
    void aLevelForACasualGameLeavesTheLadderAlone() {
        assertThat(TestConsole.run(
                        null, "level 7; play; resign; new; level 1; 4 4; resign; rematch; resign; play; score"))
                .contains("As Black: level 6.", "As White: level 7.");
    }

    @Test
    void aLevelChangesOnlyTheNextGameThatIsDealt() {
        assertThat(TestConsole.run(null, "play; resign; level 6; play gomoku; score"))
                .endsWith("""
                  As Black: level 1.
                  As White: level 2.
                15x15, 5 in a row: won 0, lost 0, drawn 0.
                  As Black: level 6.
                  As White: level 6.
                """);
        assertThat(TestConsole.run(null, "level 7; play; resign; level 1; play; score"))
                .contains("As Black: level 6.", "As White: level 1.");
    }

    @ParameterizedTest
    @CsvSource({"1, 7, true, stay at level 7", "1, 7, false, go from level 7 to 6", "7, 3, false, stay at level 3"})
    void aResumedGameCountsByTheOpponentThatItWasPlayedAgainst(int then, int now, boolean wins, String result) {
        TestConsole.run(state, "level " + then + "; play; 4 4");
        new ProgressStore(state)
                .update(known -> known.withLadder(new Ladder(Rules.MINI, now, now, Stone.BLACK, 9, 9, 0)));
        try (TestConsole console = new TestConsole(state)) {
            console.type("resume");
            assertThat(wins ? win(console) : console.type("resign")).contains("As Black you " + result + ".");
        }
    }

    @Test
    void theMistakesOfOtherPeopleAreNotYours() {
        assertThat(TestConsole.run(null, "new tictactoe; position 1 1, 0 1, 0 0, 2 2, 2 0, 1 0; 0 2; why; score"))
                .contains("Move 2, White 0 1.")
                .endsWith("starts one.\n");
    }

    @Test
    void pastTheLevelsTheFirstStoneIsAHandicapAndThenTheBoardIsMastered() {
        ProgressStore store = new ProgressStore(state);
        store.update(progress -> progress.withLadder(new Ladder(Rules.MINI, 2, -2, Stone.WHITE, 0, 9, 0)));
        assertThat(TestConsole.run(state, "score; play"))
                .containsSubsequence("As White: level 1, with Black starting in a corner.", "Handicap for Black: ");

        store.update(
                progress -> progress.withLadder(new Ladder(NamedGames.parse("3,3,2"), 10, 8, Stone.BLACK, 9, 0, 0)));
        try (TestConsole console = new TestConsole(state)) {
            console.type("play 3,3,2");
            assertThat(win(console)).contains("mastered", "play gomoku");
        }
    }

    @Test
    void eachGameOfFiveHasANewOpening() {
        assertThat(TestConsole.run(null, "play gomoku; play").lines().filter(line -> line.startsWith("Fair opening")))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @Test
    void twoWindowsBothCount() {
        try (TestConsole first = new TestConsole(state)) {
            first.type("play");
            TestConsole.run(state, "play; resign");
            assertThat(first.type("resign")).contains("lost 2");
        }
    }

    @Test
    void aResetKeepsTheOldScoreAndADamagedOneIsNamed() throws IOException {
        assertThat(TestConsole.run(state, "play; resign; score reset; score"))
                .containsSubsequence("progress.txt.1.bak", "No games yet");

        Files.writeString(state.resolve("progress.txt"), "junk");
        assertThat(TestConsole.run(state, "play; score")).containsOnlyOnce("damaged");
    }

    @Test
    void aLossGivesNoAnswerAwayAndATerminalIsToldWhatToType() {
        assertThat(lose(new TestConsole(state)))
                .doesNotContain("Better: ")
                .endsWith("Type \"retry\" to find the better move, \"why\" to be shown, or \"play\".\n");
        assertThat(lose(new TestConsole(null))).endsWith("As Black you go from level 8 to 7.\n");
    }

    private static String lose(TestConsole console) {
        try (console) {
            String reply = console.type("level 8; play");
            while (!console.session.inHand().game().isOver()) {
                Point corner = console.session.inHand().game().legalMoves().get(0);
                reply = console.type(corner.row() + " " + corner.column());
            }
            return reply;
        }
    }

    /** Types what {@code expert} would play, which the session cannot tell from a person's own moves. */
    private static String win(TestConsole console) {
        Player expert = Roster.builtIn().create("expert");
        String reply = "";
        while (!console.session.inHand().game().isOver()) {
            Point move = expert.choose(
                    console.session.inHand().game(), new QuietTurn(new Random(0), Optional.empty(), () -> false));
            reply = console.type(move.row() + " " + move.column());
        }
        return reply;
    }
}
