package minirenju.search.engine;

/**
 * How much of the tree the search leaves out. Depths are in plies, margins in {@link Score}s, and a move's surprise is
 * minus the log of its chance of being best.
 */
final class Pruning {
    /** A position that must be defended is searched this far past the horizon before it is estimated. */
    static final float DEFENCE_EXTENSION = 2;

    /** The extra depth that a four uses up. Most fours gain nothing, and the VCF at the leaves finds those that win. */
    static final float FOUR_EXTRA_COST = 0.4f;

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
    private static final float NOT_IMPROVING_REDUCTION = 0.45f;
    private static final float CUT_NODE_REDUCTION = 0.5f;
    private static final float NO_TABLE_MOVE_REDUCTION = 0.5f;
    private static final float NO_TABLE_MOVE_DEPTH = 3;
    private static final float LEAST_REDUCTION = 0.5f;

    private Pruning() {}

    /** The depth left after a move. Defences are few, so they cost less than a ply. */
    static float depthAfter(float depth, boolean defending) {
        return depth - (defending ? DEFENCE_COST : 1);
    }

    /** Internal iterative reduction: a position with no best move in the table is searched less deeply. */
    static float depthWithoutTableMove(float depth) {
        return depth >= NO_TABLE_MOVE_DEPTH ? depth - NO_TABLE_MOVE_REDUCTION : depth;
    }

    /** Futility pruning: whether an estimate this far above beta will stay above it. */
    static boolean isSafeLead(int lead, float depth) {
        return lead >= SAFE_LEAD_PER_PLY * depth;
    }

    /**
     * Razoring: whether an estimate this far below alpha is not worth a search, so that only a VCF is tried. A position
     * that must be defended is always searched if enough depth is left.
     */
    static boolean isHopeless(int lag, float depth, boolean defending) {
        return lag >= HOPELESS_LAG + HOPELESS_LAG_PER_PLY * depth && !(defending && depth >= HOPELESS_DEFENCE_DEPTH);
    }

    /** Late-move pruning: whether this move and all after it can be skipped, once one is known not to lose. */
    static boolean isTooLate(int tried, float surprise, float depth) {
        return tried >= MOVE_LIMIT + MOVE_LIMIT_PER_PLY * depth
                || surprise > SURPRISE_LIMIT + SURPRISE_LIMIT_PER_PLY * depth;
    }

    /** Late-move reduction: the depth saved on a move's first search; 0 if that is not worth a re-search. */
    static float reduction(int tried, float surprise, float depth, boolean improving, boolean cutNode) {
        float reduction =
                LATENESS_REDUCTION * ScoredMoves.roughLog(Math.max(1, depth)) * ScoredMoves.roughLog(tried + 1f)
                        + SURPRISE_REDUCTION * Math.max(0, surprise - FREE_SURPRISE)
                        + (improving ? -NOT_IMPROVING_REDUCTION : NOT_IMPROVING_REDUCTION)
                        + (cutNode ? CUT_NODE_REDUCTION : 0);
        return depth > 0 && reduction > LEAST_REDUCTION ? reduction : 0;
    }
}
