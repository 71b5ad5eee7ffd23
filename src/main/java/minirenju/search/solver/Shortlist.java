package minirenju.search.solver;

import java.util.List;
import minirenju.board.Point;
import minirenju.search.Verdict;

/**
 * A position's verdict and the moves to choose from.
 *
 * @param moves at least one, and none that is proven worse than another move
 */
public record Shortlist(Verdict verdict, List<Point> moves) {}
