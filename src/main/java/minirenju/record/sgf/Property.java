package minirenju.record.sgf;

import java.util.Locale;
import java.util.regex.Pattern;
import minirenju.record.Source;
import minirenju.record.Source.Token;

/** One value of a property. It holds only offsets, of its name and its brackets, since most are never looked at. */
record Property(Source source, int nameStart, int nameEnd, int open, int close) {
    private static final Pattern ESCAPE_OR_UNESCAPED = Pattern.compile("(?s)\\\\.|[\\\\\\]]");

    /** Before FF[4] only the capitals counted, so {@code AddBlack} is {@code AB}. People also type {@code b[hh]}. */
    String name() {
        String written = source.subSequence(nameStart, nameEnd);
        String upper = written.toUpperCase(Locale.ROOT);
        boolean isMixed = !written.equals(upper) && !written.equals(written.toLowerCase(Locale.ROOT));
        return isMixed && !MainLine.READ.contains(upper) ? written.replaceAll("[a-z]", "") : upper;
    }

    /** Trimmed and on one line, for a value that the program has to understand. */
    String value() {
        return source.text(open + 1, close);
    }

    /** All that is between the brackets. If the charset was guessed wrongly, a backslash may have to be added. */
    String written() {
        String value = source.written(open + 1, close);
        return source.isCharsetGuessed()
                ? ESCAPE_OR_UNESCAPED
                        .matcher(value)
                        .replaceAll(found -> found.group().length() == 1 ? "\\\\$0" : "$0")
                : value;
    }

    Token token() {
        return source.token(Source.excerpt(name()) + "[" + source.excerpt(open + 1, close) + "]", open);
    }
}
