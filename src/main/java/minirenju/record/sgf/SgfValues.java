package minirenju.record.sgf;

import java.util.Locale;
import java.util.regex.Pattern;
import minirenju.board.Point;
import minirenju.board.Stone;
import org.jspecify.annotations.Nullable;

/** How SGF spells a text, a side and a point. */
public final class SgfValues {
    /** A backslash before a line end only wraps the file's line, and both go. */
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(?:\r\n?|\n\r?|(.))");

    /** Capitals go on from {@code z}, and so are off every board here. */
    private static final String COORDINATES = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private SgfValues() {}

    public static String escape(String text) {
        return text.replace("\\", "\\\\").replace("]", "\\]");
    }

    public static String unescape(String value) {
        return value.indexOf('\\') < 0 ? value : ESCAPE.matcher(value).replaceAll("$1");
    }

    public static String letter(Stone side) {
        return side == Stone.BLACK ? "B" : "W";
    }

    static @Nullable Stone side(String value) {
        return switch (value.strip().toUpperCase(Locale.ROOT)) {
            case "B", "1" -> Stone.BLACK;
            case "W", "2" -> Stone.WHITE;
            default -> null;
        };
    }

    /** The column and then the row, with {@code aa} at the top left. */
    public static String letters(Point point) {
        return new String(new char[] {COORDINATES.charAt(point.column()), COORDINATES.charAt(point.row())});
    }

    /** Null unless the value is two letters. */
    static @Nullable Point point(String value) {
        if (value.length() != 2) {
            return null;
        }
        Point point = new Point(COORDINATES.indexOf(value.charAt(1)), COORDINATES.indexOf(value.charAt(0)));
        return point.row() < 0 || point.column() < 0 ? null : point;
    }
}
