package minirenju.coach;

import static minirenju.Games.game;
import static minirenju.Games.points;
import static minirenju.board.Stone.BLACK;
import static org.assertj.core.api.Assertions.assertThat;

import minirenju.game.Game;
import minirenju.rules.NamedGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The lines are given, so no search chooses among equal ones. */
class CombinationTest {
    /** Black has two open twos, and White can make a four at 0 3. */
    private static final String TWO_TWOS = "7 5, 0 0, 7 6, 0 1, 5 8, 0 2, 6 8, 14 14";

    @Test
    void blockingAFourDoesNotBreakAChain() {
        Combination win = winOf(TWO_TWOS, "7 7, 0 3, 0 4, 7 4, 7 8, 7 9, 8 8, 4 8, 9 8");

        assertThat(win.motif()).contains(Motif.CHAIN);
        assertThat(win.stones()).isEqualTo(points("7 5, 7 6, 5 8, 6 8"));
    }

    @Test
    void afterAQuietMoveThereIsNoPatternAndOnlyTheFirstMoveIsNumbered() {
        Combination win = winOf(TWO_TWOS, "7 7, 7 4, 12 1, 14 0, 7 8, 7 9, 8 8, 4 8, 9 8");

        assertThat(win.motif()).isEmpty();
        assertThat(win.stones()).isEmpty();
        assertThat(win.numbered()).isEqualTo(points("7 7"));
    }

    @Test
    void theNumbersStopAtTheFork() {
        assertThat(winOf(TWO_TWOS, "7 7, 7 4, 7 8, 7 9, 8 8, 4 8, 9 8").numbered())
                .isEqualTo(points("7 7, 7 4, 7 8"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 4, 0 0, 4 5           | 4 3, 4 6
            4 4, 0 0, 4 6           | 4 3, 4 5, 4 7
            4 4, 4 2, 4 5           | 4 3, 4 6, 4 7
            4 4, 4 3, 4 5, 0 0, 4 6 | 4 7
            4 4, 0 0, 4 5, 0 9, 4 6 | ''
            """)
    void aLineIsBlockedOnlyWhereItThenCannotGoOn(String moves, String blocks) {
        Game game = game("mini", moves);

        assertThat(Combination.forksOf(game, BLACK).get(0).blocks(game)).isEqualTo(points(blocks));
    }

    @Test
    void aQuietStoneIsAHiddenThreatOnlyIfTheNextThreatUsesIt() {
        String before = "7 4, 8 9, 5 6, 5 4, 6 5, 4 7, 8 5, 4 5, 6 3, 9 6";
        Combination hidden = winOf(before, "7 3, 14 14, 8 3, 9 2, 5 3, 4 3, 9 3");
        Combination idle = winOf(before + ", 7 3, 14 14", "0 0, 0 14, 8 3, 9 2, 5 3, 4 3, 9 3");

        assertThat(hidden.motif()).contains(Motif.HIDDEN_THREAT);
        assertThat(hidden.stones()).containsExactlyInAnyOrderElementsOf(points("5 6, 6 5, 7 4, 6 3"));
        assertThat(idle.motif()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tictactoe | two       | lone stone
            mini      | three     | open two
            gomoku    | four      | open three
            15,15,11  | long line | open nine
            """)
    void aPatternIsNamedForTheGamesOwnRun(String game, String four, String openThree) {
        assertThat(Motif.FOUR.nameIn(NamedGames.parse(game))).isEqualTo(four);
        assertThat(Motif.OPEN_THREE.nameIn(NamedGames.parse(game))).isEqualTo(openThree);
    }

    private static Combination winOf(String before, String moves) {
        return Combination.of(game("gomoku", before), points(moves));
    }
}
