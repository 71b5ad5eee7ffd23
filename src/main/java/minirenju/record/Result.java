package minirenju.record;

import java.util.Locale;
import java.util.Optional;
import minirenju.board.Stone;
import minirenju.record.sgf.SgfValues;

/**
 * A result as a record states it.
 *
 * @param winner {@link Stone#EMPTY} for a draw
 * @param reason why the loser forfeited, or empty
 */
public record Result(Stone winner, By by, String reason) {
    public enum By {
        UNSPECIFIED("", ""),
        RESIGNATION("R", " by resignation"),
        TIME("T", " on time"),
        FORFEIT("F", " by forfeit");

        private final String letter;
        private final String words;

        By(String letter, String words) {
            this.letter = letter;
            this.words = words;
        }
    }

    public Result(Stone winner, By by) {
        this(winner, by, "");
    }

    public static Result forfeitBy(Stone loser, String reason) {
        return new Result(loser.opponent(), By.FORFEIT, reason);
    }

    /** Reads SGF's {@code RE}. Values such as {@code ?} and {@code Void} are no result. */
    static Optional<Result> fromSgf(String value, String gameComment) {
        String text = value.strip().toUpperCase(Locale.ROOT);
        if (text.equals("0") || text.equals("DRAW")) {
            return Optional.of(new Result(Stone.EMPTY, By.UNSPECIFIED));
        }
        if (!text.startsWith("B+") && !text.startsWith("W+")) {
            return Optional.empty();
        }
        Stone winner = text.startsWith("B") ? Stone.BLACK : Stone.WHITE;
        return Optional.of(
                switch (text.substring(2)) {
                    case "R", "RESIGN" -> new Result(winner, By.RESIGNATION);
                    case "T", "TIME" -> new Result(winner, By.TIME);
                    case "F", "FORFEIT" -> new Result(winner, By.FORFEIT, gameComment);
                    default -> new Result(winner, By.UNSPECIFIED);
                });
    }

    String toSgf() {
        return winner == Stone.EMPTY ? "0" : SgfValues.letter(winner) + "+" + by.letter;
    }

    /** A sentence without its full stop, such as {@code White won on time}. */
    @Override
    public String toString() {
        return winner == Stone.EMPTY
                ? "The game was drawn"
                : winner + " won" + by.words + (reason.isEmpty() ? "" : ": " + reason);
    }
}
