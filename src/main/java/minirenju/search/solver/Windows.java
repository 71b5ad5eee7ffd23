package minirenju.search.solver;

import static minirenju.search.Shape.DIRECTIONS;

import minirenju.search.CellSet;
import minirenju.search.Lines;

/**
 * How many stones each side has in each window, counted for 64 windows at a time. A side has one set of windows for
 * each <em>level</em>, those that hold at least so many of its stones. A stone raises its windows a level:
 *
 * <pre>
 *                 before     its windows     after
 * at least 2      000100                     001100
 * at least 1      001110       111000        111110
 * at least 0      111111                     111111
 * </pre>
 */
final class Windows {
    private final Geometry geometry;
    private final Lines lines;
    private final int runLength;

    /** The number of levels: from 0 stones to a full window, and one more that is always empty. */
    private final int levels;

    /** By word, side and level. */
    private final long[] atLeast;

    /** The empty board. The caller must put each stone on the lines as well as here. */
    Windows(Geometry geometry, Lines lines) {
        this.geometry = geometry;
        this.lines = lines;
        runLength = geometry.runLength;
        levels = runLength + 2;
        atLeast = new long[geometry.words * 2 * levels];
        for (int at = 0; at < geometry.wordThrough.length; at++) {
            atLeast[indexOf(geometry.wordThrough[at], 0)] |= geometry.bitsThrough[at];
            atLeast[indexOf(geometry.wordThrough[at], 1)] |= geometry.bitsThrough[at];
        }
    }

    void put(int cell, int side) {
        for (int at = cell * DIRECTIONS; at < (cell + 1) * DIRECTIONS; at++) {
            int level = indexOf(geometry.wordThrough[at], side) + 1;
            for (long rising = geometry.bitsThrough[at]; rising != 0; level++) {
                long before = atLeast[level];
                atLeast[level] = before | rising;
                rising &= before;
            }
        }
    }

    void lift(int cell, int side) {
        for (int at = cell * DIRECTIONS; at < (cell + 1) * DIRECTIONS; at++) {
            int level = indexOf(geometry.wordThrough[at], side) + 1;
            for (long sinking = geometry.bitsThrough[at]; sinking != 0; level++) {
                long above = atLeast[level + 1];
                atLeast[level] &= above | ~sinking;
                sinking &= above;
            }
        }
    }

    Geometry geometry() {
        return geometry;
    }

    int words() {
        return geometry.words;
    }

    /** One word of the set of the side's live windows that miss at most so many stones. */
    long live(int side, int missing, int word) {
        return atLeast[indexOf(word, side) + Math.max(0, runLength - missing)] & ~atLeast[indexOf(word, side ^ 1) + 1];
    }

    int liveCount(int side, int missing) {
        int count = 0;
        for (int word = 0; word < geometry.words; word++) {
            count += Long.bitCount(live(side, missing, word));
        }
        return count;
    }

    /** The number of the lowest window in one word of a set. */
    static int lowest(int word, long windows) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(windows);
    }

    /** The window's vacant points, a bit for each offset from its first cell. */
    int vacancies(int window) {
        int cell = geometry.firstCell[window];
        int direction = geometry.direction[window];
        return (Lines.vacancies(lines.line(cell, direction)) >>> lines.place(cell, direction)) & ((1 << runLength) - 1);
    }

    /** The cell at the lowest of these offsets. */
    int cellAt(int window, int offsets) {
        return geometry.firstCell[window]
                + Integer.numberOfTrailingZeros(offsets) * geometry.step[geometry.direction[window]];
    }

    /** Adds the vacant points of the side's live windows that miss at most so many stones. */
    void addVacancies(int side, int missing, CellSet cells) {
        for (int word = 0; word < geometry.words; word++) {
            for (long set = live(side, missing, word); set != 0; set &= set - 1) {
                int window = lowest(word, set);
                for (int rest = vacancies(window); rest != 0; rest &= rest - 1) {
                    cells.add(cellAt(window, rest));
                }
            }
        }
    }

    /** How many windows of the set pass through the cell. */
    int countThrough(int cell, long[] set) {
        int count = 0;
        for (int at = cell * DIRECTIONS; at < (cell + 1) * DIRECTIONS; at++) {
            count += Long.bitCount(set[geometry.wordThrough[at]] & geometry.bitsThrough[at]);
        }
        return count;
    }

    /** The lowest of the set's windows through the cell, if there is any and all lie on one line. Otherwise -1. */
    int lowestOnOneLine(int cell, long[] set) {
        int lowest = -1;
        for (int at = cell * DIRECTIONS; at < (cell + 1) * DIRECTIONS; at++) {
            long through = set[geometry.wordThrough[at]] & geometry.bitsThrough[at];
            if (through != 0 && lowest >= 0) {
                return -1;
            }
            lowest = through == 0 ? lowest : lowest(geometry.wordThrough[at], through);
        }
        return lowest;
    }

    /** The points that all the set's windows through the cell share, as offsets in the lowest of them. */
    int overlap(int cell, long[] set, int lowest) {
        int at = cell * DIRECTIONS + geometry.direction[lowest];
        long fromLowest = (set[geometry.wordThrough[at]] & geometry.bitsThrough[at]) >>> lowest;
        return (1 << runLength) - (int) Long.highestOneBit(fromLowest);
    }

    private int indexOf(int word, int side) {
        return (2 * word + side) * levels;
    }
}
