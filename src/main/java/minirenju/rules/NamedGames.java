package minirenju.rules;

import java.util.List;
import java.util.Locale;

/** Reads the names that people give games: {@code mini}, {@code renju:19}, {@code 6,7,4}. */
public final class NamedGames {
    public static final List<String> NAMES = List.of("mini", "tictactoe", "gomoku", "standard", "renju");

    /** The board that five in a row is played on when no size is given. */
    public static final int USUAL_SIZE = 15;

    private static final int FIVE = 5;
    private static final int NOT_A_NUMBER = -1;

    private NamedGames() {}

    /** The rules that a name stands for. Any other name is refused with a message that says what is allowed. */
    public static Rules parse(String name) {
        String lowered = name.toLowerCase(Locale.ROOT);
        int colon = lowered.indexOf(':');
        int size = colon < 0 ? USUAL_SIZE : number(lowered.substring(colon + 1));
        return switch (colon < 0 ? lowered : lowered.substring(0, colon + 1)) {
            case "mini" -> Rules.MINI;
            case "tictactoe" -> new Rules(3, 3, 3, Variant.FREESTYLE);
            case "gomoku", "gomoku:" -> fiveInARow(size, Variant.FREESTYLE);
            case "standard", "standard:" -> fiveInARow(size, Variant.STANDARD);
            case "renju", "renju:" -> fiveInARow(size, Variant.RENJU);
            default -> byNumbers(name);
        };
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
            int rows = number(parts[0]);
            int columns = number(parts[1]);
            int runLength = number(parts[2]);
            if (rows != NOT_A_NUMBER && columns != NOT_A_NUMBER && runLength != NOT_A_NUMBER) {
                return new Rules(rows, columns, runLength, Variant.FREESTYLE);
            }
        }
        throw new IllegalArgumentException("there is no game called \"" + name
                + "\". Try mini, tictactoe, gomoku[:SIZE], standard[:SIZE], renju[:SIZE] or ROWS,COLUMNS,K");
    }

    /** Stops counting just past the largest side, so that a huge number is out of range and cannot wrap. */
    private static int number(String digits) {
        int value = 0;
        for (int i = 0; i < digits.length(); i++) {
            char digit = digits.charAt(i);
            if (digit < '0' || digit > '9') {
                return NOT_A_NUMBER;
            }
            value = Math.min(10 * value + digit - '0', Rules.MAX_SIDE + 1);
        }
        return digits.isEmpty() ? NOT_A_NUMBER : value;
    }
}
