package minirenju.rules;

import java.util.List;
import java.util.Locale;
import minirenju.text.Text;

/** Reads the names that people give games: {@code mini}, {@code renju:19}, {@code 6,7,4}. */
public final class NamedGames {
    public static final List<String> NAMES = List.of("mini", "tictactoe", "gomoku", "standard", "renju");

    /** The board that five in a row is played on when no size is given. */
    public static final int USUAL_SIZE = 15;

    private static final int FIVE = 5;

    private NamedGames() {}

    /** The rules that a name stands for. Any other name is refused with a message that says what is allowed. */
    public static Rules parse(String name) {
        String lowered = name.toLowerCase(Locale.ROOT);
        int colon = lowered.indexOf(':');
        int size = colon < 0 ? USUAL_SIZE : Text.wholeNumber(lowered.substring(colon + 1));
        return switch (colon < 0 ? lowered : lowered.substring(0, colon + 1)) {
            case "mini" -> Rules.MINI;
            case "tictactoe" -> new Rules(3, 3, 3, Variant.FREESTYLE);
            case "gomoku", "gomoku:" -> fiveInARow(size, Variant.FREESTYLE);
            case "standard", "standard:" -> fiveInARow(size, Variant.STANDARD);
            case "renju", "renju:" -> fiveInARow(size, Variant.RENJU);
            default -> byNumbers(name);
        };
    }

    /** The name that {@link #parse} reads as these rules. A board of standard or Renju that is not square has none. */
    public static String nameOf(Rules rules) {
        for (String name : NAMES) {
            Rules named = parse(name);
            if (named.equals(rules)) {
                return name;
            } else if (rules.runLength() == FIVE
                    && named.runLength() == FIVE
                    && named.variant() == rules.variant()
                    && rules.rows() == rules.columns()) {
                return name + ":" + rules.rows();
            }
        }
        return rules.variant() == Variant.FREESTYLE
                ? rules.rows() + "," + rules.columns() + "," + rules.runLength()
                : rules.toString();
    }

    private static Rules fiveInARow(int size, Variant variant) {
        if (size < FIVE || size > Rules.MAX_SIDE) {
            throw new IllegalArgumentException("SIZE is from " + FIVE + " to " + Rules.MAX_SIDE);
        }
        return new Rules(size, size, FIVE, variant);
    }

    private static Rules byNumbers(String name) {
        String[] parts = name.split(",", -1);
        if (parts.length == 3) {
            int rows = Text.wholeNumber(parts[0]);
            int columns = Text.wholeNumber(parts[1]);
            int runLength = Text.wholeNumber(parts[2]);
            if (rows >= 0 && columns >= 0 && runLength >= 0) {
                return new Rules(rows, columns, runLength, Variant.FREESTYLE);
            }
        }
        throw new IllegalArgumentException("there is no game called \"" + name
                + "\". Try mini, tictactoe, gomoku[:SIZE], standard[:SIZE], renju[:SIZE] or ROWS,COLUMNS,K");
    }
}
