package minirenju.coach;

import java.util.List;
import java.util.Optional;
import minirenju.rules.Rules;

/** The patterns that win games, plainest first. The constants have the names of five in a row. */
public enum Motif {
    /** One more stone wins. */
    FOUR,
    /** One more stone makes an open four. */
    OPEN_THREE,
    /** One stone makes a four that Black may not block. */
    FORBIDDEN_BLOCK,
    /** One stone makes two threats, each a four or an open three. */
    DOUBLE_THREAT,
    /** Single threats, one after another, lead to one of the others. */
    CHAIN,
    /** A stone that threatens nothing yet prepares one of the patterns above. */
    HIDDEN_THREAT,
    /** The loser makes a four that leads nowhere, and the stone that blocks it starts the win. */
    WASTED_FOUR;

    private static final List<String> COUNTS = List.of("two", "three", "four", "five", "six", "seven", "eight", "nine");

    /** The pattern of a stone that makes these threats, if one block cannot answer them. */
    static Optional<Motif> of(List<Threat> threats) {
        if (threats.isEmpty() || threats.get(0).stones().isEmpty()) {
            return Optional.empty();
        }
        return switch (threats.get(0).shape()) {
            case WIN -> Optional.of(FOUR);
            case OPEN_FOUR -> Optional.of(OPEN_THREE);
            case UNBLOCKABLE_FOUR -> Optional.of(FORBIDDEN_BLOCK);
            case FOUR, OPEN_THREE -> threats.size() > 1 ? Optional.of(DOUBLE_THREAT) : Optional.empty();
        };
    }

    /** What players call so many stones in a line. */
    public static String lineOf(int stones) {
        return stones < 2 ? "lone stone" : stones - 2 < COUNTS.size() ? COUNTS.get(stones - 2) : "long line";
    }

    /** In the game's own words: at four in a row, {@code open two}. These are stored with a player's progress. */
    public String nameIn(Rules rules) {
        return switch (this) {
            case FOUR -> lineOf(rules.runLength() - 1);
            case OPEN_THREE -> (rules.runLength() > 3 ? "open " : "") + lineOf(rules.runLength() - 2);
            case FORBIDDEN_BLOCK -> "forbidden block";
            case DOUBLE_THREAT -> "double threat";
            case WASTED_FOUR -> "wasted " + FOUR.nameIn(rules);
            case CHAIN -> "chain of threats";
            case HIDDEN_THREAT -> "hidden threat";
        };
    }
}
