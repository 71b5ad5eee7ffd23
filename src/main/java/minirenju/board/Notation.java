package minirenju.board;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/** Turns a point into text and back. Letters count rows from the bottom, so they need the board's number of rows. */
public enum Notation {
    /** {@code 7 7}: the row and the column, from 0 at the top left. */
    NUMBERS,
    /** {@code h8}: the column as a letter, {@code i} included, and the row from 1 at the bottom. */
    LETTERS;

    /** A point as it was typed. It keeps the text, so that an error can quote numbers too large for a {@link Point}. */
    public record Written(Notation notation, String row, String column) {

        /** A huge number does not wrap: the point is off every board. */
        public Point point(int rows) {
            return notation == NUMBERS
                    ? new Point(value(row), value(column))
                    : new Point(rows - value(row), column.charAt(0) - 'a');
        }

        @Override
        public String toString() {
            return notation == NUMBERS ? row + " " + column : column + row;
        }
    }

    private static final int PAST_ANY_BOARD = 1_000_000;

    /** Reads {@code h8}, {@code H8}, {@code 3 4}, {@code 3,4} or {@code (3, 4)}, and gives null for anything else. */
    public static @Nullable Written read(String text) {
        boolean bracketed = text.startsWith("(") && text.endsWith(")");
        String point = bracketed ? text.substring(1, text.length() - 1).strip() : text;
        char letter = point.isEmpty() ? ' ' : point.charAt(0);
        if ((letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z')) {
            String row = point.substring(1).strip();
            return isDigits(row) ? new Written(LETTERS, row, String.valueOf(Character.toLowerCase(letter))) : null;
        }
        int gap = point.indexOf(',') >= 0 ? point.indexOf(',') : point.indexOf(' ');
        String row = point.substring(0, Math.max(0, gap)).strip();
        String column = point.substring(gap + 1).strip();
        return isDigits(unsigned(row)) && isDigits(unsigned(column)) ? new Written(NUMBERS, row, column) : null;
    }

    /** Whether this notation has a name for the point. Letters have none for most points off the board. */
    public boolean canName(Point point, int rows) {
        return this == NUMBERS || (point.column() >= 0 && point.column() <= 'z' - 'a' && point.row() <= rows);
    }

    public String name(Point point, int rows) {
        return new Written(this, row(point.row(), rows), column(point.column())).toString();
    }

    /** The points with a comma between each two. */
    public String names(List<Point> points, int rows) {
        return points.stream().map(point -> name(point, rows)).collect(Collectors.joining(", "));
    }

    /** The row's label at the side of a board. */
    public String row(int row, int rows) {
        return Long.toString(this == NUMBERS ? row : (long) rows - row);
    }

    /** The column's label above a board. */
    public String column(int column) {
        return this == NUMBERS ? Integer.toString(column) : Character.toString('a' + column);
    }

    /** The length of a board's longest row label. */
    public int rowWidth(int rows) {
        return Math.max(row(0, rows).length(), row(rows - 1, rows).length());
    }

    /** Which points a board has, as in {@code columns are a-o and rows are 1-15}. */
    public String ranges(int rows, int columns) {
        String across = "columns are " + column(0) + "-" + column(columns - 1);
        return this == NUMBERS ? "rows are 0-" + (rows - 1) + " and " + across : across + " and rows are 1-" + rows;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static String unsigned(String number) {
        return number.startsWith("-") ? number.substring(1) : number;
    }

    private static boolean isDigits(String text) {
        return Text.wholeNumber(text) >= 0;
    }

    private static int value(String number) {
        int value = Math.min(Text.wholeNumber(unsigned(number)), PAST_ANY_BOARD);
        return number.startsWith("-") ? -value : value;
    }
}
