package minirenju.coach;

import java.util.List;
import java.util.Optional;
import minirenju.analysis.RatedMove;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.rules.Foul;
import minirenju.search.Verdict;

/**
 * One thing that the coach says, as a fact that the referee or a search can check. Every move in a claim is made by
 * the side to move in the position that is being judged.
 */
public sealed interface Claim {
    /** A side had this win: the mover before the move, or the opponent after it. */
    record Had(Combination win) implements Claim {}

    /** The move takes a point from one of the opponent's patterns, makes threats of its own, or both. */
    record Does(Point move, Optional<Combination> blocks, List<Threat> makes) implements Claim {}

    /** The opponent would have won on that very point. */
    record Forced(Threat blocked) implements Claim {}

    /** The move blocks one end of a line that also wins at the other. */
    record TooLate(Threat blocked, Point otherEnd) implements Claim {}

    /** Black may not play on a point that it needs. The cause is Black's move, if the point was legal before it. */
    record Forbidden(Point point, Foul foul, Optional<Point> cause) implements Claim {}

    /** What best play leads to after a move, and after another that it is compared with. */
    record Leads(RatedMove move, Optional<RatedMove> other) implements Claim {}

    /** The opponent had this pattern, but the mover wins without blocking it. */
    record Outruns(Combination pattern) implements Claim {}

    /** The winner needs more moves after the better move than after the one that was played. */
    record HoldsOut(Verdict better, Verdict played) implements Claim {}

    /** The side loses whatever it plays. */
    record AlreadyLost(Stone side) implements Claim {}

    /** A move misses a goal, though it may block a pattern. Its line has the opponent's answer. */
    record FallsShort(RatedMove move, Optional<Combination> blocks) implements Claim {}

    /** The move must be answered, but it leaves the opponent's pattern as it is. */
    record PutsOff(Point move, Combination pattern) implements Claim {}

    /** Both this move and the one that was tried win, and this one sooner. */
    record Faster(RatedMove move) implements Claim {}
}
