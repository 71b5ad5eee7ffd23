package minirenju.record;

import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Which game of a file to read, and under which rules.
 *
 * @param number counted from 1
 * @param rules to be used in place of the file's
 * @param inProgress the rules of the game being played, which a bare list of our own {@code ROW COLUMN} points takes
 */
public record Request(
        int number, @Nullable Rules rules, @Nullable Rules inProgress) {
    public static final Request FIRST_GAME = new Request(1, null);

    public Request(int number, @Nullable Rules rules) {
        this(number, rules, null);
    }

    /** Refuses the request if a file of this many games does not have the one asked for. */
    public void requireAmong(int games) throws RecordException {
        if (number < 1 || number > games) {
            throw new RecordException(games == 1 ? "it holds only game 1" : "it holds only games 1 to " + games);
        }
    }
}
