package minirenju.player.builtin;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.search.NaturalOrder;

/**
 * A move as a person makes it without thinking ahead: the eye goes to the longest lines, but may pass over a diagonal
 * of the opponent's, or whatever lies far from the last move. It never misses its own win.
 */
public final class Glance {
    /** Points this near the last move are in plain sight. */
    private static final int FOCUS = 2;

    /** The chance of overlooking a row or a column, as a fraction of the chance of overlooking a diagonal. */
    private static final double STRAIGHT_LINE_RISK = 0.3;

    /** At full blindness, each point's appeal is multiplied by a random factor of up to two to this power. */
    private static final double MOST_MISJUDGED = 4;

    /** Building counts for more than spoiling, because the builder keeps the initiative. */
    private static final double BUILDING = 1.5;

    private final GameView game;
    private final Prospects own;
    private final Prospects enemy;
    private final List<Direction> noticed = new ArrayList<>();
    private final boolean looksAround;

    private Glance(GameView game, double blindness, Random random) {
        this.game = game;
        own = new Prospects(game, game.toMove());
        enemy = new Prospects(game, game.toMove().opponent());
        for (Direction direction : Direction.ALL) {
            boolean diagonal = direction.rowStep() != 0 && direction.columnStep() != 0;
            if (random.nextDouble() >= blindness * (diagonal ? 1 : STRAIGHT_LINE_RISK)) {
                noticed.add(direction);
            }
        }
        looksAround = random.nextDouble() >= blindness;
    }

    /** Picks a move. The greater the blindness, from 0 to 1, the more lines are overlooked and points misjudged. */
    public static Point choose(GameView game, double blindness, Random random) {
        Glance glance = new Glance(game, blindness, random);
        Choice choice = new Choice(game);
        choice.offerAll(glance.own.wins());
        if (choice.isEmpty()) {
            choice.offerAll(
                    glance.enemy.wins().stream().filter(glance::noticesWinAt).toList());
        }
        if (choice.isEmpty()) {
            for (Point point : pointsNextToStones(game)) {
                double misjudged = StrictMath.pow(2, MOST_MISJUDGED * blindness * random.nextDouble());
                choice.offer(point, (long) (glance.appeal(point) * misjudged));
            }
        }
        return choice.isEmpty() ? NaturalOrder.of(game, game.legalMoves()).get(0) : choice.pick(random);
    }

    /** The move of someone who looks only at their own lines, and stops short of making a four. */
    public static Point attack(GameView game, Random random) {
        Prospects own = new Prospects(game, game.toMove());
        Set<Point> fours = new HashSet<>();
        own.pairs().forEach(pair -> fours.addAll(List.of(pair.one(), pair.other())));
        Choice choice = new Choice(game);
        for (Point point : pointsNextToStones(game)) {
            for (Direction direction : fours.contains(point) ? List.<Direction>of() : Direction.ALL) {
                choice.offer(point, own.worth(point, direction));
            }
        }
        return choice.pick(random);
    }

    private boolean noticesWinAt(Point point) {
        Stone opponent = game.toMove().opponent();
        return isInSight(point)
                && noticed.stream()
                        .anyMatch(line -> game.walk(point, line, opponent).length()
                                >= game.rules().runLength());
    }

    private double appeal(Point point) {
        double appeal = 0;
        for (Direction direction : Direction.ALL) {
            appeal += BUILDING * own.worth(point, direction);
            appeal += noticed.contains(direction) && isInSight(point) ? (double) enemy.worth(point, direction) : 0;
        }
        return appeal;
    }

    private boolean isInSight(Point point) {
        if (looksAround || game.moves().isEmpty()) {
            return true;
        }
        Point last = game.moves().get(game.moves().size() - 1);
        return Math.max(Math.abs(point.row() - last.row()), Math.abs(point.column() - last.column())) <= FOCUS;
    }

    private static Set<Point> pointsNextToStones(GameView game) {
        Set<Point> points = new LinkedHashSet<>();
        for (Point stone : game.stones()) {
            for (Direction direction : Direction.ALL) {
                points.add(stone.step(direction, -1));
                points.add(stone.step(direction, 1));
            }
        }
        points.removeIf(point -> !game.isVacant(point));
        return points;
    }
}
