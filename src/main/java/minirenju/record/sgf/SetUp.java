package minirenju.record.sgf;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.game.Setup;
import minirenju.record.RecordException;
import org.jspecify.annotations.Nullable;

/** Gathers the stones that {@code AB}, {@code AW} and {@code AE} put on a board without playing them. */
final class SetUp {
    static final Map<String, Stone> PROPERTIES = Map.of("AB", Stone.BLACK, "AW", Stone.WHITE, "AE", Stone.EMPTY);

    private final Map<Point, Stone> stones = new LinkedHashMap<>();
    private final GameView game;

    SetUp(GameView game) {
        this.game = game;
    }

    /** The side to move where a file does not say. It is White only if that is how the stones would alternate. */
    static Stone usualTurn(List<Point> black, List<Point> white) {
        return black.size() == white.size() + 1 ? Stone.WHITE : Stone.BLACK;
    }

    /** A value is one point, or two corners of a rectangle, as in {@code aa:cb}. */
    void read(Property property) throws RecordException {
        String value = property.value().replace(" ", "");
        if (value.isEmpty()) {
            return;
        }
        int colon = value.indexOf(':');
        Point one = SgfValues.point(colon < 0 ? value : value.substring(0, colon));
        Point other = SgfValues.point(value.substring(colon + 1));
        if (one == null || other == null) {
            throw property.token().refuse("is not a point");
        }
        for (int row = Math.min(one.row(), other.row()); row <= Math.max(one.row(), other.row()); row++) {
            int left = Math.min(one.column(), other.column());
            for (int column = left; column <= Math.max(one.column(), other.column()); column++) {
                set(new Point(row, column), property);
            }
        }
    }

    private void set(Point point, Property property) throws RecordException {
        if (!game.contains(point)) {
            throw property.token().refuse("is off the " + game.rows() + "x" + game.columns() + " board");
        }
        Stone stone = PROPERTIES.getOrDefault(property.name(), Stone.EMPTY);
        Stone present = stones.getOrDefault(point, game.get(point));
        if (stone == present) {
            return;
        }
        if (present == Stone.EMPTY) {
            stones.put(point, stone);
        } else if (stone != Stone.EMPTY) {
            throw property.token().refuse("is on a taken point");
        } else if (stones.remove(point) == null) {
            throw property.token().refuse("takes away a stone that was played");
        }
    }

    Setup asStart(@Nullable Stone toMove) {
        List<Point> black = pointsOf(Stone.BLACK);
        List<Point> white = pointsOf(Stone.WHITE);
        return new Setup(black, white, toMove != null ? toMove : usualTurn(black, white));
    }

    /** The stones as moves that go on from the game, if they alternate and are legal in the order written. */
    Optional<List<Point>> asMoves() {
        List<Point> movers = pointsOf(game.toMove());
        List<Point> waiters = pointsOf(game.toMove().opponent());
        List<Point> moves = new ArrayList<>();
        GameView position = game;
        for (int i = 0; i < stones.size(); i++) {
            List<Point> side = i % 2 == 0 ? movers : waiters;
            if (i / 2 >= side.size() || !position.isLegal(side.get(i / 2))) {
                return Optional.empty();
            }
            moves.add(side.get(i / 2));
            position = position.after(side.get(i / 2));
        }
        return Optional.of(moves);
    }

    private List<Point> pointsOf(Stone side) {
        return stones.keySet().stream()
                .filter(point -> stones.get(point) == side)
                .toList();
    }
}
