package minirenju.search;

import minirenju.board.Stone;

/**
 * What has been proven about a position. It is never a guess.
 *
 * @param winner {@link Stone#EMPTY} unless a win is proven
 * @param moves the winner's own moves from now, the winning stone included
 */
public record Verdict(Kind kind, Stone winner, int moves) implements Value {
    public enum Kind {
        /** No faster win exists against the best defence. */
        SHORTEST_WIN,
        /** A faster win may exist. */
        WIN,
        DRAW,
        NOT_PROVEN
    }

    public static final Verdict DRAW = new Verdict(Kind.DRAW, Stone.EMPTY, 0);
    public static final Verdict NOT_PROVEN = new Verdict(Kind.NOT_PROVEN, Stone.EMPTY, 0);

    public static Verdict winIn(Stone winner, int moves) {
        return new Verdict(Kind.SHORTEST_WIN, winner, moves);
    }

    /** Whether it is known who wins, or that nobody does. */
    public boolean isDecided() {
        return kind != Kind.NOT_PROVEN;
    }

    /** Whether nothing is left to prove. */
    public boolean isFinal() {
        return kind == Kind.SHORTEST_WIN || kind == Kind.DRAW;
    }

    /** The same verdict counted from one move earlier, which this side made. */
    public Verdict before(Stone mover) {
        return winner == mover ? new Verdict(kind, winner, moves + 1) : this;
    }

    @Override
    public double shareOf(Stone side) {
        return winner == Stone.EMPTY ? 0.5 : winner == side ? 1 : 0;
    }
}
