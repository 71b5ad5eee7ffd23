package minirenju.console;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.coach.Combination;
import minirenju.rules.Rules;
import minirenju.search.Value;

/**
 * A review as a display needs it.
 *
 * @param comments by the index of the move that they are about, from 0
 * @param standings the value of the position before each move after the opening, and of the last one
 */
public record ReviewedGame(Rules rules, List<Point> moves, Map<Integer, Comment> comments, List<Value> standings) {
    /** What the review said of a move, the point that was better, and any win that it missed or allowed. */
    public record Comment(List<String> lines, Point better, Optional<Combination> win) {}
}
