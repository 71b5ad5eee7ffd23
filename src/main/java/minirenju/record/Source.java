package minirenju.record;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.text.Decoder;
import minirenju.text.Text;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A record's text, seen in two ways. {@link #written} gives it as it is. As a {@link CharSequence}, which is what the
 * readers' patterns see, each character stands for its kind: every line end is {@code \n}, every other blank is a
 * space, and whatever is not printable ASCII is {@link #PUNCTUATION} or {@link #FOREIGN}.
 */
public final class Source implements CharSequence {
    public static final char FOREIGN = 0xbf;

    /** A wide comma, a dash, an arrow and the like. An opening bracket is not one, since it may start a variation. */
    public static final char PUNCTUATION = 0xb7;

    private static final int MAX_EXCERPT = 30;
    private static final int MAX_VALUE = 1000;
    private static final int FULL_WIDTH_OFFSET = 0xfee0;
    private static final char MINUS_SIGN = 0x2212;
    private static final char DOS_END_OF_FILE = 0x1a;

    private final String text;
    private final int firstLine;

    /** Null for text that was typed, or that had a byte-order mark. */
    private final @Nullable Charset charset;

    private final boolean isCharsetGuessed;

    /** The first line is 0 for text that is not from a file. */
    private Source(String text, int firstLine, @Nullable Charset charset, boolean isCharsetGuessed) {
        this.text = text;
        this.firstLine = firstLine;
        this.charset = charset;
        this.isCharsetGuessed = isCharsetGuessed;
    }

    static Source of(byte[] file) throws IOException {
        Reader marked = Decoder.open(new ByteArrayInputStream(file));
        if (marked.read() == Decoder.BYTE_ORDER_MARK) {
            return new Source(IOUtils.toString(marked), 1, null, false);
        }
        Optional<Charset> known = Encoding.known(file);
        Charset charset = known.isPresent() ? known.get() : Encoding.guess(file);
        return new Source(new String(file, charset), 1, charset, known.isEmpty());
    }

    /** One line that was typed. */
    static Source of(String text) {
        return new Source(text, 0, null, false);
    }

    /** One game of a file, decoded afresh, since each game of an SGF collection may state a charset of its own. */
    public Source part(int from, int to) throws IOException {
        String part = text.substring(from, to);
        int line = isFile() ? lineAt(from) : 0;
        if (charset != null) {
            byte[] bytes = part.getBytes(charset);
            Optional<Charset> own = Encoding.known(bytes);
            if (own.isPresent()) {
                return new Source(new String(bytes, own.get()), line, own.get(), false);
            }
        }
        return new Source(part, line, charset, isCharsetGuessed);
    }

    private static char plain(char c) {
        if (c >= ' ' && c <= '~') {
            return c;
        }
        if (c == '\n' || c == '\r') {
            return '\n';
        }
        if (c == MINUS_SIGN) {
            return '-';
        }
        boolean blank = Character.isWhitespace(c) || Character.isSpaceChar(c);
        if (blank || c == Decoder.BYTE_ORDER_MARK || c == DOS_END_OF_FILE) {
            return ' ';
        }
        char narrow = (char) (c - FULL_WIDTH_OFFSET);
        if (narrow <= 'z' && Character.isLetterOrDigit(narrow)) {
            return narrow;
        }
        return switch (Character.getType(c)) {
            case Character.DASH_PUNCTUATION,
                    Character.CONNECTOR_PUNCTUATION,
                    Character.END_PUNCTUATION,
                    Character.OTHER_PUNCTUATION,
                    Character.MATH_SYMBOL -> PUNCTUATION;
            default -> FOREIGN;
        };
    }

    /** False for one line that was typed or piped in. */
    public boolean isFile() {
        return firstLine > 0;
    }

    /** Whether the file is not UTF-8, and states no charset that fits it. */
    public boolean isCharsetGuessed() {
        return isCharsetGuessed;
    }

    boolean isBlank() {
        return skipBlanks(0) == length();
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public char charAt(int offset) {
        return plain(text.charAt(offset));
    }

    @Override
    public String subSequence(int from, int to) {
        char[] kinds = new char[to - from];
        for (int i = 0; i < kinds.length; i++) {
            kinds[i] = charAt(from + i);
        }
        return new String(kinds);
    }

    public boolean startsWith(String prefix, int offset) {
        return subSequence(offset, Math.min(offset + prefix.length(), length())).equals(prefix);
    }

    /** The text between two offsets, exactly as the file has it. */
    public String written(int from, int to) {
        return text.substring(from, to);
    }

    /** The rest of the line as the file has it, without the blanks at its ends. */
    public String restOfLine(int from) {
        return written(from, endOfText(from, endOfLine(from))).strip();
    }

    public Matcher matcher(Pattern pattern) {
        return pattern.matcher(this);
    }

    public boolean has(Pattern pattern, int from, int to) {
        return matcher(pattern).region(from, to).find();
    }

    public boolean matches(Pattern pattern, int from, int to) {
        return matcher(pattern).region(from, to).matches();
    }

    /** Whether the matcher, which must be one of this text, matches all from the offset to the end of its line. */
    public boolean isLine(Matcher matcher, int offset) {
        return matcher.region(offset, endOfLine(offset)).matches();
    }

    /** The first offset from this one that is neither a space nor a line end, or the length if there is none. */
    public int skipBlanks(int offset) {
        int next = offset;
        while (next < length() && charAt(next) <= ' ') {
            next++;
        }
        return next;
    }

    public int startOfLine(int offset) {
        return Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
    }

    /** The offset of the next line end, or the length if there is none. */
    public int endOfLine(int offset) {
        int end = offset;
        while (end < length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return end;
    }

    /** Where the text of the next line that has any starts, or the length if there is none. */
    public int nextLine(int offset) {
        return skipBlanks(endOfLine(offset));
    }

    /** The kinds of character between two offsets: trimmed, on one line, and cut if too long to mean anything. */
    public String text(int from, int to) {
        int start = Math.min(skipBlanks(from), to);
        return subSequence(start, Math.min(endOfText(start, to), start + MAX_VALUE))
                .replace('\n', ' ');
    }

    /** The text between two offsets as a message quotes it: short, on one line, and safe to show. */
    public String excerpt(int from, int to) {
        int start = Math.min(skipBlanks(from), to);
        int end = endOfText(start, to);
        String kept = end - start > MAX_EXCERPT ? written(start, start + MAX_EXCERPT) + "..." : written(start, end);
        return Text.printable(kept.replaceAll("\\R", " "));
    }

    public static String excerpt(String text) {
        return of(text).excerpt(0, text.length());
    }

    private int endOfText(int from, int to) {
        int end = to;
        while (end > from && charAt(end - 1) <= ' ') {
            end--;
        }
        return end;
    }

    @Override
    public String toString() {
        return subSequence(0, length());
    }

    public Token token(int from, int to) {
        return token(excerpt(from, to), from);
    }

    public Token token(String written, int offset) {
        return new Token(this, written, offset);
    }

    /** Counted only for a message, so that reading need not keep track. */
    public int lineAt(int offset) {
        int line = Math.max(1, firstLine);
        for (int i = 0; i < offset; i++) {
            line += charAt(i) == '\n' && !text.startsWith("\r\n", i) ? 1 : 0;
        }
        return line;
    }

    /** A piece of the file, as a message names it: {@code "h8" on line 3}. */
    public record Token(Source source, String written, int offset) {
        @Override
        public String toString() {
            return '"' + written + '"' + (source.isFile() ? " on line " + source.lineAt(offset) : "");
        }

        public RecordException refuse(String predicate) {
            return new RecordException(this + " " + predicate);
        }
    }
}
