package minirenju.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.rules.Rules;

/** The order in which a person would think of moves that a search cannot tell apart. */
public final class NaturalOrder {
    /** Greater than any distance from the centre, so that the distance only breaks ties between equal runs. */
    private static final int RUN_WEIGHT = 2 * Rules.MAX_SIDE;

    /** The worth of blocking a win, which is greater than that of any runs. A win is worth twice this. */
    private static final int BLOCK_WORTH = 1 << 24;

    private NaturalOrder() {}

    /** Sorts the moves: wins, then blocks of a win, then those next to the longest runs and nearest the centre. */
    public static List<Point> of(GameView game, List<Point> moves) {
        Map<Point, Integer> worths = new HashMap<>();
        moves.forEach(move -> worths.put(move, worth(game, move)));
        return sorted(moves, move -> -worths.getOrDefault(move, 0));
    }

    public static List<Point> fromTheCentre(GameView game) {
        return sorted(game.legalMoves(), move -> offCentre(game, move));
    }

    private static List<Point> sorted(List<Point> moves, ToIntFunction<Point> key) {
        List<Point> sorted = new ArrayList<>(moves);
        sorted.sort(Comparator.comparingInt(key));
        return sorted;
    }

    private static int worth(GameView game, Point point) {
        Stone mover = game.toMove();
        if (game.wouldWin(point, mover) || game.wouldWin(point, mover.opponent())) {
            return game.wouldWin(point, mover) ? 2 * BLOCK_WORTH : BLOCK_WORTH;
        }
        int runs = 0;
        for (Direction direction : Direction.ALL) {
            int own = game.walk(point, direction, mover).length();
            int other = game.walk(point, direction, mover.opponent()).length();
            runs += own * own + other * other;
        }
        return RUN_WEIGHT * runs - offCentre(game, point);
    }

    /** The distance from the centre in rows plus columns, doubled because the centre may lie between two points. */
    private static int offCentre(GameView game, Point point) {
        return Math.abs(2 * point.row() + 1 - game.rows()) + Math.abs(2 * point.column() + 1 - game.columns());
    }
}
