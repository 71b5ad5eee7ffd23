package minirenju.search.solver;

import static minirenju.search.Shape.DIRECTIONS;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import minirenju.board.Direction;
import minirenju.rules.Rules;

/**
 * Where the windows of a board lie. A set of windows is a few longs. They are numbered along each line, and no line is
 * split between two longs, so the windows through a cell in one direction are a run of bits in one word:
 *
 * <pre>
 * a row, K = 4    . . . . * . . .
 * window 0        - - - -
 * window 1          - - - -           the windows through *: 11110
 *   ...
 * window 4                - - - -
 * </pre>
 */
final class Geometry {
    /** Cached by board size and run length, since building one can cost more than a small search. */
    private static final Map<Integer, Geometry> KNOWN = new ConcurrentHashMap<>();

    final int runLength;
    final int words;

    /** By window. */
    final int[] firstCell;

    final byte[] direction;

    /** By direction, the difference between neighbouring cells. */
    final int[] step = new int[DIRECTIONS];

    /** By cell and direction, the windows through the cell: their word, and their bits in it. */
    final int[] wordThrough;

    final long[] bitsThrough;

    /** For each rotation and reflection of the board, where it sends each cell. */
    final int[][] images;

    private final int rows;
    private final int columns;
    private int count;

    private Geometry(Rules rules) {
        rows = rules.rows();
        columns = rules.columns();
        runLength = rules.runLength();
        // Twice the most windows there can be: bits are skipped at the end of a word, but always fewer than half.
        firstCell = new int[2 * DIRECTIONS * rows * columns];
        direction = new byte[firstCell.length];
        wordThrough = new int[DIRECTIONS * rows * columns];
        bitsThrough = new long[wordThrough.length];
        for (int index = 0; index < DIRECTIONS; index++) {
            Direction way = Direction.ALL.get(index);
            step[index] = way.rowStep() * columns + way.columnStep();
            for (int cell = 0; cell < rows * columns; cell++) {
                if (!isOnBoard(cell, way, -1)) {
                    addLine(cell, way, index);
                }
            }
        }
        words = Math.max(1, (count + Long.SIZE - 1) / Long.SIZE);
        images = Symmetry.imagesOf(rows, columns);
    }

    static Geometry of(Rules rules) {
        int size = (rules.rows() << Byte.SIZE | rules.columns()) << Byte.SIZE | rules.runLength();
        return KNOWN.computeIfAbsent(size, key -> new Geometry(rules));
    }

    private void addLine(int start, Direction way, int index) {
        int windows = 0;
        while (isOnBoard(start, way, windows + runLength - 1)) {
            windows++;
        }
        if (count % Long.SIZE + windows > Long.SIZE) {
            count += Long.SIZE - count % Long.SIZE;
        }
        for (int along = 0; along < windows; along++, count++) {
            firstCell[count] = start + along * step[index];
            direction[count] = (byte) index;
            for (int offset = 0; offset < runLength; offset++) {
                int at = (firstCell[count] + offset * step[index]) * DIRECTIONS + index;
                wordThrough[at] = count / Long.SIZE;
                bitsThrough[at] |= 1L << count;
            }
        }
    }

    private boolean isOnBoard(int cell, Direction way, int steps) {
        int row = cell / columns + steps * way.rowStep();
        int column = cell % columns + steps * way.columnStep();
        return row >= 0 && row < rows && column >= 0 && column < columns;
    }
}
