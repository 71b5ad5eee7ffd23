package minirenju.search;

import java.util.Arrays;
import java.util.SplittableRandom;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.rules.Rules;

/**
 * A game as a search needs it: for every empty point and both sides, the {@link Shape}s and the {@link ThreatLevel}
 * that a stone there would make, kept up to date move by move. A cell is {@code row * columns + column}.
 *
 * <p>Moves are not checked, and a win is not noticed once it is on the board: look for winning points before moving.
 */
public final class Position {
    public static final int BLACK = 0;
    public static final int WHITE = 1;
    public static final int EMPTY = 2;
    public static final int NO_CELL = -1;

    private static final int INTS_PER_MOVE = 3;
    private static final long[] STONE_KEYS = new long[2 * Rules.MAX_SIDE * Rules.MAX_SIDE];
    private static final long WHITE_TO_MOVE_KEY;

    static {
        SplittableRandom random = new SplittableRandom(0);
        for (int i = 0; i < STONE_KEYS.length; i++) {
            STONE_KEYS[i] = random.nextLong();
        }
        WHITE_TO_MOVE_KEY = random.nextLong();
    }

    private final Rules rules;
    private final boolean blackHasFouls;
    private final Lines lines;
    private final byte[] stones;
    private final ThreatSets threats;
    private final PatternMap patterns;

    /** For each move: its cell, and the lengths of the patterns' journal and the threats' log before it. */
    private int[] history = new int[INTS_PER_MOVE * 32];

    private int historySize;
    private int toMove = BLACK;
    private int emptyCount;
    private long key;

    /** The empty board. */
    public Position(Rules rules) {
        this.rules = rules;
        blackHasFouls = rules.hasFouls(Stone.BLACK);
        lines = new Lines(rules);
        emptyCount = rules.rows() * rules.columns();
        stones = new byte[emptyCount];
        Arrays.fill(stones, (byte) EMPTY);
        threats = new ThreatSets(emptyCount);
        patterns = new PatternMap(lines, threats, emptyCount, hasFouls(BLACK));
    }

    /** The game as it stands. Its moves can be undone. */
    public static Position of(GameView game) {
        Position position = new Position(game.rules());
        for (Point stone : game.stones()) {
            position.giveTurnTo(game.get(stone));
            position.play(position.cell(stone));
        }
        position.giveTurnTo(game.toMove());
        return position;
    }

    private void giveTurnTo(Stone side) {
        if (stoneOf(toMove) != side) {
            pass();
        }
    }

    public static int sideOf(Stone stone) {
        return stone == Stone.BLACK ? BLACK : WHITE;
    }

    public static int opponent(int side) {
        return side ^ 1;
    }

    public static Stone stoneOf(int side) {
        return side == BLACK ? Stone.BLACK : Stone.WHITE;
    }

    public Rules rules() {
        return rules;
    }

    public int cellCount() {
        return stones.length;
    }

    public int cell(Point point) {
        return point.row() * rules.columns() + point.column();
    }

    public Point point(int cell) {
        return new Point(cell / rules.columns(), cell % rules.columns());
    }

    public int toMove() {
        return toMove;
    }

    /** {@link #BLACK}, {@link #WHITE} or {@link #EMPTY}. */
    public int stoneAt(int cell) {
        return stones[cell];
    }

    public int emptyCount() {
        return emptyCount;
    }

    /** A Zobrist hash of the stones and the side to move, the same in every run. */
    public long key() {
        return key;
    }

    /** The {@link #key} that a move would lead to, for a look in a table before paying for the move. */
    public long keyAfter(int cell) {
        return key ^ STONE_KEYS[2 * cell + toMove] ^ WHITE_TO_MOVE_KEY;
    }

    /** Puts a stone of the side to move on an empty cell. */
    public void play(int cell) {
        int threatMark = pushHistory(cell);
        stones[cell] = (byte) toMove;
        toggleStone(cell);
        emptyCount--;
        patterns.update(lines, cell);
        threats.apply(threatMark);
        switchSides();
    }

    /** Hands the move to the other side. */
    public void pass() {
        pushHistory(NO_CELL);
        switchSides();
    }

    /** Takes back the last stone or pass. */
    public void undo() {
        threats.revert(history[--historySize]);
        patterns.revert(history[--historySize]);
        int cell = history[--historySize];
        switchSides();
        if (cell != NO_CELL) {
            stones[cell] = EMPTY;
            toggleStone(cell);
            emptyCount++;
        }
    }

    /** The patterns and the journal of their changes, from which an evaluator updates its sums. */
    public PatternMap patterns() {
        return patterns;
    }

    /** The side's four packed {@link Shape}s at the cell. */
    public int shapesAt(int cell, int side) {
        return patterns.shapesAt(cell, side);
    }

    /** The {@link ThreatLevel} that the side's stone would make on the cell; {@code NONE} if it is taken. */
    public int threatAt(int cell, int side) {
        return Pattern.threat(patterns.patternAt(cell, side));
    }

    /** How many cells have exactly this {@link ThreatLevel} for the side. */
    public int threatCount(int side, int threat) {
        return threats.count(side, threat);
    }

    /** The lowest cell, not below {@code from}, with exactly this threat for the side, or {@link #NO_CELL}. */
    public int nextThreat(int side, int threat, int from) {
        return threats.next(side, threat, from);
    }

    /** Bit {@code t} is set if some cell has {@link ThreatLevel} {@code t} for the side. */
    public int threatsPresent(int side) {
        return threats.present(side);
    }

    /** Adds the cells at which the side has this {@link ThreatLevel} or a greater one. */
    public void addThreats(int side, int least, CellSet cells) {
        threats.addAtLeast(side, least, cells);
    }

    /**
     * Adds the cells at which an opposing stone would bring the side's threat at this cell below {@code least}, which
     * is {@link ThreatLevel#FOUR_THREE} or {@link ThreatLevel#OPEN_FOUR}. The cell itself is one of them.
     */
    public void addSpoilers(int cell, int side, int least, CellSet cells) {
        int before = shapesAt(cell, side);
        cells.add(cell);
        for (int direction = 0; direction < Shape.DIRECTIONS; direction++) {
            if (Shape.along(direction, before) < Shape.OPEN_THREE) {
                continue;
            }
            long line = lines.line(cell, direction);
            int place = lines.place(cell, direction);
            for (int others = lines.vacanciesNear(line, place) ^ 1 << place; others != 0; others &= others - 1) {
                int other = Integer.numberOfTrailingZeros(others);
                int shape = lines.shapeAfter(line, place, side, other, opponent(side));
                if (ThreatLevel.of(Shape.with(direction, shape, before), false) < least) {
                    cells.add(cell + (other - place) * lines.step(direction));
                }
            }
        }
    }

    /**
     * Whether the side's stone on this empty cell would raise some other point's threat to {@code least} or more, along
     * a line on which it makes an open two or a closed three.
     */
    public boolean raisesThreat(int cell, int side, int least) {
        for (int direction = 0; direction < Shape.DIRECTIONS; direction++) {
            int made = Shape.along(direction, shapesAt(cell, side));
            if (made < Shape.OPEN_TWO || made > Shape.THREE) {
                continue;
            }
            long line = lines.line(cell, direction);
            int place = lines.place(cell, direction);
            for (int others = lines.vacanciesNear(line, place) ^ 1 << place; others != 0; others &= others - 1) {
                int other = Integer.numberOfTrailingZeros(others);
                int before = shapesAt(cell + (other - place) * lines.step(direction), side);
                int after = Shape.with(direction, lines.shapeAfter(line, other, side, place, side), before);
                if (after != before && ThreatLevel.of(after, false) >= least) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A winning point that the side's stone on this empty cell would make, or {@link #NO_CELL}. */
    public int winningPointAfter(int cell, int side) {
        for (int direction = 0; direction < Shape.DIRECTIONS; direction++) {
            if (Shape.along(direction, shapesAt(cell, side)) < Shape.FOUR) {
                continue;
            }
            long line = lines.line(cell, direction);
            int place = lines.place(cell, direction);
            for (int others = lines.vacanciesNear(line, place) ^ 1 << place; others != 0; others &= others - 1) {
                int other = Integer.numberOfTrailingZeros(others);
                if (lines.shapeAfter(line, other, side, place, side) == Shape.WIN) {
                    return cell + (other - place) * lines.step(direction);
                }
            }
        }
        return NO_CELL;
    }

    /** How many empty cells would win at once for the side. */
    public int winningPointCount(int side) {
        return threatCount(side, ThreatLevel.WIN);
    }

    /** The lowest cell that would win at once for the side, or {@link #NO_CELL}. */
    public int winningPoint(int side) {
        return nextThreat(side, ThreatLevel.WIN, 0);
    }

    /** The same as {@link Rules#hasFouls}, but read from a field, since the search asks at every node. */
    public boolean hasFouls(int side) {
        return blackHasFouls && side == BLACK;
    }

    /** Whether Renju forbids this empty cell to the side to move. */
    public boolean isForbidden(int cell) {
        return isForbidden(cell, toMove);
    }

    /** Whether Renju would forbid this empty cell to the side if it were to move. */
    public boolean isForbidden(int cell, int side) {
        return hasFouls(side) && Fouls.isFoul(lines, cell, shapesAt(cell, BLACK));
    }

    private void toggleStone(int cell) {
        lines.toggle(cell, toMove);
        key ^= STONE_KEYS[2 * cell + toMove];
    }

    private void switchSides() {
        toMove = opponent(toMove);
        key ^= WHITE_TO_MOVE_KEY;
    }

    /** Records what undoing the move needs, and returns the threats' mark. */
    private int pushHistory(int move) {
        if (historySize + INTS_PER_MOVE > history.length) {
            history = Arrays.copyOf(history, 2 * history.length);
        }
        int threatMark = threats.prepare(lines.mostChanges());
        history[historySize++] = move;
        history[historySize++] = patterns.changeCount();
        history[historySize++] = threatMark;
        return threatMark;
    }
}
