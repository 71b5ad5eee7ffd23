package minirenju.search.engine;

import minirenju.search.model.Weights;

/** One node's moves, handed out best first. Most nodes need only a few, so they are not sorted in advance. */
final class ScoredMoves {
    private static final int STEPS_PER_UNIT = 16;

    /** How likely a move is relative to the top-rated one, indexed by the gap between their ratings. */
    private static final float[] LIKELIHOODS = new float[16 * STEPS_PER_UNIT];

    static {
        for (int step = 0; step < LIKELIHOODS.length; step++) {
            LIKELIHOODS[step] = (float) StrictMath.exp(-(double) step / STEPS_PER_UNIT);
        }
    }

    final int[] cells;
    final int[] ratings;

    private final int[] tried;
    private int triedCount;
    private int remaining;
    private float logTotal;
    private float surprise;

    ScoredMoves(int cellCount) {
        cells = new int[cellCount];
        ratings = new int[cellCount];
        tried = new int[cellCount];
    }

    void clear() {
        remaining = 0;
        triedCount = 0;
    }

    /** Begins handing out the first {@code count} cells, which have been written and rated. */
    void start(int count) {
        remaining = count;
        int top = Integer.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            top = Math.max(top, ratings[i]);
        }
        float total = 0;
        for (int i = 0; i < count; i++) {
            total += LIKELIHOODS[Math.min((top - ratings[i]) / (Weights.ONE / STEPS_PER_UNIT), LIKELIHOODS.length - 1)];
        }
        logTotal = (float) top / Weights.ONE + roughLog(total);
    }

    boolean hasNext() {
        return remaining > 0;
    }

    int next() {
        int best = 0;
        for (int i = 1; i < remaining; i++) {
            best = ratings[i] > ratings[best] ? i : best;
        }
        int cell = cells[best];
        surprise = logTotal - (float) ratings[best] / Weights.ONE;
        remaining--;
        cells[best] = cells[remaining];
        ratings[best] = ratings[remaining];
        return cell;
    }

    /** Minus the log of the chance that the move last handed out is the best. */
    float surprise() {
        return surprise;
    }

    /** Notes that the cell is being searched, and returns how many were before it. */
    int markTried(int cell) {
        tried[triedCount] = cell;
        return triedCount++;
    }

    int triedCount() {
        return triedCount;
    }

    int tried(int index) {
        return tried[index];
    }

    /** The natural log to within 0.06, read from the bits of the float, and so the same on every machine. */
    static float roughLog(float value) {
        float logOfTwo = 0.6931f;
        return (Float.floatToRawIntBits(value) - Float.floatToRawIntBits(1)) * (logOfTwo / (1 << 23));
    }
}
