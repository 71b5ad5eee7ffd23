package minirenju.record.sgf;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import minirenju.record.RecordException;
import org.jspecify.annotations.Nullable;

/**
 * A first look at a game's main line, which is all that comes before its first {@code )}. It finds the board and the
 * rules, which may be given at any node, so that the moves can then be checked. It also refuses a game with too
 * many nodes, before any of them is built.
 */
final class MainLine implements SgfParser.Listener {
    static final Set<String> READ =
            Set.of("B", "W", "AB", "AW", "AE", "PL", "GM", "SZ", "RU", "MODE", "AP", "PB", "PW");

    private static final Set<String> SETTINGS = Set.of("GM", "SZ", "RU");

    /** Marks and texts. Their values may look like points, and never put a stone on the board. */
    private static final Set<String> STONELESS = Set.of(("5A AR CR DD L LB LN M MA RG SC SE SL SQ TB TR TW VW"
                    + " AN BR BT C CP DT EV GC GN HA ID N ON OT PC RE RO SO US WR WT")
            .split(" "));

    private static final Pattern POINTS = Pattern.compile("(?:\\W*+(?:[a-z]{2}\\b|[a-zA-Z]\\d\\d?+))++\\W*+");

    private static final Pattern BLACK_MOVE_AT_END = Pattern.compile(";\\s*+B\\[[a-z]{2}\\z");

    /** Several times what the largest board has room for. */
    private static final int MAX_READ = 5000;

    final Map<String, Property> settings = new HashMap<>();

    /** The first property that we do not know and that looks like points, as a message names it. */
    String unknownStones = "";

    private @Nullable Property endsInBlackMove;
    private boolean hasMove;
    private int nodes;
    private int read;
    private boolean hasEnded;

    @Override
    public void openBranch() throws RecordException {
        nextNode();
    }

    @Override
    public void nextNode() throws RecordException {
        RecordException.requireFewEnoughNodes(++nodes);
    }

    @Override
    public void closeBranch() {
        hasEnded = true;
    }

    @Override
    public void read(Property property) throws RecordException {
        if (hasEnded) {
            return;
        }
        String name = property.name();
        if (READ.contains(name) && ++read > MAX_READ) {
            throw property.token().refuse("is past the " + MAX_READ + " moves and settings that a game may have");
        }
        refuseLostFirstMove(name, property);
        if (SETTINGS.contains(name) && !property.value().isEmpty()) {
            Property earlier = settings.put(name, property);
            if (earlier != null && !earlier.value().equals(property.value())) {
                throw property.token().refuse("does not agree with " + earlier.token());
            }
        }
        boolean isKnown = READ.contains(name) || STONELESS.contains(name);
        if (!isKnown
                && unknownStones.isEmpty()
                && POINTS.matcher(property.value()).matches()) {
            unknownStones = property.token().toString();
        }
    }

    /** A value that has lost its "]" swallows Black's first move. The rest must not pass for a game White starts. */
    private void refuseLostFirstMove(String name, Property property) throws RecordException {
        if (hasMove) {
            return;
        }
        if (name.equals("W") && endsInBlackMove != null) {
            throw endsInBlackMove.token().refuse("lacks its \"]\", and so hides the first move");
        }
        hasMove = name.equals("B") || name.equals("W");
        if (property.source().has(BLACK_MOVE_AT_END, property.open(), property.close())) {
            endsInBlackMove = property;
        }
    }
}
