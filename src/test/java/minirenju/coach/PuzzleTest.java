package minirenju.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import minirenju.Minimax;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.NamedGames;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.NaturalOrder;
import minirenju.search.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTest {
    @ParameterizedTest
    @CsvSource({"tictactoe, 2", "tictactoe, 3", "'3,4,3', 2", "'3,4,3', 3", "'4,4,3', 2"})
    void plainMinimaxFindsOneFirstMoveAndNoFasterWin(String name, int length) {
        for (int number = 1; number <= 3; number++) {
            Puzzle puzzle = make(name, length, number).orElseThrow();
            Game game = puzzle.start().game();
            Minimax minimax = new Minimax(game);

            assertThat(minimax.verdict()).isEqualTo(Verdict.winIn(puzzle.attacker(), length));
            assertThat(game.legalMoves())
                    .filteredOn(move -> minimax.verdictAfter(move).equals(minimax.verdict()))
                    .containsExactly(puzzle.winningMove(game, game.legalMoves()).orElseThrow());
        }
    }

    @ParameterizedTest
    @CsvSource({"mini, 2", "mini, 3", "mini, 4", "mini, 5", "gomoku, 3", "standard, 2", "renju, 4"})
    void theLongestDefenceLastsExactlyAsLongAsWasPromised(String name, int length) {
        Puzzle puzzle = make(name, length, 7).orElseThrow();

        assertThat(puzzle.moves()).isEqualTo(length);
        winInTime(puzzle);
    }

    @ParameterizedTest
    @CsvSource({"mini, 1", "gomoku, 1", "renju, 2"})
    void aPuzzleToDefendHasAThreatThatWinsUnlessItIsStopped(String name, int number) {
        Challenge puzzle = PuzzleMaker.toDefend(NamedGames.parse(name), number, Lessons.work(PuzzleMaker.PATIENCE))
                .orElseThrow();
        Game game = puzzle.start().game();
        List<Point> moves = NaturalOrder.of(game, game.legalMoves());
        Point idle = moves.get(moves.size() - 1);

        assertThat(ChallengeTest.judge(puzzle, puzzle.key().move()).result()).isEqualTo(Challenge.Result.SOLVED);
        assertThat(ChallengeTest.judge(puzzle, idle).result()).isEqualTo(Challenge.Result.MISSED);
    }

    /** Plays the puzzle out on the referee's board. */
    static void winInTime(Puzzle puzzle) {
        Game game = puzzle.start().game();
        for (int left = puzzle.moves(); left > 0; left--) {
            assertThat(puzzle.movesLeft(game)).isEqualTo(left);
            game.play(puzzle.winningMove(game, game.legalMoves()).orElseThrow());
            if (left > 1) {
                game.play(puzzle.longestDefence(game));
            }
        }

        assertThat(game.outcome().orElseThrow().winner()).isEqualTo(puzzle.attacker());
    }

    @Test
    void aRefutationHoldsAgainstPlainMinimax() {
        Puzzle puzzle = make("3,4,3", 3, 1).orElseThrow();
        Game game = puzzle.start().game();
        List<Point> wrong = new ArrayList<>(game.legalMoves());
        wrong.remove(puzzle.winningMove(game, wrong).orElseThrow());
        for (Point move : wrong) {
            game.play(move);
            Verdict after = new Minimax(game).verdictAfter(puzzle.refutation(game));
            assertThat(after.winner() != puzzle.attacker() || after.moves() > 2)
                    .as("%s", game.moves())
                    .isTrue();
            game.undo();
        }
    }

    @Test
    void theKeyMoveIsNeverAForcedBlock() {
        for (int number = 1; number <= 30; number++) {
            Puzzle puzzle = make("4,4,3", 2, number).orElseThrow();
            Game game = puzzle.start().game();

            assertThat(game.legalMoves())
                    .as("%s", game.moves())
                    .noneMatch(point -> game.wouldWin(point, puzzle.attacker().opponent()));
        }
    }

    @Test
    void theNumberPicksThePuzzle() {
        assertThat(make("mini", 3, 5)).isEqualTo(make("mini", 3, 5));
        assertThat(make("mini", 3, 5).orElseThrow().start())
                .isNotEqualTo(make("mini", 3, 6).orElseThrow().start());
    }

    @ParameterizedTest
    @CsvSource({"tictactoe, 5", "'1,5,5', 2", "'10,10,2', 3"})
    void someBoardsHaveNone(String name, int length) {
        assertThat(make(name, length, 1)).isEmpty();
    }

    private static Optional<Puzzle> make(String name, int length, int number) {
        Budget budget = new Budget(Limits.ofWork(PuzzleMaker.PATIENCE), Monitor.NONE);
        return PuzzleMaker.toWin(NamedGames.parse(name), length, number, budget);
    }
}
