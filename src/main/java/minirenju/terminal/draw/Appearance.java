package minirenju.terminal.draw;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import minirenju.board.Stone;

/** What a terminal can show. */
public record Appearance(boolean color, Charset charset) {
    /**
     * The first that is set wins. The launcher sets ours when it has given Java another locale than the terminal's. The
     * next two are the console's own, which on Windows can be UTF-8 although the system's encoding is not.
     */
    private static final List<String> ENCODING_PROPERTIES =
            List.of("minirenju.terminal.encoding", "stdout.encoding", "sun.stdout.encoding", "native.encoding");

    /** Works it out from the flag, the environment and the JVM's system properties. */
    public static Appearance of(ColorChoice choice, Map<String, String> environment, Properties system) {
        String encoding = ENCODING_PROPERTIES.stream()
                .map(system::getProperty)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("US-ASCII");
        boolean wanted = environment.getOrDefault("NO_COLOR", "").isEmpty();
        // Windows Terminal sets no TERM.
        String term = environment.getOrDefault("TERM", environment.containsKey("WT_SESSION") ? "xterm" : "");
        boolean dumb = term.equals("dumb");
        return new Appearance(
                choice == ColorChoice.AUTO ? wanted && !term.isEmpty() && !dumb : choice == ColorChoice.ALWAYS,
                Charset.isSupported(encoding) ? Charset.forName(encoding) : StandardCharsets.US_ASCII);
    }

    public boolean isUnicode() {
        return charset.equals(StandardCharsets.UTF_8);
    }

    /** A stone on three characters of the board's wood, for a legend. */
    public String sample(Stone side) {
        ColoredLine sample = new ColoredLine(3);
        sample.put(1, glyphs().stone(side), ColoredLine.of(side));
        return sample.render(color);
    }

    Glyphs glyphs() {
        if (!isUnicode()) {
            return Glyphs.ASCII;
        }
        return color ? Glyphs.PAINTED : Glyphs.ONE_INK;
    }
}
