package minirenju.search;

import minirenju.board.BoardView;
import minirenju.board.Point;

/** Among moves that are otherwise alike, the one nearest the centre is the natural choice. */
public final class Centre {
    private Centre() {}

    /** Rows plus columns, in half steps because the centre of an even side lies between two points. */
    public static int distance(BoardView board, Point point) {
        return Math.abs(2 * point.row() + 1 - board.rows()) + Math.abs(2 * point.column() + 1 - board.columns());
    }
}
