package minirenju.console;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One place in a command's usage, such as {@code [N|all]}: a kind of value, some keywords, or a choice between both.
 *
 * @param label a word that comes before the value, as {@code turn} does in {@code [turn black|white]}, or nothing
 */
public record Parameter(
        boolean isRequired, String label, @Nullable Kind kind, List<String> keywords) {
    public enum Kind {
        POINT("ROW COLUMN", true),
        POINTS("POINTS", true),
        MOVE_LIST("MOVES", true),
        TEXT("TEXT", true),
        /** {@code level 3} is one player. */
        PLAYER("PLAYER", true),
        /** {@code open two} is one topic. */
        TOPIC("COMMAND", true),
        FILE("FILE", false),
        GAME("GAME", false),
        SECONDS("SECONDS", false),
        N("N", false),
        MOVES("MOVES", false),
        NUMBER("NUMBER", false);

        private final String placeholder;
        private final boolean maySpanWords;

        Kind(String placeholder, boolean maySpanWords) {
            this.placeholder = placeholder;
            this.maySpanWords = maySpanWords;
        }
    }

    public static Parameter required(Kind kind, String... keywords) {
        return new Parameter(true, "", kind, List.of(keywords));
    }

    public static Parameter required(String... keywords) {
        return new Parameter(true, "", null, List.of(keywords));
    }

    public static Parameter optional(Kind kind, String... keywords) {
        return new Parameter(false, "", kind, List.of(keywords));
    }

    public static Parameter optional(String... keywords) {
        return new Parameter(false, "", null, List.of(keywords));
    }

    public Parameter after(String word) {
        return new Parameter(isRequired, word, kind, keywords);
    }

    boolean maySpanWords() {
        return !label.isEmpty() || (kind != null && kind.maySpanWords);
    }

    String usage() {
        String choices = Stream.concat(Stream.ofNullable(kind).map(value -> value.placeholder), keywords.stream())
                .collect(Collectors.joining("|"));
        String labelled = (label + " " + choices).strip();
        return isRequired ? labelled : "[" + labelled + "]";
    }
}
