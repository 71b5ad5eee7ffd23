package minirenju.board;

import org.jspecify.annotations.Nullable;

/** A row and a column, counted from 0 at the top left. It need not lie on any board. */
public record Point(int row, int column) {

    /** The point that many steps along the direction; a negative number goes backwards. */
    public Point step(Direction direction, int steps) {
        return new Point(row + steps * direction.rowStep(), column + steps * direction.columnStep());
    }

    // Written out because linking a record's generated methods takes longer than a whole short script.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point point && row == point.row && column == point.column;
    }

    @Override
    public int hashCode() {
        return 31 * row + column;
    }

    /** The point as it is typed: {@code 3 4}. */
    @Override
    public String toString() {
        return row + " " + column;
    }
}
