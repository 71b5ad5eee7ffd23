package minirenju.search;

import minirenju.board.Stone;

/** The share of the points that the engine expects for a side. However sure it is, it stays within 1 and 99%. */
public record Estimate(Stone side, double share) implements Value {
    private static final double DOUBT = 0.01;

    public Estimate {
        share = Math.max(DOUBT, Math.min(share, 1 - DOUBT));
    }

    @Override
    public double shareOf(Stone asked) {
        return asked == side ? share : 1 - share;
    }

    public int percent() {
        return (int) Math.round(100 * share);
    }
}
