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

    // The parts of a change in the journal.
    private static final int CELL = 0;
    private static final int OLD_SHAPES = 1;
    private static final int OLD_PATTERNS = 2;
    private static final int NEW_PATTERNS = 3;
    private static final int PARTS = 4;

    private final boolean blackHasFouls;
    private final int[] shapes;
    private final int[] patterns;
    private final ThreatSets threats;
    private int[] journal = new int[0];
    private int changeCount;

    /** The empty board, with an empty journal. */
    PatternMap(Lines lines, ThreatSets threats, int cellCount, boolean blackHasFouls) {
        this.blackHasFouls = blackHasFouls;
        this.threats = threats;
        shapes = new int[cellCount];
        patterns = new int[cellCount];
        Arrays.fill(patterns, pair(Threat.NONE, Threat.NONE));
        makeRoom(cellCount);
        int mark = threats.prepare(cellCount);
        for (int cell = 0; cell < cellCount; cell++) {
            change(cell, pair(lines.shapes(cell, BLACK), lines.shapes(cell, WHITE)));
        }
        threats.apply(mark);
        changeCount = 0;
    }

    /** One side's half of a pair. */
    public static int half(int side, int pair) {
        return (char) (pair >>> (HALF * side));
    }

    /** The side's {@link Pattern} at the cell. Under a stone, every shape is dead. */
    public int patternAt(int cell, int side) {
        return half(side, patterns[cell]);
    }

    /** How many changes to single cells lead from the empty board to this one. */
    public int changeCount() {
        return changeCount;
    }

    public int patternsBefore(int change) {
        return journal[change * PARTS + OLD_PATTERNS];
    }

    public int patternsAfter(int change) {
        return journal[change * PARTS + NEW_PATTERNS];
    }

    int shapesAt(int cell, int side) {
        return half(side, shapes[cell]);
    }

    /** Follows a stone that has just been put on the lines. */
    void update(Lines lines, int stone) {
        makeRoom(lines.mostChanges());
        change(stone, ALL_DEAD);
        for (int direction = 0; direction < Shape.DIRECTIONS; direction++) {
            updateLine(lines, stone, direction);
        }
    }

    /** Goes back to an earlier {@link #changeCount} of the same move. */
    void revert(int mark) {
        for (int at = mark * PARTS; at < changeCount * PARTS; at += PARTS) {
            int cell = journal[at + CELL];
            shapes[cell] = journal[at + OLD_SHAPES];
            patterns[cell] = journal[at + OLD_PATTERNS];
        }
        changeCount = mark;
    }

    private void updateLine(Lines lines, int stone, int direction) {
        long line = lines.line(stone, direction);
        int stonePlace = lines.place(stone, direction);
        int step = lines.step(direction);
        int shift = Shape.BITS * direction;
        int otherDirections = ~(pair(Shape.MASK, Shape.MASK) << shift);
        for (int places = lines.vacanciesNear(line, stonePlace); places != 0; places &= places - 1) {
            int place = Integer.numberOfTrailingZeros(places);
            int cell = stone + (place - stonePlace) * step;
            int both = lines.shapePair(line, place);
            change(cell, (shapes[cell] & otherDirections) | pair(both & Shape.MASK, both >>> Shape.BITS) << shift);
        }
    }

    private void change(int cell, int newShapes) {
        int black = Pattern.of(half(BLACK, newShapes), blackHasFouls);
        int white = Pattern.of(half(WHITE, newShapes), false);
        int oldShapes = shapes[cell];
        int oldPatterns = patterns[cell];
        int at = changeCount * PARTS;
        journal[at + CELL] = cell;
        journal[at + OLD_SHAPES] = oldShapes;
        journal[at + OLD_PATTERNS] = oldPatterns;
        journal[at + NEW_PATTERNS] = pair(black, white);
        changeCount += Integer.signum(oldShapes ^ newShapes) & 1; // Keeps a real change, without a branch.
        shapes[cell] = newShapes;
        patterns[cell] = pair(black, white);
        threats.note(cell, BLACK, Pattern.threat(half(BLACK, oldPatterns)), Pattern.threat(black));
        threats.note(cell, WHITE, Pattern.threat(half(WHITE, oldPatterns)), Pattern.threat(white));
    }

    private void makeRoom(int changes) {
        if ((changeCount + changes) * PARTS > journal.length) {
            journal = Arrays.copyOf(journal, 2 * (changeCount + changes) * PARTS);
        }
    }

    private static int pair(int black, int white) {
        return black | white << HALF;
    }
}
