package minirenju.player;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import minirenju.board.Point;
import minirenju.game.GameView;

/** Times one guest's moves. Whatever a move takes beyond its time comes out of one grace for the whole game. */
public final class GameClock {
    private Duration graceLeft = Deadline.GRACE;
    private int movesAtLastTurn;

    /** Waits for a move until its deadline, which starts now. */
    public Point time(GameView game, Duration allowed, BooleanSupplier stop, Function<Deadline, Point> awaitMove) {
        // At the prompt, one instance plays game after game.
        if (game.moves().size() <= movesAtLastTurn) {
            graceLeft = Deadline.GRACE;
        }
        movesAtLastTurn = game.moves().size();
        Deadline deadline = Deadline.forMove(allowed.plus(graceLeft), stop);
        Point move = awaitMove.apply(deadline);
        graceLeft = Collections.min(List.of(graceLeft, deadline.timeLeft()));
        return move;
    }
}
