package minirenju.search.engine;

import java.util.List;
import minirenju.search.Position;

/** Time management: whether one search should stop between two depths, with some of its budget left. */
final class TimeManager {
    /**
     * A search may stop once one move has led for this many depths and has had {@link #STABLE_EFFORT} of the nodes,
     * provided that {@link #STABLE_BUDGET} of the budget is used.
     */
    private static final int STABLE_DEPTHS = 8;

    private static final double STABLE_EFFORT = 0.9;
    private static final double STABLE_BUDGET = 0.6;

    /** A new depth is no use until its first move is searched, which takes about this part of the last one's time. */
    private static final double FIRST_MOVE_COST = 0.3;

    private final boolean savesTime;
    private int leader = Position.NO_CELL;
    private int leadingSince;
    private double usedBefore;

    /** If {@code savesTime} is false, it never stops a search early. */
    TimeManager(boolean savesTime) {
        this.savesTime = savesTime;
    }

    /** The moves come best first, and {@code used} is the part of the budget that is gone. */
    boolean stopsAfter(int depth, List<RootMove> moves, double used) {
        RootMove best = moves.get(0);
        if (best.cell != leader) {
            leader = best.cell;
            leadingSince = depth;
        }
        long nodes = 0;
        boolean forced = !best.loses;
        for (RootMove move : moves) {
            nodes += move.nodes;
            forced &= move.loses || move.cell == leader;
        }
        boolean stable =
                depth - leadingSince >= STABLE_DEPTHS && best.nodes >= STABLE_EFFORT * nodes && used >= STABLE_BUDGET;
        boolean tooLate = used + FIRST_MOVE_COST * (used - usedBefore) > 1;
        usedBefore = used;
        return savesTime && (forced || stable || tooLate);
    }
}
