package minirenju.coach;

import java.util.Optional;
import minirenju.board.Stone;
import minirenju.search.Value;
import minirenju.search.Verdict;

/** How much worse a move is than the best one. */
public enum Grade {
    /** It is proven to give up a win or a draw. */
    BLUNDER,
    /** It is only estimated to be much worse. */
    MISTAKE,
    /** It keeps the result, but wins later or loses sooner by two moves or more. */
    INACCURACY;

    /** The share of the points that a move must seem to throw away. */
    static final double MISTAKE_COST = 0.2;

    static final int INACCURACY_MOVES = 2;

    /** A win this short is worth pointing out, however good or bad the position looked anyway. */
    static final int QUICK_WIN = 2;

    /** None if a move of this value is about as good as the best. */
    static Optional<Grade> of(Value played, Value best, Stone mover) {
        double cost = best.shareOf(mover) - played.shareOf(mover);
        if (!(played instanceof Verdict got && best instanceof Verdict had)) {
            boolean quick =
                    isQuickWin(best, mover) || (isQuickWin(played, mover.opponent()) && best.shareOf(mover) > 0.05);
            return cost >= MISTAKE_COST || (cost > 0 && quick) ? Optional.of(MISTAKE) : Optional.empty();
        }
        if (cost != 0) {
            return cost > 0 ? Optional.of(BLUNDER) : Optional.empty();
        }
        // "At most" will do for the shorter of the two wins, but the longer must be exact.
        Verdict longer = got.winner() == mover ? got : had;
        Verdict shorter = got.winner() == mover ? had : got;
        boolean inaccurate = longer.isFinal() && longer.moves() - shorter.moves() >= INACCURACY_MOVES;
        return inaccurate ? Optional.of(INACCURACY) : Optional.empty();
    }

    static boolean isQuickWin(Value value, Stone side) {
        return value instanceof Verdict verdict && verdict.winner() == side && verdict.moves() <= QUICK_WIN;
    }
}
