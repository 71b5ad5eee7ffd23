package minirenju.search.engine;

/**
 * How much of the tree the search leaves out. Depths are in plies, margins in {@link Score}s, and a move's surprise is
 * minus the log of its chance of being best.
 */
final class Pruning {
    /** A position that must be defended is searched this far past the horizon before it is estimated. */
    static final float DEFENCE_OVERRUN = 2;

    /** A four costs this much more than a ply. Most are wasted, and the leaves' VCF finds those that win. */
    static final float FOUR_SURCHARGE = 0.4f;

    private static final float DEFENCE_COST = 0.3f;
    private static final float SAFE_LEAD_PER_PLY = 55;
    private static final float HOPELESS_LAG = 100;
    private static final float HOPELESS_LAG_PER_PLY = 95;
    private static final float HOPELESS_DEFENCE_DEPTH = 4;
    private static final float MOVE_LIMIT = 3;
    private static final float MOVE_LIMIT_PER_PLY = 2;
    private static final float SURPRISE_LIMIT = 2.8f;
    private static final float SURPRISE_LIMIT_PER_PLY = 0.6f;
    private static final float LATENESS_REDUCTION = 0.7f;
    private static final float SURPRISE_REDUCTION = 0.75f;
    private static final float FREE_SURPRISE = 1.5f;
    private static final float TREND_REDUCTION = 0.45f;
    private static final float CUT_NODE_REDUCTION = 0.5f;
    private static final float UNSEEN_REDUCTION = 0.5f;
    private static final float LEAST_UNSEEN_DEPTH = 3;
    private static final float LEAST_REDUCTION = 0.5f;

    private Pruning() {}

    /** The depth left after a move. Defences are few, so they cost less than a ply. */
    static float depthAfter(float depth, boolean defending) {
        return depth - (defending ? DEFENCE_COST : 1);
    }

    /** Internal iterative reduction: the depth for a position that no earlier search thought worth a best move. */
    static float depthIfUnseen(float depth) {
        return depth >= LEAST_UNSEEN_DEPTH ? depth - UNSEEN_REDUCTION : depth;
    }

    /** Futility pruning: whether an estimate this far above beta will stay above it. */
    static boolean isSafeLead(int lead, float depth) {
        return lead >= SAFE_LEAD_PER_PLY * depth;
    }

    /** Razoring: whether only a VCF can rescue an estimate this far below alpha. Deep defences get a search. */
    static boolean isHopeless(int lag, float depth, boolean defending) {
        return lag >= HOPELESS_LAG + HOPELESS_LAG_PER_PLY * depth && !(defending && depth >= HOPELESS_DEFENCE_DEPTH);
    }

    /** Late-move pruning: whether this move and all after it can be skipped, once one is known not to lose. */
    static boolean isTooLate(int tried, float surprise, float depth) {
        return tried >= MOVE_LIMIT + MOVE_LIMIT_PER_PLY * depth
                || surprise > SURPRISE_LIMIT + SURPRISE_LIMIT_PER_PLY * depth;
    }

    /** Late-move reduction: how much less deep the first look is; 0 if the saving would not pay for a second. */
    static float reduction(int tried, float surprise, float depth, boolean improving, boolean cutNode) {
        float reduction = LATENESS_REDUCTION * MoveList.roughLog(Math.max(1, depth)) * MoveList.roughLog(tried + 1f)
                + SURPRISE_REDUCTION * Math.max(0, surprise - FREE_SURPRISE)
                + (improving ? -TREND_REDUCTION : TREND_REDUCTION)
                + (cutNode ? CUT_NODE_REDUCTION : 0);
        return depth > 0 && reduction > LEAST_REDUCTION ? reduction : 0;
    }
}
