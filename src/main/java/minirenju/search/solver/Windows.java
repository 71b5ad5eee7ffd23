package minirenju.search.solver;

import java.util.Arrays;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.rules.Rules;
import minirenju.search.Position;

/** Every window of the board and the stones in it, kept up to date move by move. Numbered direction by direction. */
final class Windows {
    private static final int OFFSET_BITS = 5;
    private static final int OFFSET_MASK = (1 << OFFSET_BITS) - 1;

    private final int length;
    private final int[] firstCell;
    private final int[] step;
    private final Direction[] direction;

    /** For each cell, the windows through it, each packed with the cell's offset in it. */
    private final int[][] through;

    /** For each side and window, a bit for each offset where the side has a stone. */
    private final int[][] stones;

    /** For each side, a bit for each window that is live for it. */
    private final long[][] live;

    private final long[] keys;
    private int count;
    private long key;

    /** The windows of the position's board, without its stones. */
    Windows(Position position) {
        Rules rules = position.rules();
        int most = Direction.ALL.size() * position.cellCount();
        length = rules.runLength();
        firstCell = new int[most];
        step = new int[most];
        direction = new Direction[most];
        through = new int[position.cellCount()][0];
        for (Direction way : Direction.ALL) {
            for (int index = 0; index < rules.rows() * rules.columns(); index++) {
                Point first = new Point(index / rules.columns(), index % rules.columns());
                Point last = first.step(way, length - 1);
                if (last.row() < rules.rows() && last.column() >= 0 && last.column() < rules.columns()) {
                    add(position.cell(first), way, way.rowStep() * rules.columns() + way.columnStep());
                }
            }
        }
        stones = new int[2][count];
        live = new long[2][count / Long.SIZE + 1];
        keys = new long[count];
        for (int window = 0; window < count; window++) {
            live[0][window >> 6] |= 1L << window;
            live[1][window >> 6] |= 1L << window;
            rekey(window);
        }
    }

    private void add(int first, Direction way, int cellStep) {
        firstCell[count] = first;
        step[count] = cellStep;
        direction[count] = way;
        for (int offset = 0; offset < length; offset++) {
            int cell = first + offset * cellStep;
            through[cell] = Arrays.copyOf(through[cell], through[cell].length + 1);
            through[cell][through[cell].length - 1] = count << OFFSET_BITS | offset;
        }
        count++;
    }

    /** Puts the side's stone on the cell, or takes it off again. */
    void toggle(int cell, int side) {
        int[] own = stones[side];
        long[] liveForOpponent = live[side ^ 1];
        for (int place : through[cell]) {
            int window = place >> OFFSET_BITS;
            int before = own[window];
            int after = before ^ (1 << (place & OFFSET_MASK));
            own[window] = after;
            if (before == 0 || after == 0) {
                liveForOpponent[window >> 6] ^= 1L << window;
            }
            rekey(window);
        }
    }

    /** A hash of the live windows alone. Stones that lie in none do not affect it. */
    long key() {
        return key;
    }

    long keyAfter(int cell, int side) {
        long result = key;
        for (int place : through[cell]) {
            int window = place >> OFFSET_BITS;
            result ^= keys[window];
            if (stones[side ^ 1][window] == 0) {
                result ^= keyOf(window, side, stones[side][window] | (1 << (place & OFFSET_MASK)));
            }
        }
        return result;
    }

    int count() {
        return count;
    }

    /** The first window from this one on that is live for the side, or -1. */
    int nextLive(int side, int from) {
        long[] bits = live[side];
        int word = from >> 6;
        long rest = bits[word] & (-1L << from);
        while (rest == 0) {
            if (++word == bits.length) {
                return -1;
            }
            rest = bits[word];
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(rest);
    }

    /** The vacant points of a window that is live for the side, a bit for each offset. */
    int vacancies(int window, int side) {
        return ~stones[side][window] & ((1 << length) - 1);
    }

    /** The cell at the lowest of these offsets. */
    int cellAt(int window, int offsets) {
        return firstCell[window] + Integer.numberOfTrailingZeros(offsets) * step[window];
    }

    /**
     * The offsets in one window that a later one on the same line covers too, as do all the windows between them. Both
     * must pass through a common cell. If they run in different directions, none.
     */
    int overlap(int window, int later) {
        if (direction[window] != direction[later]) {
            return 0;
        }
        int shift = (firstCell[later] - firstCell[window]) / step[window];
        return (1 << length) - (1 << shift);
    }

    private void rekey(int window) {
        int black = stones[0][window];
        int white = stones[1][window];
        long updated = white == 0 ? keyOf(window, 0, black) : black == 0 ? keyOf(window, 1, white) : 0;
        key ^= keys[window] ^ updated;
        keys[window] = updated;
    }

    private static long keyOf(int window, int side, int offsets) {
        return Hash.of((long) (2 * window + side + 1) << Integer.SIZE | offsets);
    }
}
