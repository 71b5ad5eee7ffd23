package minirenju.board;

/** A row and a column, counted from 0 at the top left. It need not lie on any board. */
public record Point(int row, int column) {

    /** The point that many steps along the direction; a negative number goes backwards. */
    public Point step(Direction direction, int steps) {
        return new Point(row + steps * direction.rowStep(), column + steps * direction.columnStep());
    }

    /** The point as it is typed: {@code 3 4}. */
    @Override
    public String toString() {
        return row + " " + column;
    }
}
