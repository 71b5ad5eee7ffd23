package minirenju.guest.gomocup;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.IllegalMoveException;
import minirenju.game.Outcome;
import minirenju.game.Setup;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/** A position as the protocol gives it: our stones and the opponent's, with no colours and in no promised order. */
final class Stones {
    private static final String GAME_OVER = "the game is over";

    private final int rows;
    private final int columns;
    private final List<Point> own = new ArrayList<>();
    private final List<Point> enemy = new ArrayList<>();

    /** Our side in a position that was set up. In any other, the number of stones tells. */
    private @Nullable Stone sideInSetup;

    Stones(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
    }

    Stones cleared() {
        return new Stones(rows, columns);
    }

    /** This position and one more stone. */
    Stones with(Point point, boolean ours) throws BadCommand {
        Stones position = cleared();
        position.own.addAll(own);
        position.enemy.addAll(enemy);
        position.sideInSetup = sideInSetup;
        position.add(point, ours);
        return position;
    }

    /** This board with only these moves, Black's first, of which one side's are ours. */
    Stones withMoves(List<Point> moves, Stone ours) throws BadCommand {
        Stones position = cleared();
        Stone mover = Stone.BLACK;
        for (Point move : moves) {
            position.add(move, mover == ours);
            mover = mover.opponent();
        }
        return position;
    }

    void add(Point point, boolean ours) throws BadCommand {
        if (point.row() < 0 || point.row() >= rows || point.column() < 0 || point.column() >= columns) {
            throw new BadCommand(Protocol.text(point) + " is off the board");
        }
        if (own.contains(point) || enemy.contains(point)) {
            throw new BadCommand(Protocol.text(point) + " is taken");
        }
        (ours ? own : enemy).add(point);
    }

    /** Makes it our turn, as this side, if taking turns from an empty board could not have led here. */
    void allowSetup(Stone side) {
        sideInSetup = sideByCount() == null ? side : null;
    }

    Point firstVacant() {
        return IntStream.range(0, rows * columns)
                .mapToObj(index -> new Point(index / columns, index % columns))
                .filter(point -> !own.contains(point) && !enemy.contains(point))
                .findFirst()
                .orElseThrow();
    }

    void remove(Point point) throws BadCommand {
        if (!own.remove(point) && !enemy.remove(point)) {
            throw new BadCommand("there is no stone on " + Protocol.text(point));
        }
    }

    /** A game in this position, with us to move. */
    Game asGame(ManagerSettings settings) throws BadCommand {
        Stone side = sideInSetup != null ? sideInSetup : sideByCount();
        if (side == null) {
            throw new BadCommand("it cannot be my turn when the stones are " + own.size() + " to " + enemy.size());
        }
        Setup setup = side == Stone.BLACK ? new Setup(own, enemy, side) : new Setup(enemy, own, side);
        try {
            Rules rules = settings.rules(rows, columns);
            Game game = inGivenOrder(rules, setup).orElseGet(() -> new Game(rules, setup));
            if (game.isOver() && game.outcome().orElseThrow() != Outcome.Draw.NO_LEGAL_MOVE) {
                throw new BadCommand(GAME_OVER);
            }
            return game;
        } catch (IllegalMoveException winningLine) {
            throw new BadCommand(GAME_OVER);
        }
    }

    /**
     * The search is helped by knowing the last moves. But the order given may not be legal: on the way to a harmless
     * overline it can pass through a five, and in Renju through a forbidden move.
     */
    private Optional<Game> inGivenOrder(Rules rules, Setup stones) {
        if (sideInSetup != null) {
            return Optional.empty();
        }
        Game game = new Game(rules);
        for (int index = 0; index < own.size() + enemy.size(); index++) {
            Point move = stones.stonesOf(game.toMove()).get(index / 2);
            if (!game.isLegal(move)) {
                return Optional.empty();
            }
            game.play(move);
        }
        return Optional.of(game);
    }

    private @Nullable Stone sideByCount() {
        return switch (enemy.size() - own.size()) {
            case 0 -> Stone.BLACK;
            case 1 -> Stone.WHITE;
            default -> null;
        };
    }
}
