package minirenju.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.board.Stone;

/** The games that the checks play. */
final class Scripts {
    private static final int SIDE = 10;
    private static final int FOUR = 4;

    /** Eight queens: no two share a line, and none is on an edge. So they make harmless moves for the other side. */
    private static final List<Point> APART = points(1, 1, 2, 5, 3, 8, 4, 6, 5, 3, 6, 7, 7, 2, 8, 4);

    private static final List<Point> ALL_POINTS = IntStream.range(0, SIDE * SIDE)
            .mapToObj(cell -> new Point(cell / SIDE, cell % SIDE))
            .toList();

    static final Script EMPTY = new Script(List.of());

    /** Sixteen moves that even a faulty program should take in its stride. */
    static final Script QUIET = inTurn(
            APART,
            APART.stream()
                    .map(point -> new Point(point.row(), SIDE - 1 - point.column()))
                    .toList());

    static final Script CORNERS = Script.of(points(0, 0, 0, 9, 9, 0, 9, 9));

    private Scripts() {}

    /** A win for each side in each direction, in the middle of the board. */
    static List<Script> plainWins() {
        return Direction.ALL.stream()
                .map(direction -> along(new Point(3, 5), direction, 0, 1, 2, 3))
                .flatMap(stones -> Stream.of(placing(Stone.BLACK, stones), placing(Stone.WHITE, stones)))
                .toList();
    }

    /** Every line of four. The side and the place of the last stone take turns, so each direction sees all eight. */
    static List<Script> everyWin() {
        List<Script> wins = new ArrayList<>();
        for (Direction direction : Direction.ALL) {
            for (Point first : ALL_POINTS) {
                List<Point> stones = new ArrayList<>(along(first, direction, 0, 1, 2, 3));
                if (ALL_POINTS.containsAll(stones)) {
                    Collections.rotate(stones, wins.size());
                    wins.add(placing(wins.size() / FOUR % 2 == 0 ? Stone.BLACK : Stone.WHITE, stones));
                }
            }
        }
        return wins;
    }

    /** Five in a row, made by joining two and two, or three and one. */
    static List<Script> fives() {
        return inEachDirection(new int[] {0, 1, 3, 4, 2}, new int[] {0, 1, 2, 4, 3});
    }

    /** Threes, gaps, mixed colours, lines that wrap round an edge, and two lines that cross. */
    static List<Script> nearWins() {
        List<Script> scripts =
                new ArrayList<>(inEachDirection(new int[] {0, 1, 2}, new int[] {0, 1, 4, 3}, new int[] {0, 4, 2, 3}));
        for (Direction direction : Direction.ALL) {
            List<Point> line = along(new Point(2, 5), direction, 0, 1, 2, 3, 4);
            scripts.add(inTurn(
                    List.of(line.get(0), line.get(1), line.get(4), line.get(3)),
                    List.of(line.get(2), new Point(8, 1), new Point(7, 8))));
            scripts.add(inTurn(List.of(line.get(1), line.get(2), line.get(3)), List.of(line.get(0), line.get(4))));
            for (int inside = 1; inside < FOUR; inside++) {
                scripts.addAll(wrapping(direction, inside));
            }
        }
        scripts.add(placing(Stone.BLACK, points(4, 3, 4, 5, 3, 4, 5, 4, 4, 4)));
        scripts.add(Script.of(points(0, 0, 9, 9, 0, 1, 9, 8, 0, 2, 9, 7)));
        scripts.add(Script.of(points(0, 9, 9, 0, 1, 9, 8, 0, 2, 9, 7, 0)));
        return scripts;
    }

    /** A hundred moves with no four in a row. */
    static Script draw() {
        return fullBoard(point -> point);
    }

    /** Nearly the same, but White's last stone, which fills the board, makes four in row 1. */
    static Script winWithLastStone() {
        Script swapped = fullBoard(
                point -> point.row() == 1 && point.column() < FOUR ? new Point(1, point.column() ^ 2) : point);
        List<String> lines = new ArrayList<>(swapped.lines());
        Collections.swap(lines, lines.indexOf("move 1 5"), lines.size() - 1);
        return new Script(lines);
    }

    /** Both diagonals, which take in every row and every column twice. */
    static List<Point> diagonals() {
        return ALL_POINTS.stream()
                .filter(point -> point.row() == point.column() || point.row() + point.column() == SIDE - 1)
                .toList();
    }

    /** Pairs of stones that alternate along each row, and from each row to the next. */
    private static Script fullBoard(UnaryOperator<Point> change) {
        List<Point> black = ALL_POINTS.stream()
                .filter(point -> (point.column() / 2 + point.row()) % 2 == 0)
                .toList();
        List<Point> white =
                ALL_POINTS.stream().filter(point -> !black.contains(point)).toList();
        return inTurn(
                black.stream().map(change).toList(), white.stream().map(change).toList());
    }

    /**
     * Four stones of which only some are inside the board, and the rest come back in: on the opposite edge, as with a
     * negative index, or on the next row, as in one long array. The last stone is the one just across the edge.
     */
    private static List<Script> wrapping(Direction direction, int inside) {
        List<Script> scripts = new ArrayList<>();
        Point bottom = new Point(SIDE - 1, 5);
        Point side = new Point(4, direction.columnStep() < 0 ? 0 : SIDE - 1);
        for (Point edge : List.of(bottom, side)) {
            List<Point> line = new ArrayList<>(along(edge, direction, 1 - inside, 2 - inside, 3 - inside, 4 - inside));
            Collections.swap(line, edge.column() == 0 ? inside - 1 : inside, FOUR - 1);
            if (!ALL_POINTS.containsAll(line)) {
                scripts.add(placing(
                        Stone.BLACK,
                        line.stream()
                                .map(point -> cell(point.row() * SIDE + Math.floorMod(point.column(), SIDE)))
                                .toList()));
                scripts.add(placing(
                        Stone.BLACK,
                        line.stream()
                                .map(point -> cell(point.row() * SIDE + point.column()))
                                .toList()));
            }
        }
        return scripts.stream().distinct().toList();
    }

    private static Point cell(int number) {
        return ALL_POINTS.get(number % ALL_POINTS.size());
    }

    /** Each pattern of steps in each direction, for Black and White in turn. */
    private static List<Script> inEachDirection(int[]... patterns) {
        List<Script> scripts = new ArrayList<>();
        for (int[] steps : patterns) {
            for (Direction direction : Direction.ALL) {
                Stone side = scripts.size() % 2 == 0 ? Stone.BLACK : Stone.WHITE;
                scripts.add(placing(side, along(new Point(2, 4), direction, steps)));
            }
        }
        return scripts;
    }

    /** One side plays these stones in order, and the other side keeps out of the way. */
    private static Script placing(Stone side, List<Point> stones) {
        List<Point> others = APART.stream()
                .filter(other -> !stones.contains(other))
                .limit(stones.size() - (side == Stone.BLACK ? 1 : 0))
                .toList();
        return side == Stone.BLACK ? inTurn(stones, others) : inTurn(others, stones);
    }

    private static Script inTurn(List<Point> black, List<Point> white) {
        return Script.of(IntStream.range(0, black.size() + white.size())
                .mapToObj(i -> (i % 2 == 0 ? black : white).get(i / 2))
                .toList());
    }

    private static List<Point> along(Point first, Direction direction, int... steps) {
        return IntStream.of(steps).mapToObj(step -> first.step(direction, step)).toList();
    }

    private static List<Point> points(int... rowsAndColumns) {
        return IntStream.range(0, rowsAndColumns.length / 2)
                .mapToObj(i -> new Point(rowsAndColumns[2 * i], rowsAndColumns[2 * i + 1]))
                .toList();
    }
}
