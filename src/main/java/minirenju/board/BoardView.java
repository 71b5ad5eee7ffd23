package minirenju.board;

/** A board that can be read but not changed. */
public interface BoardView {

    int rows();

    int columns();

    /** What stands on the point. A point off the board reads as empty. */
    Stone get(Point point);

    default boolean contains(Point point) {
        return point.row() >= 0 && point.row() < rows() && point.column() >= 0 && point.column() < columns();
    }

    /** Whether the point is on the board and has no stone. */
    default boolean isVacant(Point point) {
        return contains(point) && get(point) == Stone.EMPTY;
    }

    /**
     * Walks both ways from a point for as long as it meets the side's stones. The point itself counts as one of them,
     * so this finds both the run that a stone is in and the run that it would make.
     */
    default Run walk(Point from, Direction direction, Stone side) {
        int behind = countFrom(from, direction, -1, side);
        int ahead = countFrom(from, direction, 1, side);
        return new Run(from.step(direction, -behind), direction, behind + 1 + ahead);
    }

    private int countFrom(Point from, Direction direction, int sign, Stone side) {
        int count = 0;
        while (holds(from.step(direction, sign * (count + 1)), side)) {
            count++;
        }
        return count;
    }

    private boolean holds(Point point, Stone side) {
        return contains(point) && get(point) == side;
    }
}
