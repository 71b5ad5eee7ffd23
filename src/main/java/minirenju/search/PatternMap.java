package minirenju.search;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.WHITE;

import java.util.Arrays;

/**
 * Every cell's {@link Shape}s and {@link Pattern}s, with a journal of their changes. Both come in pairs: Black's in the
 * low half of an int, and White's in the high.
 *
 * <pre>
 *            31              16 15              0
 * shapes     [ d3  d2  d1  d0 ][ d3  d2  d1  d0 ]    four bits for each direction
 * patterns   [ code    threat ][ code    threat ]
 *                  White               Black
 * </pre>
 */
public final class PatternMap {
    private static final int HALF = Character.SIZE;
    private static final int ALL_DEAD = Shape.DEAD * 0x1111_1111;
    private static final int NO_THREATS = pair(ThreatLevel.NONE, ThreatLevel.NONE);

    private final boolean blackHasFouls;
    private final ThreatSets threats;

    /** For each cell, {@code [ patterns | shapes ]}. */
    private final long[] states;

    /** Two longs for each change: the cell's old state, and {@code [ its new patterns | the cell ]}. */
    private long[] journal = new long[0];

    private int changeCount;

    /** The empty board, with an empty journal. */
    PatternMap(Lines lines, ThreatSets threats, int cellCount, boolean blackHasFouls) {
        this.blackHasFouls = blackHasFouls;
        this.threats = threats;
        states = new long[cellCount];
        Arrays.fill(states, (long) NO_THREATS << Integer.SIZE);
        makeRoom(cellCount);
        int mark = threats.prepare(cellCount);
        for (int cell = 0; cell < cellCount; cell++) {
            changeShapes(0, cell, 0, pair(lines.shapes(cell, BLACK), lines.shapes(cell, WHITE)));
            threats.logChange(cell, NO_THREATS, high(states[cell]));
        }
        threats.apply(mark);
    }

    /** One side's half of a pair. */
    public static int half(int side, int pair) {
        return (char) (pair >>> (HALF * side));
    }

    /** The side's {@link Pattern} at the cell. Under a stone, every shape is dead. */
    public int patternAt(int cell, int side) {
        return half(side, patternsAt(cell));
    }

    /** Both sides' patterns at the cell, as a pair. */
    public int patternsAt(int cell) {
        return high(states[cell]);
    }

    /** How many changes to single cells lead from the empty board to this one. */
    public int changeCount() {
        return changeCount;
    }

    public int cellOf(int change) {
        return (int) journal[2 * change + 1];
    }

    public int patternsBefore(int change) {
        return high(journal[2 * change]);
    }

    public int patternsAfter(int change) {
        return high(journal[2 * change + 1]);
    }

    int shapesAt(int cell, int side) {
        return half(side, (int) states[cell]);
    }

    /** Updates the cells that a new stone affects. The stone must already be on the lines. */
    void update(Lines lines, int stone) {
        makeRoom(lines.mostChanges());
        int count = changeShapes(changeCount, stone, 0, ALL_DEAD);
        for (int direction = 0; direction < Shape.DIRECTIONS; direction++) {
            count = updateLine(count, lines, stone, direction);
        }
        for (int change = changeCount; change < count; change++) {
            threats.logChange(cellOf(change), patternsBefore(change), patternsAfter(change));
        }
        changeCount = count;
    }

    /** Takes back the last move's changes, given the {@link #changeCount} before it. It can undo only one move. */
    void revert(int mark) {
        for (int change = mark; change < changeCount; change++) {
            states[cellOf(change)] = journal[2 * change];
        }
        changeCount = mark;
    }

    private int updateLine(int count, Lines lines, int stone, int direction) {
        long line = lines.line(stone, direction);
        int stonePlace = lines.place(stone, direction);
        int step = lines.step(direction);
        int first = stone - stonePlace * step;
        int unit = 1 << (Shape.BITS * direction);
        int otherDirections = ~(pair(Shape.MASK, Shape.MASK) * unit);
        for (int places = lines.vacanciesNear(line, stonePlace); places != 0; places &= places - 1) {
            int place = Integer.numberOfTrailingZeros(places);
            int both = lines.shapePair(line, place);
            count = changeShapes(
                    count, first + place * step, otherDirections, pair(both & Shape.MASK, both >>> Shape.BITS) * unit);
        }
        return count;
    }

    /**
     * Keeps the {@code kept} bits of the cell's shapes and sets the {@code fresh} ones. Returns the new length of the
     * journal: {@code count + 1} if the shapes changed, and otherwise {@code count}.
     */
    private int changeShapes(int count, int cell, int kept, int fresh) {
        long old = states[cell];
        int shapes = ((int) old & kept) | fresh;
        int black = Pattern.of(half(BLACK, shapes), blackHasFouls);
        long patterns = (long) pair(black, Pattern.of(half(WHITE, shapes), false)) << Integer.SIZE;
        states[cell] = patterns | Integer.toUnsignedLong(shapes);
        journal[2 * count] = old;
        journal[2 * count + 1] = patterns | cell;
        return count + (Integer.signum((int) old ^ shapes) & 1); // A branch here would often be mispredicted.
    }

    private void makeRoom(int changes) {
        if (2 * (changeCount + changes) > journal.length) {
            journal = Arrays.copyOf(journal, 4 * (changeCount + changes));
        }
    }

    private static int high(long word) {
        return (int) (word >>> Integer.SIZE);
    }

    private static int pair(int black, int white) {
        return black | white << HALF;
    }
}
