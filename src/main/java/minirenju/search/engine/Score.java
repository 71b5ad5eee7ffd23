package minirenju.search.engine;

/** Scores are for the side to move. An estimate is the log of the odds of winning, scaled; wins lie beyond them all. */
final class Score {
    static final int PER_LOG_ODDS = 200;
    static final int MAX_ESTIMATE = 4_000;
    static final int DRAW = 0;
    static final int INFINITE = 31_000;

    /** Stands for the score of a move that was not searched. */
    static final int NONE = Integer.MIN_VALUE;

    private static final int WIN = 30_000;
    private static final int SLOWEST_WIN = 29_000;

    private Score() {}

    /** The score of a win whose last stone is that many plies from the root. */
    static int winAt(int ply) {
        return WIN - ply;
    }

    static boolean isWin(int score) {
        return score >= SLOWEST_WIN;
    }

    static boolean isLoss(int score) {
        return score <= -SLOWEST_WIN;
    }

    static boolean isDecisive(int score) {
        return isWin(Math.abs(score));
    }

    /** The score with a win or loss put off by that many plies. */
    static int delayed(int score, int plies) {
        return isDecisive(score) ? score - Integer.signum(score) * plies : score;
    }

    static double winChance(double score) {
        return 1 / (1 + StrictMath.exp(-score / PER_LOG_ODDS));
    }
}
