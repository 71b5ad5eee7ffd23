package minirenju.coach;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.NaturalOrder;

/** A position in which the side to move has a proven win in exactly so many moves. */
public record Puzzle(Snapshot start, int moves) implements Exercise {
    public static final int SHORTEST = 2;
    public static final int LONGEST = 5;

    /** Far more than a puzzle took to prove when it was made. */
    private static final Duration CHECKING_WORK = Duration.ofSeconds(20);

    public Stone attacker() {
        return start.toMove();
    }

    /** How many more moves the attacker has in this game, which goes on from the puzzle. */
    public int movesLeft(GameView game) {
        return moves - (game.moves().size() - start.moves().size() + 1) / 2;
    }

    /** One of these moves that is proven to win in time, with the attacker to move. */
    public Optional<Point> winningMove(GameView game, List<Point> tries) {
        return analyst()
                .winningWithin(game, NaturalOrder.of(game, tries), movesLeft(game), 1, budget())
                .flatMap(winning -> winning.stream().findFirst());
    }

    /** The defence that makes the attacker use all its moves. */
    public Point longestDefence(GameView game) {
        return holdOut(game, movesLeft(game) - 1);
    }

    /** The answer to a wrong move, which has just been played. */
    public Point refutation(GameView game) {
        return holdOut(game, movesLeft(game));
    }

    private Point holdOut(GameView game, int attackerMoves) {
        Optional<Point> proven =
                attackerMoves > 0 ? analyst().defence(game, attackerMoves, budget()) : Optional.empty();
        return proven.orElseGet(() -> NaturalOrder.of(game, game.legalMoves()).get(0));
    }

    /** These searches are short, and one that was stopped would give a false answer. So nobody can stop them. */
    private static Budget budget() {
        return new Budget(Limits.ofWork(CHECKING_WORK), Monitor.NONE);
    }

    private Analyst analyst() {
        return new Analyst(start.rules(), Analyst.USUAL_TABLE_BYTES);
    }
}
