package minirenju.terminal;

import java.util.concurrent.locks.LockSupport;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.player.Player;
import minirenju.player.Turn;

/** A plug-in that thinks until it is stopped, so that no test has to race a real search. */
public final class Ponderer implements Player {
    @Override
    public String name() {
        return "ponderer";
    }

    @Override
    public Point choose(GameView game, Turn turn) {
        while (!turn.stopRequested()) {
            turn.report(1_234_567, "no win in 3");
            LockSupport.parkNanos(5_000_000);
        }
        return game.legalMoves().get(0);
    }
}
