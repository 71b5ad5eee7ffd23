package minirenju.search.solver;

import static minirenju.search.solver.Finding.INFINITE;

/** The moves to search at one position, each with the mover's {@link Finding} numbers for it. */
final class Branches {
    /**
     * Past 15x15, a searched move has so many replies that every unsearched move looks easier, and hundreds would be
     * tried in turn. So the guesses for unsearched moves are multiplied by a factor that grows by 1 for every this many
     * cells past 15x15.
     */
    private static final int CELLS_PER_GUESS = 4;

    private static final int USUAL_CELLS = 15 * 15;

    private final int[] moves;
    private final int[] scores;
    private final int[] toSucceed;
    private final int[] toFail;
    private final float[] weights;
    private final int guessScale;
    private boolean weighted;
    private int count;
    private int bestScore;
    private int cheapest;
    private int nextCheapestWork;

    Branches(int cellCount) {
        guessScale = 1 + Math.max(0, cellCount - USUAL_CELLS) / CELLS_PER_GUESS;
        moves = new int[cellCount];
        scores = new int[cellCount];
        toSucceed = new int[cellCount];
        toFail = new int[cellCount];
        weights = new float[cellCount];
    }

    void clear() {
        count = 0;
        bestScore = 0;
        weighted = false;
    }

    /** Adds a move whose numbers {@link #guess} will make from its score. */
    void add(int move, int score) {
        moves[count] = move;
        weights[count] = 1;
        scores[count++] = score;
        bestScore = Math.max(bestScore, score);
    }

    /**
     * Adds a move of a VCT search, with its own guesses of the work to succeed and to fail, in {@link Bias#UNIT}s.
     *
     * @param weight at least 1: once the move has been searched, its work to succeed is multiplied by this
     */
    void add(int move, int score, float weight, float succeeding, float failing) {
        weighted = true;
        moves[count] = move;
        weights[count] = weight;
        toSucceed[count] = unsettled(Bias.UNIT * succeeding);
        toFail[count] = unsettled(Bias.UNIT * failing);
        scores[count++] = score;
    }

    /** Converts a cap on the move's work to succeed into a cap for the position after it, by dividing by its weight. */
    int capAfter(int index, int cap) {
        return cap >= INFINITE ? INFINITE : (int) Math.ceil(cap / (double) weights[index]);
    }

    int count() {
        return count;
    }

    int move(int index) {
        return moves[index];
    }

    int toSucceed(int index) {
        return toSucceed[index];
    }

    int toFail(int index) {
        return toFail[index];
    }

    /** Whether the move is not yet known to fail. */
    boolean isOpen(int index) {
        return toFail[index] > 0;
    }

    /** Gives each move its first numbers, from how good it looks. */
    void guess(Bias bias, int killer) {
        for (int i = 0; i < count; i++) {
            if (!weighted) {
                toSucceed[i] = unsettled(guessScale * bias.guess(scores[i], bestScore));
                toFail[i] = Bias.UNIT;
            }
            toSucceed[i] = moves[i] == killer ? Bias.UNIT : toSucceed[i];
        }
    }

    /** Takes the move's numbers from the position after it: the move succeeds exactly if the opponent then fails. */
    void update(int index, Finding next) {
        toSucceed[index] = next.isSettled() ? next.toFail : unsettled(next.toFail * (double) weights[index]);
        toFail[index] = next.toSucceed;
    }

    /** Marks every open move outside the zone's core as failing, and says whether there was one. */
    boolean dismissOutside(Zone zone) {
        boolean dismissed = false;
        for (int i = 0; i < count; i++) {
            if (isOpen(i) && !zone.inCore(moves[i])) {
                toSucceed[i] = INFINITE;
                toFail[i] = 0;
                dismissed = true;
            }
        }
        return dismissed;
    }

    /**
     * Sets the position's numbers from its moves'. To succeed, one move must succeed; to fail, all must fail. Moves so
     * often lead to the same positions that a sum would count most work many times, so failing is taken to cost the
     * hardest move plus a unit for each other. That happens less in a VCT search, which does use the sum.
     */
    void summarize(Finding finding) {
        int leastWork = INFINITE;
        int hardest = 0;
        int open = 0;
        long total = 0;
        cheapest = 0;
        nextCheapestWork = INFINITE;
        for (int i = 0; i < count; i++) {
            open += isOpen(i) ? 1 : 0;
            total += toFail[i];
            hardest = Math.max(hardest, toFail[i]);
            nextCheapestWork = Math.min(nextCheapestWork, Math.max(leastWork, toSucceed[i]));
            if (toSucceed[i] < leastWork || (toSucceed[i] == leastWork && scores[i] > scores[cheapest])) {
                leastWork = toSucceed[i];
                cheapest = i;
            }
        }
        finding.toSucceed = leastWork;
        finding.toFail = open == 0 ? 0 : unsettled(weighted ? (double) total : hardest + Bias.UNIT * (open - 1));
    }

    /** As of the last summary, the index of the move that looks cheapest to make succeed. */
    int cheapest() {
        return cheapest;
    }

    int nextCheapestWork() {
        return nextCheapestWork;
    }

    /** Keeps an estimate away from 0 and {@code INFINITE}, which would mean that it is proven. */
    private static int unsettled(double work) {
        return Math.max(1, Math.min((int) work, INFINITE - 1));
    }
}
