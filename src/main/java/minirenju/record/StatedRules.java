package minirenju.record;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import minirenju.record.Source.Token;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import org.jspecify.annotations.Nullable;

/** What a record says of its board and rules. It may say neither. */
public record StatedRules(@Nullable Size size, String name) {
    public static final StatedRules NOTHING = new StatedRules(null, "");

    private static final int FIVE = 5;
    private static final List<String> FREESTYLE_NAMES = List.of("gomoku", "free", "fastgame");

    /** "Gomoku" alone is five or more, but its tournaments play Swap2, where only exactly five wins. */
    private static final String SWAP2 = ".*swap[ -]?2.*";

    /** Records often name only the opening rule. Their accents are spelled in several ways. */
    private static final String RENJU_NAMES =
            ".*(renj[u?\\P{ASCII}]|(?<![a-z])rif|sakata|soos.{1,2}rv|taraguchi|tarannikov|yamaguchi).*";

    public record Size(int rows, int columns, Token token) {}

    public static StatedRules square(int side, String name, Token token) {
        return new StatedRules(new Size(side, side, token), name);
    }

    /** What our own files call these rules. */
    public static String nameOf(Rules rules) {
        return switch (rules.variant()) {
            case RENJU -> "Renju";
            case STANDARD -> "Standard";
            case FREESTYLE ->
                rules.runLength() == FIVE ? "Gomoku" : rules.rows() + "," + rules.columns() + "," + rules.runLength();
        };
    }

    /** Whether a file with this name for its rules, and their size, would be read as having just these rules. */
    boolean means(Rules rules) {
        if (!isSpelledOut()) {
            return !isCaro()
                    && rules.runLength() == FIVE
                    && rules.variant() == variant().orElse(Variant.FREESTYLE);
        }
        try {
            return NamedGames.parse(name.replace(" ", "")).equals(rules);
        } catch (IllegalArgumentException unplayable) {
            return false;
        }
    }

    /** Whether the name is one of a game that can be played here. If not, the rules are a guess. */
    boolean isKnown() {
        return isSpelledOut() || variant().isPresent();
    }

    /** Caro is not played here. It differs where a five is blocked at both ends, which wins nothing there. */
    boolean isCaro() {
        return name.matches("(?i).*\\bcaro\\b.*|[89]");
    }

    public Rules toRules() throws RecordException {
        if (size != null && Math.max(size.rows(), size.columns()) > Rules.MAX_SIDE) {
            throw size.token().refuse("is too large: a board has at most " + Rules.MAX_SIDE + " rows and columns");
        }
        try {
            return isSpelledOut() ? spelledOut() : fiveInARow();
        } catch (IllegalArgumentException unplayable) {
            throw new RecordException("its rules cannot be played: " + unplayable.getMessage());
        }
    }

    private boolean isSpelledOut() {
        return name.matches("(?i)\\d+ *, *\\d+ *, *\\d+|mini|tictactoe");
    }

    private Rules spelledOut() throws RecordException {
        Rules rules = NamedGames.parse(name.replace(" ", ""));
        if (size != null && (size.rows() != rules.rows() || size.columns() != rules.columns())) {
            throw size.token().refuse("does not agree with the rules \"" + name + "\"");
        }
        return rules;
    }

    private Rules fiveInARow() throws RecordException {
        Variant variant = variant().orElse(Variant.FREESTYLE);
        if (size == null) {
            return new Rules(NamedGames.USUAL_SIZE, NamedGames.USUAL_SIZE, FIVE, variant);
        }
        if (Math.max(size.rows(), size.columns()) < FIVE) {
            throw size.token().refuse("is too small for five in a row");
        }
        return new Rules(size.rows(), size.columns(), FIVE, variant);
    }

    /** The numbers are Gomocup's. */
    private Optional<Variant> variant() {
        String lowered = name.toLowerCase(Locale.ROOT);
        if (lowered.equals("4") || lowered.matches(RENJU_NAMES)) {
            return Optional.of(Variant.RENJU);
        }
        if (lowered.equals("1")
                || lowered.contains("standard")
                || (lowered.matches(SWAP2) && !lowered.contains("free"))) {
            return Optional.of(Variant.STANDARD);
        }
        boolean freestyle = lowered.equals("0") || FREESTYLE_NAMES.stream().anyMatch(lowered::contains);
        return freestyle ? Optional.of(Variant.FREESTYLE) : Optional.empty();
    }
}
