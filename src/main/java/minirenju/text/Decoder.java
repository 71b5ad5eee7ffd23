package minirenju.text;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Turns bytes into text: UTF-16 after its byte-order mark, and otherwise UTF-8. Bytes in any other encoding keep their
 * ASCII, and the rest become {@link #UNDECODED}.
 */
public final class Decoder {
    /** Left in the text, since files that were joined together have one in the middle too. */
    public static final char BYTE_ORDER_MARK = 0xfeff;

    public static final char UNDECODED = 0xfffd;

    private Decoder() {}

    /** Waits for the first two bytes and no more, since a program that drives the prompt may send only {@code p\n}. */
    public static Reader open(InputStream in) throws IOException {
        InputStream bytes = new BufferedInputStream(in);
        bytes.mark(ByteOrderMark.UTF_16LE.length());
        String marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()
                .getBOMCharsetName();
        bytes.reset();
        return new InputStreamReader(bytes, Charsets.toCharset(marked, StandardCharsets.UTF_8));
    }
}
