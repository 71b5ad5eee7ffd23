package minirenju.search;

import java.util.List;
import minirenju.board.Point;
import minirenju.board.Stone;

/** How far a search has come: the positions that it has looked at, and the latest thing that it knows. */
public record SearchReport(long nodes, News news) {
    public sealed interface News {}

    public record NothingYet() implements News {}

    public record Proven(Verdict verdict) implements News {}

    public record CannotWin(Stone side) implements News {}

    /** Neither side wins within this many moves. */
    public record NoWinWithin(int moves) implements News {}

    public record MovesDecided(int done, int total) implements News {}

    /** A review looks at a game's positions several times, more closely each time. */
    public record Reviewed(int pass, int passes, int done, int total) implements News {}

    /** The engine has finished a depth, and this is its principal variation. */
    public record Leading(int depth, Estimate estimate, List<Point> line) implements News {}

    /** What a plug-in says, in its own words. */
    public record Remark(String text) implements News {}
}
