package minirenju.game;

import minirenju.rules.Rules;

/** A move that the referee refused. The message is a clause fit to show a user, such as {@code 5 5 is taken}. */
public final class IllegalMoveException extends RuntimeException {

    IllegalMoveException(String reason) {
        super(reason);
    }

    /** Takes the point as text, so that numbers too large for a {@code Point} can be named too. */
    public static IllegalMoveException offBoard(String point, Rules rules) {
        return new IllegalMoveException(point + " is off the board: rows are 0-" + (rules.rows() - 1)
                + " and columns are 0-" + (rules.columns() - 1));
    }
}
