package minirenju.coach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minirenju.board.Board;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.board.Run;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.rules.Renju;
import minirenju.rules.Rules;

/**
 * What a stone on a point makes along one line.
 *
 * @param stones the side's other stones that are part of it; none only at two in a row
 * @param wins the points at which it then threatens to win
 */
public record Threat(Stone side, Shape shape, Point point, Direction direction, List<Point> stones, List<Point> wins) {
    /** Strongest first. The names are those of five in a row: a four is one stone short of a win, and a three two. */
    public enum Shape {
        WIN,
        OPEN_FOUR,
        /** White's four in Renju, where the block is forbidden to Black. */
        UNBLOCKABLE_FOUR,
        FOUR,
        /** One more stone can make it an open four. It takes two stones or more. */
        OPEN_THREE
    }

    /**
     * The strongest threat that the side's stone on this point makes, or would. If one block answers that, the next
     * strongest follows it. A forbidden stone makes none.
     */
    public static List<Threat> madeBy(GameView game, Point point, Stone side) {
        Trial trial = new Trial(game, point, side);
        List<Threat> all = Direction.ALL.stream()
                .flatMap(direction -> trial.along(direction).stream())
                .sorted(Comparator.comparing(Threat::shape))
                .toList();
        return all.size() < 2 ? all : all.subList(0, all.get(0).shape.compareTo(Shape.FOUR) < 0 ? 1 : 2);
    }

    /** Whether the move threatens to win at once. */
    public static boolean makesFour(GameView game, Point move) {
        return madeBy(game, move, game.toMove()).stream().anyMatch(threat -> !threat.wins.isEmpty());
    }

    /** The vacant points on its line that are near enough to matter to it. */
    Stream<Point> vacanciesIn(GameView game) {
        int reach = game.rules().runLength();
        return IntStream.rangeClosed(-reach, reach)
                .mapToObj(steps -> point.step(direction, steps))
                .filter(game::isVacant);
    }

    /** Whether one more stone, anywhere on the line, turns its stones into this shape or a stronger one. */
    boolean canBecome(Shape wanted, GameView game) {
        return vacanciesIn(game)
                .flatMap(next -> new Trial(game, next, side).along(direction).stream())
                .anyMatch(made -> made.shape.compareTo(wanted) <= 0 && !Collections.disjoint(made.stones, stones));
    }

    /** A copy of the board with the stone on it. */
    private static final class Trial {
        private final Rules rules;
        private final Board board;
        private final Point point;
        private final Stone side;
        private final boolean forbidden;

        Trial(GameView game, Point point, Stone side) {
            this.rules = game.rules();
            this.board = new Board(game.rows(), game.columns());
            this.point = point;
            this.side = side;
            game.stones().forEach(stone -> board.set(stone, game.get(stone)));
            forbidden = board.isVacant(point) && isForbidden(point, side);
            board.set(point, side);
        }

        List<Threat> along(Direction direction) {
            if (forbidden) {
                return List.of();
            }
            Run run = board.walk(point, direction, side);
            if (wins(run)) {
                return List.of(threat(Shape.WIN, run, List.of()));
            }
            if (isOpenFour(run)) {
                return List.of(threat(Shape.OPEN_FOUR, run, List.of(run.before(), run.after())));
            }
            // A stone that completes the threat always touches an end of this run, so only those two points are tried.
            List<Threat> fours = new ArrayList<>();
            List<Threat> threes = new ArrayList<>();
            for (Point end : List.of(run.before(), run.after())) {
                Run longer = board.walk(end, direction, side);
                if (winsAt(end, direction)) {
                    Shape shape = isForbidden(end, side.opponent()) ? Shape.UNBLOCKABLE_FOUR : Shape.FOUR;
                    fours.add(threat(shape, longer, List.of(end)));
                } else if (longer.length() > 2 && board.isVacant(end) && makesOpenFour(end, longer)) {
                    threes.add(threat(Shape.OPEN_THREE, longer, List.of()));
                }
            }
            return fours.isEmpty() && !threes.isEmpty() ? threes.subList(0, 1) : fours;
        }

        private boolean makesOpenFour(Point end, Run run) {
            board.set(end, side);
            boolean open = isOpenFour(run);
            board.set(end, Stone.EMPTY);
            return open && !isForbidden(end, side);
        }

        private boolean isOpenFour(Run run) {
            return run.length() == rules.runLength() - 1
                    && winsAt(run.before(), run.direction())
                    && winsAt(run.after(), run.direction());
        }

        private boolean winsAt(Point end, Direction direction) {
            return board.isVacant(end) && wins(board.walk(end, direction, side));
        }

        private boolean wins(Run run) {
            return run.length() == rules.runLength() || (run.length() > rules.runLength() && rules.overlineWins(side));
        }

        private boolean isForbidden(Point vacant, Stone mover) {
            return rules.hasFouls(mover) && Renju.foulAt(board, vacant).isPresent();
        }

        private Threat threat(Shape shape, Run run, List<Point> wins) {
            List<Point> stones = IntStream.range(0, run.length())
                    .mapToObj(step -> run.first().step(run.direction(), step))
                    .toList();
            // An overline has more stones than the threat needs.
            long spare = stones.stream()
                    .takeWhile(stone -> !stone.equals(point) && !wins.contains(stone))
                    .count();
            stones = stones.stream()
                    .skip(Math.max(0, Math.min(spare, run.length() - rules.runLength())))
                    .limit(rules.runLength())
                    .filter(stone -> board.get(stone) == side && !stone.equals(point))
                    .toList();
            return new Threat(side, shape, point, run.direction(), stones, wins);
        }
    }
}
