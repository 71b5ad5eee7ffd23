package minirenju.search;

/**
 * What a stone on an empty point would make along one line, from least to most. The names are those of five in a row;
 * for any other length a "four" is one stone short of a win, a "three" two short, and so on. In the diagrams {@code *}
 * is the new stone and {@code o} an opposing stone or the edge.
 *
 * <p>A point's four shapes for one side are packed into an int, four bits for each direction.
 */
public final class Shape {
    /** A run that is too long to win. */
    public static final int OVERLINE = 0;
    /** No room for a winning run: {@code o.*x.o}. */
    public static final int DEAD = 1;
    /** Four or more stones short of a win, and blocked on one side: {@code o*....}. */
    public static final int ONE = 2;
    /** {@code o.*....} */
    public static final int OPEN_ONE = 3;
    /** {@code ...*....} */
    public static final int WIDE_ONE = 4;
    /** {@code ox*...} */
    public static final int TWO = 5;
    /** One way to an open four: {@code .x..*.}. */
    public static final int OPEN_TWO = 6;
    /** {@code ..x.*..} */
    public static final int WIDE_TWO = 7;
    /** {@code ...x*...} */
    public static final int WIDEST_TWO = 8;
    /** {@code oxx*..} */
    public static final int THREE = 9;
    /** One more stone can make two winning points: {@code .xx.*.}. */
    public static final int OPEN_THREE = 10;
    /** {@code ..xx*..} */
    public static final int WIDE_THREE = 11;
    /** One winning point: {@code oxxx*.}. */
    public static final int FOUR = 12;
    /** A winning point at each end: {@code .xxx*.}. */
    public static final int OPEN_FOUR = 13;
    /** Two winning points in any other way: {@code x.x*x.x}. */
    public static final int DOUBLE_FOUR = 14;

    public static final int WIN = 15;

    public static final int COUNT = 16;
    public static final int DIRECTIONS = 4;

    static final int BITS = 4;
    static final int MASK = COUNT - 1;

    private Shape() {}

    /** One direction's shape out of a point's four. */
    public static int along(int direction, int shapes) {
        return (shapes >>> (BITS * direction)) & MASK;
    }

    /** A point's four shapes with one direction's replaced. */
    public static int with(int direction, int shape, int shapes) {
        return (shapes & ~(MASK << (BITS * direction))) | shape << (BITS * direction);
    }

    /** How many of a point's four shapes lie in the range, both ends included. */
    public static int count(int shapes, int least, int most) {
        int count = 0;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int shape = along(direction, shapes);
            count += shape >= least && shape <= most ? 1 : 0;
        }
        return count;
    }

    /**
     * Works out a shape from the live windows through the new stone that miss the fewest stones.
     *
     * @param own a bit for each of the side's stones on the line, the new one included
     * @param blocked a bit for each opposing stone and each place past the end of the line
     * @param exact whether a longer run fails to win
     */
    static int of(long own, long blocked, int place, int runLength, boolean exact) {
        long starts = 0;
        long gaps = 0;
        int fewest = runLength;
        for (int start = Math.max(0, place - runLength + 1); start <= place; start++) {
            long window = window(start, runLength);
            long flanks = (window << 1 | window >>> 1) & ~window;
            int missing = Long.bitCount(window & ~own);
            if ((window & blocked) != 0 || (exact && (flanks & own) != 0) || missing > fewest) {
                continue;
            }
            starts = (missing < fewest ? 0 : starts) | 1L << start;
            gaps = (missing < fewest ? 0 : gaps) | (window & ~own);
            fewest = missing;
        }
        if (starts == 0) {
            return runThrough(own, place) > runLength ? OVERLINE : DEAD;
        }
        return switch (fewest) {
            case 0 -> WIN;
            case 1 -> four(gaps, runLength);
            case 2 -> Math.min(THREE + forks(starts, own, runLength), WIDE_THREE);
            case 3 -> Math.min(TWO + forks(starts, own, runLength), WIDEST_TWO);
            default -> Math.min(ONE + (forks(starts, own, runLength) + 1) / 2, WIDE_ONE);
        };
    }

    private static int four(long winningPoints, int runLength) {
        long first = Long.lowestOneBit(winningPoints);
        if (winningPoints == first) {
            return FOUR;
        }
        return winningPoints == (first | first << runLength) ? OPEN_FOUR : DOUBLE_FOUR;
    }

    /** Counts the pairs of windows that share all their gaps but one each. Filling those makes two winning points. */
    private static int forks(long starts, long own, int runLength) {
        int forks = 0;
        for (long firsts = starts; firsts != 0; firsts &= firsts - 1) {
            long first = window(Long.numberOfTrailingZeros(firsts), runLength);
            for (long seconds = firsts & (firsts - 1); seconds != 0; seconds &= seconds - 1) {
                long second = window(Long.numberOfTrailingZeros(seconds), runLength);
                forks += Long.bitCount((first ^ second) & ~own) == 2 ? 1 : 0;
            }
        }
        return forks;
    }

    private static long window(int start, int runLength) {
        return ((1L << runLength) - 1) << start;
    }

    private static int runThrough(long own, int place) {
        return Long.numberOfTrailingZeros(~(own >>> place)) + Long.numberOfLeadingZeros(~(own << (63 - place))) - 1;
    }
}
