package minirenju.board;

import java.util.List;

/** The four ways a line can run. Each leads away from the line's top end, or its left end if it is level. */
public enum Direction {
    LEVEL(0, 1),
    UPRIGHT(1, 0),
    FALLING_RIGHT(1, 1),
    FALLING_LEFT(1, -1);

    /** All four, without the array copy that {@code values()} makes. */
    public static final List<Direction> ALL = List.of(values());

    private final int rowStep;
    private final int columnStep;

    Direction(int rowStep, int columnStep) {
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    public int rowStep() {
        return rowStep;
    }

    public int columnStep() {
        return columnStep;
    }
}
