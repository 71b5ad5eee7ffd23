package minirenju.search.solver;

import java.util.List;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.search.Budget;

/** Suggests moves to a {@link GuidedProof}. It may be wrong, since nothing that it says is taken on trust. */
@FunctionalInterface
public interface Guide {
    /** The one of these legal moves that seems to win, if any does. */
    Optional<Point> seemsToWin(GameView game, List<Point> moves, Budget budget);
}
