package minirenju.terminal.draw;

import minirenju.board.BoardView;
import minirenju.board.Point;
import minirenju.board.Stone;

/**
 * The characters that a board is drawn with.
 *
 * @param line what joins two points of a row
 * @param upright what joins two points of a column, where they stand apart
 * @param crossings an empty point in the top, a middle and the bottom row: each at the left, inside and at the right
 */
record Glyphs(char black, char white, char line, char upright, String crossings) {
    private static final String GRID = "┌┬┐├┼┤└┴┘";

    /** For colour output. The white stone is filled, but has a rim, so that the stones differ in shape too. */
    static final Glyphs PAINTED = new Glyphs('●', '◉', '─', '│', GRID);

    static final Glyphs ONE_INK = new Glyphs('●', '○', '─', '│', GRID);
    static final Glyphs ASCII = new Glyphs('B', 'W', ' ', ' ', ".........");

    char stone(Stone side) {
        return side == Stone.BLACK ? black : white;
    }

    char crossing(BoardView board, Point point) {
        return crossings.charAt(3 * third(point.row(), board.rows()) + third(point.column(), board.columns()));
    }

    private static int third(int index, int count) {
        if (index == 0) {
            return 0;
        }
        return index == count - 1 ? 2 : 1;
    }
}
