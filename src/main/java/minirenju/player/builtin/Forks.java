package minirenju.player.builtin;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import minirenju.board.Board;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.rules.Renju;

/** One side's double threats: the points where a stone would threaten to win in two places at once. */
final class Forks {
    /** For each fork, the points on which it would threaten to win. */
    private final Map<Point, Set<Point>> threats = new LinkedHashMap<>();

    Forks(GameView game, Stone side, Prospects prospects) {
        for (Prospects.Pair pair : prospects.pairs()) {
            add(pair.one(), pair.other());
            add(pair.other(), pair.one());
        }
        boolean hasFouls = game.rules().hasFouls(side);
        for (Point point : points()) {
            if (threatsFrom(point).size() < 2 || (hasFouls && isFoul(game, point))) {
                threats.remove(point);
            }
        }
    }

    List<Point> points() {
        return new ArrayList<>(threats.keySet());
    }

    /** The points on which an enemy stone would leave the fewest forks. */
    List<Point> bestDefences(GameView game) {
        Map<Point, Integer> spoiled = new LinkedHashMap<>();
        for (Point fork : points()) {
            count(spoiled, fork);
            if (threatsFrom(fork).size() == 2) {
                for (Point threat : threatsFrom(fork)) {
                    count(spoiled, threat);
                }
            }
        }
        Choice choice = new Choice(game);
        for (Map.Entry<Point, Integer> defence : spoiled.entrySet()) {
            choice.offer(defence.getKey(), defence.getValue());
        }
        return choice.best();
    }

    private void add(Point point, Point threat) {
        threats.putIfAbsent(point, new LinkedHashSet<>());
        threatsFrom(point).add(threat);
    }

    private Set<Point> threatsFrom(Point point) {
        return threats.getOrDefault(point, Set.of());
    }

    private static void count(Map<Point, Integer> counts, Point point) {
        counts.put(point, counts.getOrDefault(point, 0) + 1);
    }

    /** Checks on a copy of the board, since the game reports fouls only when Black is to move. */
    private static boolean isFoul(GameView game, Point point) {
        Board board = new Board(game.rows(), game.columns());
        game.stones().forEach(stone -> board.set(stone, game.get(stone)));
        return Renju.foulAt(board, point).isPresent();
    }
}
