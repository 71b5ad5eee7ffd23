package minirenju.search.engine;

import java.util.List;
import minirenju.board.Point;
import minirenju.search.Estimate;

/**
 * A root move with the play that the engine expects after it.
 *
 * @param line the move first
 * @param looksDecided whether it ends in a win for either side. That is no proof: a selective search skips defences
 */
public record ScoredLine(List<Point> line, Estimate estimate, boolean looksDecided) {}
