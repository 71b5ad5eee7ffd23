package minirenju.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Reads UTF-8 or UTF-16. Bytes in any other encoding keep their ASCII, and the rest become {@link #UNDECODED}. */
public final class Decoder {
    /** Left in the text, since files that were joined together have one in the middle too. */
    public static final char BYTE_ORDER_MARK = 0xfeff;

    public static final char UNDECODED = 0xfffd;

    private Decoder() {}

    /** Waits for the first two bytes. */
    public static Reader open(InputStream in) throws IOException {
        InputStream bytes = new BufferedInputStream(in);
        bytes.mark(2);
        int first = bytes.read();
        int second = first < 0 ? first : bytes.read();
        bytes.reset();
        return new InputStreamReader(bytes, charset(first, second));
    }

    /** UTF-16 shows in the first two bytes, as a byte-order mark or as the empty half of an ASCII character. */
    private static Charset charset(int first, int second) {
        if ((first == 0xff && second == 0xfe) || (startsText(first) && second == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if ((first == 0xfe && second == 0xff) || (first == 0 && startsText(second))) {
            return StandardCharsets.UTF_16BE;
        }
        return StandardCharsets.UTF_8;
    }

    private static boolean startsText(int c) {
        return (c >= ' ' && c <= '~') || c == '\t' || c == '\r' || c == '\n';
    }
}
