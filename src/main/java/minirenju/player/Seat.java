package minirenju.player;

import java.time.Duration;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.game.IllegalMoveException;
import minirenju.rules.Rules;

/**
 * One player at one game. Whatever the player does, the game gets a legal move or stays as it was. Time is not kept
 * here: a built-in player watches the clock, and a {@link Guest} holds its process to a deadline.
 */
public final class Seat implements AutoCloseable {
    private final Player player;

    public Seat(Player player) {
        this.player = player;
    }

    public String name() {
        return player.name();
    }

    /** A player that fails to answer has not said no. It is asked again when it has to move, and fails then. */
    public boolean plays(Rules rules) {
        try {
            return player.plays(rules);
        } catch (PlayerFailure noAnswer) {
            return true;
        }
    }

    /** Keeps a guest from using a core until its next move, unless that is asked for within the delay. */
    public void pauseAfter(Duration delay) {
        if (player instanceof Guest guest) {
            guest.pauseAfter(delay);
        }
    }

    /**
     * Asks the player for a move in a game that is not over, plays it and returns it.
     *
     * @throws PlayerFailure with the game unchanged
     */
    public Point play(Game game, Turn turn) {
        if (!player.plays(game.rules())) {
            throw new PlayerFailure(name(), "does not play " + game.rules());
        }
        Point point;
        try {
            point = player.choose(game.view(), turn);
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
            throw PlayerFailure.threw(name(), e);
        }
        if (point == null) {
            throw new PlayerFailure(name(), "returned no move");
        }
        try {
            game.play(point);
        } catch (IllegalMoveException e) {
            throw new PlayerFailure(name(), e);
        }
        return point;
    }

    @Override
    public void close() {
        player.close();
    }
}
