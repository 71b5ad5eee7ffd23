package minirenju.board;

/** An unbroken line of one side's stones, from its top end, or its left end if it is level. */
public record Run(Point first, Direction direction, int length) {

    public Point last() {
        return first.step(direction, length - 1);
    }

    /** The point just before the run. It may be off the board. */
    public Point before() {
        return first.step(direction, -1);
    }

    /** The point just after the run. It may be off the board. */
    public Point after() {
        return first.step(direction, length);
    }
}
