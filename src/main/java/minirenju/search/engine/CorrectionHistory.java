package minirenju.search.engine;

import minirenju.search.Position;

/**
 * Corrects the network's estimates by how much recent searches have differed from them. It keeps a running mean of that
 * error for each set of threats on the board, and a mean of the remaining error for each last move. A part of both
 * means is added to the next estimate.
 */
final class CorrectionHistory {
    private static final int SLOT_BITS = 12;
    private static final int MAX_ERROR = 200;
    private static final float THREATS_PART = 0.7f;
    private static final float LAST_MOVE_PART = 0.6f;

    /** For each ply of depth, a search moves a running mean this fraction of the way to the error that it found. */
    private static final float LEARNING_RATE = 0.02f;

    private static final float MAX_LEARNING_RATE = 0.12f;

    private final float[][] byThreats = new float[2][1 << SLOT_BITS];
    private final float[][] byLastMove;

    CorrectionHistory(int cellCount) {
        byLastMove = new float[2][cellCount];
    }

    int correct(Position position, int lastMove, int estimate) {
        return estimate + forThreats(position) + (int) (LAST_MOVE_PART * byLastMove[position.toMove()][lastMove]);
    }

    /** The error is a search's score less the uncorrected estimate. */
    void learn(Position position, int lastMove, int error, float depth) {
        float rate = Math.min(LEARNING_RATE * (Math.max(0, depth) + 1), MAX_LEARNING_RATE);
        update(byThreats[position.toMove()], slot(position), error, rate);
        update(byLastMove[position.toMove()], lastMove, error - forThreats(position), rate);
    }

    private int forThreats(Position position) {
        return (int) (THREATS_PART * byThreats[position.toMove()][slot(position)]);
    }

    private static void update(float[] means, int index, int error, float rate) {
        means[index] += rate * (Math.max(-MAX_ERROR, Math.min(error, MAX_ERROR)) - means[index]);
    }

    /** Fibonacci hashing. */
    private static int slot(Position position) {
        int threats =
                position.threatsPresent(Position.BLACK) << Character.SIZE | position.threatsPresent(Position.WHITE);
        return (threats * 0x9E37_79B9) >>> (Integer.SIZE - SLOT_BITS);
    }
}
