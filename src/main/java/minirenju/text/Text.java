package minirenju.text;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Small jobs on text that give the same answer in every locale. */
public final class Text {
    private Text() {}

    /** The text with each tab as a space, and any other character that could control a terminal as a Unicode escape. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\t') {
                safe.append(' ');
            } else if (controlsTerminal(c)) {
                safe.append("\\u").append(HexFormat.of().toHexDigits(c));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** Control characters, Unicode's line breaks, and the marks that reverse the order of text. */
    private static boolean controlsTerminal(char c) {
        return Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }

    /** Whether the character separates words. Text pasted from a web page often has no-break spaces. */
    public static boolean isSpace(char c) {
        return c == ' ' || c == '\t' || (c >= 0xa0 && Character.getType(c) == Character.SPACE_SEPARATOR);
    }

    public static String strip(String text) {
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /**
     * The text in lines of at most this width, the later ones indented. A line breaks at a space, but not at the one
     * inside a point such as {@code 3 4}; a word longer than a line is cut.
     */
    public static List<String> wrap(String text, int indent, int width) {
        List<String> lines = new ArrayList<>();
        String rest = text.stripTrailing();
        while (rest.length() > width) {
            int end = width;
            while (end > indent && !isBreak(rest, end)) {
                end--;
            }
            end = end > indent ? end : Math.max(width, indent + 1);
            lines.add(rest.substring(0, end).stripTrailing());
            rest = " ".repeat(indent) + rest.substring(end).strip();
        }
        lines.add(rest);
        return lines;
    }

    private static boolean isBreak(String text, int at) {
        return text.charAt(at) == ' ' && !(isDigit(text.charAt(at - 1)) && isDigit(text.charAt(at + 1)));
    }

    /** The text, or as much of it as fits this many characters with two dots after it. */
    public static String shortened(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 2)) + "..";
    }

    public static String padLeft(String text, int width) {
        return " ".repeat(Math.max(0, width - text.length())) + text;
    }

    public static String padRight(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    public static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** The value of a word of digits, or -1 for any other word. A huge number stops at the largest int. */
    public static int wholeNumber(String word) {
        long value = 0;
        for (int i = 0; i < word.length(); i++) {
            if (!isDigit(word.charAt(i))) {
                return -1;
            }
            value = Math.min(10 * value + word.charAt(i) - '0', Integer.MAX_VALUE);
        }
        return word.isEmpty() ? -1 : (int) value;
    }
}
