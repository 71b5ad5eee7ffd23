package minirenju.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mozilla.universalchardet.UniversalDetector;

/** Chooses the charset of a record that has no byte-order mark. It never chooses one that would lose a byte. */
public final class Encoding {
    private static final Pattern STATED = Pattern.compile("(?i)(?<![a-z])CA\\s*+\\[\\s*+([\\w.:-]{1,40})\\s*+]");

    /** Programs give these names to text that is in a later, larger charset. */
    private static final Map<String, String> LARGER =
            Map.of("GB2312", "GB18030", "Shift_JIS", "windows-31j", "EUC-KR", "x-windows-949", "Big5", "x-windows-950");

    private static final int BYTES_TO_JUDGE_BY = 1 << 20;

    private Encoding() {}

    /** The charset that SGF's {@code CA} states, or else UTF-8, if the bytes are valid in it. */
    static Optional<Charset> known(byte[] bytes) throws IOException {
        boolean isUtf8 = fits(bytes, UTF_8);
        Matcher ca = STATED.matcher(start(bytes));
        // An editor that saves as UTF-8 leaves CA as it was. Read as GBK, such text could swallow a "]" and a move.
        if (ca.find() && !(isUtf8 && hasThreeByteCharacter(bytes))) {
            Optional<Charset> stated = named(ca.group(1));
            Optional<Charset> larger =
                    stated.map(charset -> LARGER.get(charset.name())).flatMap(Encoding::named);
            for (Charset charset :
                    Stream.concat(stated.stream(), larger.stream()).toList()) {
                if (fits(bytes, charset)) {
                    return Optional.of(charset);
                }
            }
        }
        return isUtf8 ? Optional.of(UTF_8) : Optional.empty();
    }

    /** For text that names no charset, or a wrong one. The last resort is Latin-1, in which every byte is valid. */
    public static Charset guess(byte[] bytes) throws IOException {
        if (fits(bytes, UTF_8)) {
            return UTF_8;
        }
        // The detector gives up on a few Chinese or Japanese characters, so it is shown them several times.
        byte[] sample = start(bytes).repeat(8).getBytes(ISO_8859_1);
        String name = UniversalDetector.detectCharset(new ByteArrayInputStream(sample));
        Optional<Charset> detected = Optional.ofNullable(name).flatMap(Encoding::named);
        return detected.isPresent() && fits(bytes, detected.get()) ? detected.get() : ISO_8859_1;
    }

    /** The first bytes, each as one character. */
    private static String start(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, BYTES_TO_JUDGE_BY), ISO_8859_1);
    }

    /** Every Chinese, Japanese and Korean character has three bytes in UTF-8. */
    private static boolean hasThreeByteCharacter(byte[] bytes) {
        return IntStream.range(0, bytes.length).anyMatch(i -> (bytes[i] & 0xe0) == 0xe0);
    }

    /** Only a charset that extends ASCII, since its name was itself read as ASCII. */
    private static Optional<Charset> named(String name) {
        try {
            return Optional.of(Charset.forName(name))
                    .filter(charset ->
                            charset.canEncode() && new String("(;[\\]".getBytes(UTF_8), charset).equals("(;[\\]"));
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    private static boolean fits(byte[] bytes, Charset charset) throws IOException {
        try (Reader text = new InputStreamReader(new ByteArrayInputStream(bytes), charset.newDecoder())) {
            text.transferTo(Writer.nullWriter());
            return true;
        } catch (CharacterCodingException invalid) {
            return false;
        }
    }
}
