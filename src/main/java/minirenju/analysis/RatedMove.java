package minirenju.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.search.Solution;
import minirenju.search.Value;

/**
 * A move, what it leads to, and the play that bears that out.
 *
 * @param line the move first
 * @param value a decided verdict counted from before the move, or an estimate for the side that makes it
 */
public record RatedMove(List<Point> line, Value value) {
    /** The first move of a position's solution, if there is one. */
    public static Optional<RatedMove> of(Solution solution) {
        return solution.line().isEmpty()
                ? Optional.empty()
                : Optional.of(new RatedMove(solution.line(), solution.verdict()));
    }

    public Point move() {
        return line.get(0);
    }

    static Comparator<RatedMove> bestFirst(Stone mover) {
        return Comparator.comparing(RatedMove::value, Value.bestFirst(mover));
    }
}
