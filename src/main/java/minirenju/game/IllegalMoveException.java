package minirenju.game;

import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/** A move that the referee refused. The message is a clause fit to show a user, such as {@code 5 5 is taken}. */
public final class IllegalMoveException extends RuntimeException {
    private final String inLetters;

    IllegalMoveException(String reason) {
        this(reason, reason);
    }

    /** The fault is what follows the point's name, or null for a point that is off the board. */
    IllegalMoveException(Point point, @Nullable String fault, Rules rules) {
        this(describe(point, fault, rules, Notation.NUMBERS), describe(point, fault, rules, Notation.LETTERS));
    }

    private IllegalMoveException(String inNumbers, String inLetters) {
        super(inNumbers);
        this.inLetters = inLetters;
    }

    /** The message with its point in this notation. */
    public String reason(Notation notation) {
        return notation == Notation.LETTERS ? inLetters : String.valueOf(getMessage());
    }

    /** Takes the point as text, so that numbers too large for a {@code Point} can be named too. */
    public static String offBoard(String point, Notation notation, Rules rules) {
        return point + " is off the board: " + notation.ranges(rules.rows(), rules.columns());
    }

    private static String describe(Point point, @Nullable String fault, Rules rules, Notation wanted) {
        Notation notation = wanted.canName(point, rules.rows()) ? wanted : Notation.NUMBERS;
        String name = notation.name(point, rules.rows());
        return fault == null ? offBoard(name, notation, rules) : name + " " + fault;
    }
}
