package minirenju.search.engine;

import minirenju.search.model.Network;

/** Scores are for the side to move. An estimate is the scaled log odds of winning; a win scores more than any. */
final class Score {
    static final int DRAW = 0;
    static final int INFINITE = 31_000;

    private static final int PER_LOG_ODDS = 200;

    /** Beyond this an estimate grows {@link #DAMPING} times more slowly: the network is too sure in wild positions. */
    private static final int CLEAR_LEAD = 340;

    private static final int DAMPING = 2;

    /** A search favours the leaves that the network overrates, so its log odds are scaled by this to match results. */
    private static final double CALIBRATION = 0.6;

    private static final int MAX_ESTIMATE = 2_000;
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

    /** The estimate for these log odds of winning. */
    static int ofLogOdds(float logOdds) {
        int size = (int) Math.abs(logOdds * PER_LOG_ODDS);
        int damped = Math.min(size, CLEAR_LEAD + (size - CLEAR_LEAD) / DAMPING);
        return (logOdds < 0 ? -1 : 1) * Math.min(damped, MAX_ESTIMATE);
    }

    /** The share of the points that a side with this score goes on to win; see the benchmark {@code estimates}. */
    static double winChance(int score) {
        return Network.chanceOf(CALIBRATION * logOdds(score));
    }

    /** The network's log odds that a score stands for. */
    static double logOdds(int score) {
        int size = Math.max(Math.abs(score), CLEAR_LEAD + (Math.abs(score) - CLEAR_LEAD) * DAMPING);
        return (double) Integer.signum(score) * size / PER_LOG_ODDS;
    }
}
