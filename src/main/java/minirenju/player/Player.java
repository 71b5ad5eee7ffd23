package minirenju.player;

import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.rules.Rules;

/** Something that chooses moves. Each seat of each game has its own instance, which is closed afterwards. */
public interface Player extends AutoCloseable {

    /** The one word that people type to seat this player. */
    String name();

    /** What it does, in a few words, for the list of players. */
    default String description() {
        return "";
    }

    /** Whether it knows this game. It is never asked for a move in one that it does not. */
    default boolean plays(Rules rules) {
        return true;
    }

    /**
     * Picks a move for the side to move, which has at least one. The referee checks it. Moves may have been taken back
     * since the last call.
     */
    Point choose(GameView game, Turn turn);

    @Override
    default void close() {}
}
