package minirenju.search.engine;

import java.util.List;
import java.util.Optional;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.rules.Rules;
import minirenju.search.Centre;

/** Moves for positions in which there is nothing to search. */
final class PlainMoves {
    /** More than any point's distance from the centre. */
    private static final int RUN_WEIGHT = 2 * Rules.MAX_SIDE;

    private PlainMoves() {}

    /** A win, or else a block of one. */
    static Optional<Point> forced(GameView game, List<Point> candidates) {
        Point block = null;
        for (Point candidate : candidates) {
            if (game.wouldWin(candidate, game.toMove())) {
                return Optional.of(candidate);
            }
            if (block == null && game.wouldWin(candidate, game.toMove().opponent())) {
                block = candidate;
            }
        }
        return Optional.ofNullable(block);
    }

    /** On an empty board, or while a long winning run is far off: next to the longest runs, and near the centre. */
    static Point natural(GameView game, List<Point> candidates) {
        Point best = candidates.get(0);
        for (Point candidate : candidates) {
            if (worth(game, candidate) > worth(game, best)) {
                best = candidate;
            }
        }
        return best;
    }

    private static int worth(GameView game, Point point) {
        int runs = 0;
        for (Direction direction : Direction.ALL) {
            int own = game.walk(point, direction, game.toMove()).length();
            int other = game.walk(point, direction, game.toMove().opponent()).length();
            runs += own * own + other * other;
        }
        return RUN_WEIGHT * runs - Centre.distance(game, point);
    }
}
