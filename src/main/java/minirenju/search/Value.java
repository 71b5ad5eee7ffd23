package minirenju.search;

import java.util.Comparator;
import minirenju.board.Stone;

/** What a position or a move is worth: a proof or an estimate, which are never mixed up. */
public sealed interface Value permits Verdict, Estimate {
    /** The share of the points that the side can expect, from 0 to 1. Only a proof gives 0 or 1. */
    double shareOf(Stone side);

    /** Orders values for the side: wins, shortest first; draws and estimates by share; losses, longest first. */
    static Comparator<Value> bestFirst(Stone side) {
        return Comparator.<Value>comparingDouble(value -> -value.shareOf(side))
                .thenComparingInt(value -> value instanceof Verdict verdict
                        ? verdict.winner() == side ? verdict.moves() : -verdict.moves()
                        : 1);
    }
}
