package minirenju.console;

import java.util.ArrayList;
import java.util.List;
import minirenju.text.Text;

/**
 * A line split at spaces, up to any comment. Double quotes around a word keep its spaces and {@code #}; a backslash is
 * ordinary, because Windows paths are full of them.
 *
 * @param wellQuoted whether every quote that opens a word also closes it
 */
record Words(List<String> list, boolean wellQuoted) {

    static Words split(String line) {
        List<String> words = new ArrayList<>();
        boolean wellQuoted = true;
        int start = skipSpaces(line, 0);
        while (start < line.length() && line.charAt(start) != '#') {
            boolean quoted = line.charAt(start) == '"';
            int close = quoted ? line.indexOf('"', start + 1) : -1;
            int end = skipWord(line, Math.max(start, close));
            if (close == end - 1) {
                words.add(line.substring(start + 1, close));
            } else {
                words.add(line.substring(start, end));
                wellQuoted &= !quoted;
            }
            start = skipSpaces(line, end);
        }
        return new Words(words, wellQuoted);
    }

    /** The line without its first word. */
    static String afterFirst(String line) {
        return Text.strip(line.substring(skipWord(line, skipSpaces(line, 0))));
    }

    private static int skipSpaces(String line, int from) {
        int at = from;
        while (at < line.length() && Text.isSpace(line.charAt(at))) {
            at++;
        }
        return at;
    }

    private static int skipWord(String line, int from) {
        int at = from;
        while (at < line.length() && !Text.isSpace(line.charAt(at))) {
            at++;
        }
        return at;
    }
}
