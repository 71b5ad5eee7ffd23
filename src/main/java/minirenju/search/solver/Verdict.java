package minirenju.search.solver;

import minirenju.board.Stone;

/**
 * What has been proven about a position. It is never a guess.
 *
 * @param winner {@link Stone#EMPTY} unless a win is proven
 * @param moves the winner's own moves from now, the winning stone included
 */
public record Verdict(Kind kind, Stone winner, int moves) {
    public enum Kind {
        /** No faster win exists against the best defence. */
        SHORTEST_WIN,
        /** A faster win may exist. */
        WIN,
        DRAW,
        NOT_PROVEN
    }

    static final Verdict DRAW = new Verdict(Kind.DRAW, Stone.EMPTY, 0);
    static final Verdict NOT_PROVEN = new Verdict(Kind.NOT_PROVEN, Stone.EMPTY, 0);

    /** Whether it is known who wins, or that nobody does. */
    public boolean isDecided() {
        return kind != Kind.NOT_PROVEN;
    }

    /** Whether nothing is left to prove. */
    public boolean isFinal() {
        return kind == Kind.SHORTEST_WIN || kind == Kind.DRAW;
    }

    @Override
    public String toString() {
        return switch (kind) {
            case SHORTEST_WIN -> winner + " wins in " + moves + ".";
            case WIN -> winner + " wins in at most " + moves + ".";
            case DRAW -> "Draw.";
            case NOT_PROVEN -> "Not proven.";
        };
    }
}
