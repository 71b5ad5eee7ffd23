package minirenju.console;

import minirenju.board.Point;
import org.jspecify.annotations.Nullable;

/** A point as it was typed, so that a refusal can name numbers too large for a {@link Point}. */
record TypedPoint(String row, String column) {

    /** Reads {@code 3 4}, {@code 3,4}, {@code 3, 4} or {@code (3, 4)}, and gives null for anything else. */
    static @Nullable TypedPoint parse(String text) {
        boolean bracketed = text.startsWith("(") && text.endsWith(")");
        String pair = bracketed ? text.substring(1, text.length() - 1).strip() : text;
        int gap = pair.indexOf(',') >= 0 ? pair.indexOf(',') : pair.indexOf(' ');
        if (gap < 0) {
            return null;
        }
        String row = pair.substring(0, gap).strip();
        String column = pair.substring(gap + 1).strip();
        return isInteger(row) && isInteger(column) ? new TypedPoint(row, column) : null;
    }

    /** Whether a line that starts with this word was meant as a point, well formed or not. */
    static boolean startsWith(String word) {
        int first = word.startsWith("-") ? 1 : 0;
        return word.startsWith("(") || (word.length() > first && Text.isDigit(word.charAt(first)));
    }

    /** A huge number does not wrap: the point is off every board. */
    Point point() {
        return new Point(valueOf(row), valueOf(column));
    }

    private static boolean isInteger(String number) {
        return magnitude(number) >= 0;
    }

    private static int valueOf(String number) {
        return number.startsWith("-") ? -magnitude(number) : magnitude(number);
    }

    private static int magnitude(String number) {
        return Text.wholeNumber(number.startsWith("-") ? number.substring(1) : number);
    }

    @Override
    public String toString() {
        return row + " " + column;
    }
}
