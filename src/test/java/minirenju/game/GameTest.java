package minirenju.game;

import static minirenju.Games.game;
import static minirenju.Games.points;
import static minirenju.board.Stone.BLACK;
import static minirenju.board.Stone.EMPTY;
import static minirenju.board.Stone.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import minirenju.Diagram;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.board.Run;
import minirenju.rules.Foul;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameTest {
    private static final String BLACK_WINS = "5 2, 0 0, 5 3, 0 1, 5 4, 0 2, 5 5";
    private static final String BEFORE_DOUBLE_THREE = "7 6, 0 0, 7 8, 0 2, 6 7, 0 4, 8 7, 0 6";
    private static final Point CENTRE = new Point(7, 7);

    @Test
    void blackStartsAndTheSidesAlternate() {
        Game game = game("mini", "");
        assertThat(game.toMove()).isEqualTo(BLACK);
        points("0 0, 9 9, 4 4").forEach(game::play);
        assertThat(game.moves()).map(game::get).containsExactly(BLACK, WHITE, BLACK);
        assertThat(game.toMove()).isEqualTo(WHITE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0 | LEVEL
            0 6 | LEVEL
            9 0 | LEVEL
            9 6 | LEVEL
            0 0 | UPRIGHT
            0 9 | UPRIGHT
            6 0 | UPRIGHT
            6 9 | UPRIGHT
            0 0 | FALLING_RIGHT
            6 6 | FALLING_RIGHT
            0 9 | FALLING_LEFT
            6 3 | FALLING_LEFT
            """)
    void aLineIntoACornerWinsWhicheverStoneComesLast(String first, Direction direction) {
        Run run = new Run(points(first).get(0), direction, 4);
        List<Point> replies = points("4 1, 4 4, 4 7");
        for (int last = 0; last < 4; last++) {
            Game game = game("mini", "");
            for (int i = 0; i < 3; i++) {
                game.play(run.first().step(direction, (last + 1 + i) % 4));
                game.play(replies.get(i));
            }
            assertThat(game.isOver()).isFalse();
            game.play(run.first().step(direction, last));
            assertThat(game.outcome()).contains(new Outcome.Win(BLACK, run));
        }
    }

    @Test
    void aFullBoardIsADrawUnlessItsLastStoneWins() {
        assertThat(Diagram.of("BWB\nBWW\nWBB").game("tictactoe").outcome()).contains(Outcome.Draw.BOARD_FULL);
        assertThat(Diagram.of("BWB\nWBW\nWBB").game("tictactoe").outcome().map(Outcome::winner))
                .contains(BLACK);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mini  | 5 5                             | 5 5  | 5 5 is taken
            6,7,4 | 5 5                             | 6 0  | 6 0 is off the board: rows are 0-5 and columns are 0-6
            6,7,4 | 5 5                             | 0 -1 | 0 -1 is off the board: rows are 0-5 and columns are 0-6
            2,2,2 | 0 0 1 1 0 1                     | 1 0  | the game is over
            renju | 7 6 0 0 7 8 0 2 6 7 0 4 8 7 0 6 | 7 7  | 7 7 is forbidden for Black: double three
            """)
    void aRefusedMoveChangesNothing(String name, String moves, String move, String reason) {
        Game game = game(name, moves);
        Point point = points(move).get(0);
        assertThat(game.isLegal(point)).isFalse();
        assertThatThrownBy(() -> game.play(point))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessage(reason);
        assertThat(game).usingRecursiveComparison().isEqualTo(game(name, moves));
    }

    @Test
    void undoLeadsOutOfAFinishedGameAndTheMoveBackIntoIt() {
        Game game = game("mini", BLACK_WINS);
        assertThat(game.undo()).isEqualTo(new Point(5, 5));
        assertThat(game.outcome()).isEmpty();
        assertThat(game.toMove()).isEqualTo(BLACK);
        assertThat(game.get(new Point(5, 5))).isEqualTo(EMPTY);

        game.play(new Point(5, 5));
        assertThat(game.outcome().map(Outcome::winner)).contains(BLACK);
    }

    @Test
    void theOtherSideCanWinAfterAWinIsUndone() {
        Game game = game("mini", BLACK_WINS);
        game.undo();
        points("9 9, 0 3").forEach(game::play);
        assertThat(game.outcome().map(Outcome::winner)).contains(WHITE);
    }

    @Test
    void twoUndosGiveTheTurnBackToTheSameSide() {
        Game game = game("mini", "4 4, 5 5, 6 6");
        assertThat(List.of(game.undo(), game.undo())).isEqualTo(points("6 6, 5 5"));
        assertThat(game.toMove()).isEqualTo(WHITE);
    }

    @Test
    void onlyBlackInRenjuHasForbiddenPoints() {
        Game renju = game("renju", BEFORE_DOUBLE_THREE);
        assertThat(renju.foulAt(CENTRE)).contains(Foul.DOUBLE_THREE);
        assertThat(renju.legalMoves()).hasSize(15 * 15 - 8 - 1).doesNotContain(CENTRE);

        assertThat(game("standard", BEFORE_DOUBLE_THREE).isLegal(CENTRE)).isTrue();
        assertThat(game("renju", BEFORE_DOUBLE_THREE + ", 14 14").isLegal(CENTRE))
                .isTrue();
        assertThat(game("renju", "14 14, " + BEFORE_DOUBLE_THREE).isLegal(CENTRE))
                .isTrue();
    }

    @Test
    void blackWithNoLegalMoveDraws() {
        Game game = Diagram.of("""
                B B B . B B B
                B W W B B B W
                B W B B W W B
                B W B W B W W
                W W B W W B W
                W B B W W W W
                W W W B B W B
                """).game("renju:7");
        assertThat(game.outcome()).contains(Outcome.Draw.NO_LEGAL_MOVE);
        game.undo();
        assertThat(game.isOver()).isFalse();
    }

    @Test
    void wouldWinAsksAboutEitherSideOnAVacantPoint() {
        Game game = game("mini", "5 2, 0 0, 5 3, 0 1, 5 4, 0 2");
        assertThat(game.wouldWin(new Point(5, 5), BLACK)).isTrue();
        assertThat(game.wouldWin(new Point(0, 3), WHITE)).isTrue();
        assertThat(game.wouldWin(new Point(0, 3), BLACK)).isFalse();
        assertThat(game.wouldWin(new Point(0, -1), WHITE)).isFalse();
    }

    @Test
    void aViewFollowsTheGameAndCannotChangeIt() {
        Game game = game("renju", "");
        GameView view = game.view();
        game.play(CENTRE);

        assertThat(view).isNotInstanceOf(Game.class);
        assertThat(view.get(CENTRE)).isEqualTo(BLACK);
        assertThat(view.isLegal(CENTRE)).isFalse();
        assertThat(view.moves()).containsExactly(CENTRE).isUnmodifiable();
    }

    @Test
    void aViewDrawsItsBoard() {
        GameView view = GameView.of(new Rules(1, 3, 2, Variant.FREESTYLE), List.of(new Point(0, 1)));
        assertThat(view).hasToString("    0 1 2\n  +-------+\n0 | .(B). |\n  +-------+\n");
    }
}
