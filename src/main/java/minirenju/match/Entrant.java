package minirenju.match;

import java.util.function.Supplier;
import minirenju.player.Player;

/**
 * One side of a match or one line of a tournament.
 *
 * @param id a course system's id for the student, or empty
 * @param players makes an instance for each game
 * @param builtIn whether it is this program's own player, whose failure stops the contest instead of losing a game
 * @param release frees whatever it keeps between games
 * @param absence why it cannot play at all, or empty
 */
public record Entrant(
        String name, String id, Supplier<Player> players, boolean builtIn, Runnable release, String absence) {

    public Entrant(String name, Supplier<Player> players, boolean builtIn) {
        this(name, "", players, builtIn, () -> {}, "");
    }

    public static Entrant absent(String name, String id, String reason) {
        Supplier<Player> nobody = () -> {
            throw new IllegalStateException(name + " cannot play");
        };
        return new Entrant(name, id, nobody, false, () -> {}, reason);
    }

    public Entrant absent(String reason) {
        return absent(name, id, reason);
    }

    public boolean plays() {
        return absence.isEmpty();
    }
}
