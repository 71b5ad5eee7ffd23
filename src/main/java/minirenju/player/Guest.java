package minirenju.player;

import minirenju.game.GameView;

/** A player from outside the program, which may be slow to start. Every method returns or fails in a bounded time. */
public interface Guest extends Player {

    /**
     * Gets ready to choose a move in this position, before the move's clock starts.
     *
     * @throws PlayerFailure if it cannot
     */
    void prepare(GameView game);
}
