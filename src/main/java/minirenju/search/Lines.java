package minirenju.search;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.WHITE;
import static minirenju.search.Shape.DIRECTIONS;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import minirenju.board.Direction;
import minirenju.board.Stone;
import minirenju.rules.Rules;

/**
 * The stones as bits, one long for every row, column and diagonal: Black's in the low half and White's in the high. A
 * place that is off the board has both bits set, so each side reads it as an opposing stone.
 *
 * <pre>
 * the line      . X X O .      place 0 is the lowest bit, so the bits read from the right
 * White's half  111...11 01000
 * Black's half  111...11 00110
 *               off board
 * </pre>
 *
 * <p>The places within reach of a point, cut from both halves and put side by side, index a table of its shapes.
 */
public final class Lines {
    private static final int HALF = Integer.SIZE;
    private static final int LINES_PER_DIRECTION = 2 * Rules.MAX_SIDE;

    /** A longer reach would need a table of 64 MB or more, so its shapes are worked out each time. */
    private static final int MAX_TABLE_REACH = 5;

    /** Both sides' shapes by the stones within reach, filled on first use. Threads that race write the same values. */
    private static final Map<String, byte[]> TABLES = new ConcurrentHashMap<>();

    private final int runLength;
    private final boolean blackIsExact;
    private final boolean whiteIsExact;
    private final boolean blackHasFouls;

    /** How far along a line a stone can change a shape. */
    private final int reach;

    /** Selects the places within reach from both halves of a line, once rotated to bit 0. It is 0 without a table. */
    private final long nearMask;

    /** Multiplying the selected places by this copies Black's to just above White's, which makes a table index. */
    private final long gather;

    private final byte[] table;
    private final int[] steps = new int[DIRECTIONS];
    private final long[] bits = new long[DIRECTIONS * LINES_PER_DIRECTION];

    /** For each cell and direction, its line times {@link #HALF} plus its place on that line. */
    private final char[] addresses;

    public Lines(Rules rules) {
        runLength = rules.runLength();
        blackIsExact = !rules.overlineWins(Stone.BLACK);
        whiteIsExact = !rules.overlineWins(Stone.WHITE);
        blackHasFouls = rules.hasFouls(Stone.BLACK);
        reach = blackIsExact ? runLength : runLength - 1;
        int places = reach <= MAX_TABLE_REACH ? 2 * reach + 1 : 0;
        nearMask = ((1L << places) - 1) * (1L << HALF | 1);
        gather = 1L << (HALF + places) | 1;
        table = TABLES.computeIfAbsent(rules.variant().name() + runLength, game -> new byte[1 << (2 * places)]);
        addresses = new char[rules.rows() * rules.columns() * DIRECTIONS];
        Arrays.fill(bits, -1L);
        for (Direction direction : Direction.ALL) {
            layOut(rules, direction);
        }
    }

    /** The most cells whose shapes one stone can change, its own cell included. */
    int mostChanges() {
        return 1 + 2 * reach * DIRECTIONS;
    }

    /** The difference between neighbouring cells in the direction. */
    int step(int direction) {
        return steps[direction];
    }

    public long line(int cell, int direction) {
        return bits[addresses[cell * DIRECTIONS + direction] / HALF];
    }

    public int place(int cell, int direction) {
        return addresses[cell * DIRECTIONS + direction] % HALF;
    }

    /** Puts the side's stone on the cell, or takes it off. */
    public void toggle(int cell, int side) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int address = addresses[cell * DIRECTIONS + direction];
            bits[address / HALF] ^= 1L << (side * HALF + address % HALF);
        }
    }

    /** A bit for each empty place on the line. */
    public static int vacancies(long line) {
        return ~(int) (line | line >>> HALF);
    }

    /** A bit for each empty place within reach of the given one. */
    int vacanciesNear(long line, int place) {
        return vacancies(line) & (int) (-1L << Math.max(0, place - reach) & ~(-2L << (place + reach)));
    }

    /** What a stone on the empty place would make: Black's shape in the low four bits, and White's in the next. */
    int shapePair(long line, int place) {
        if (nearMask == 0) {
            return compute(line, place);
        }
        // Rotating brings in the top bits of the other half, which are off the board as they should be.
        long near = Long.rotateRight(line, place - reach) & nearMask;
        int index = (int) ((near * gather) >>> HALF);
        int pair = table[index];
        if (pair == 0) {
            pair = compute(line, place);
            table[index] = (byte) pair;
        }
        return pair & 0xFF;
    }

    /** What the side's stone on the empty place would make, once another stone has been put on the line. */
    int shapeAfter(long line, int place, int side, int stonePlace, int stoneSide) {
        return (shapePair(line | 1L << (stoneSide * HALF + stonePlace), place) >>> (Shape.BITS * side)) & Shape.MASK;
    }

    /** The side's four shapes at an empty cell. */
    public int shapes(int cell, int side) {
        int shapes = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int pair = shapePair(line(cell, direction), place(cell, direction));
            shapes |= ((pair >>> (Shape.BITS * side)) & Shape.MASK) << (Shape.BITS * direction);
        }
        return shapes;
    }

    /** The side's {@link Pattern} at an empty cell. */
    public int pattern(int cell, int side) {
        return Pattern.of(shapes(cell, side), blackHasFouls && side == BLACK);
    }

    /** Whether Renju would forbid the empty cell to Black. */
    public boolean isFoul(int cell) {
        return Fouls.isFoul(this, cell, shapes(cell, BLACK));
    }

    private int compute(long line, int place) {
        long black = line & 0xFFFF_FFFFL;
        long white = line >>> HALF;
        long stone = 1L << place;
        return Shape.of((black & ~white) | stone, white, place, runLength, blackIsExact)
                | Shape.of((white & ~black) | stone, black, place, runLength, whiteIsExact) << Shape.BITS;
    }

    private void layOut(Rules rules, Direction direction) {
        int index = Direction.ALL.indexOf(direction);
        steps[index] = direction.rowStep() * rules.columns() + direction.columnStep();
        for (int cell = 0; cell < rules.rows() * rules.columns(); cell++) {
            int row = cell / rules.columns();
            int column = cell % rules.columns();
            boolean level = direction == Direction.LEVEL;
            int across = level ? row : Math.floorMod(column - row * direction.columnStep(), LINES_PER_DIRECTION);
            int line = index * LINES_PER_DIRECTION + across;
            int place = level ? column : row;
            addresses[cell * DIRECTIONS + index] = (char) (line * HALF + place);
            bits[line] &= ~(1L << (BLACK * HALF + place) | 1L << (WHITE * HALF + place));
        }
    }
}
