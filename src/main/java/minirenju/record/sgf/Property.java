package minirenju.record.sgf;

import java.util.Locale;
import minirenju.record.Source;
import minirenju.record.Source.Token;

/** One value of a property. It holds only offsets, of its name and its brackets, since most are never looked at. */
record Property(Source source, int nameStart, int nameEnd, int open, int close) {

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

    /** All that is between the brackets, as it is. */
    String written() {
        return source.written(open + 1, close);
    }

    Token token() {
        return source.token(Source.excerpt(name()) + "[" + source.excerpt(open + 1, close) + "]", open);
    }
}
