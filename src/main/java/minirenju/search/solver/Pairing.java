package minirenju.search.solver;

import minirenju.search.Budget;

/**
 * Looks for pairs of vacant points, no two sharing a point, such that every window holds a whole pair. The defender
 * then answers each stone with its partner, and no window is ever filled. Sets of points are bits in a long.
 */
final class Pairing {
    /** The most pairs to try. Past this, searching the position is cheaper than looking further for a pairing. */
    private static final int MOST_STEPS = 30;

    private final Budget budget;
    private final Matching matching = new Matching();

    /** More windows than this are seldom paired in so few steps. Long ones are easier, since they hold more pairs. */
    private final int mostWindows;

    /** The windows that have no pair yet, without the points already used. Each level of recursion appends a list. */
    private final long[] unpaired;

    private int stepsLeft;
    private long paired;

    Pairing(int runLength, Budget budget) {
        this.budget = budget;
        mostWindows = runLength > 4 ? 40 : 20;
        unpaired = new long[mostWindows * (MOST_STEPS + 1)];
    }

    /** The points of a pairing for one or more windows, or 0 if none is found soon. */
    long find(long[] windows, int start, int end) {
        paired = matching.find(windows, start, end);
        if (paired == 0 && end - start <= mostWindows) {
            System.arraycopy(windows, start, unpaired, 0, end - start);
            stepsLeft = MOST_STEPS;
            if (!hasEnoughPoints(end - start) || !pairUp(0, end - start)) {
                return 0;
            }
        }
        return paired;
    }

    /** A quick test: windows that share at most one point need a pair each, so there must be two points for each. */
    private boolean hasEnoughPoints(int count) {
        long points = 0;
        int separate = 0;
        for (int i = 0; i < count; i++) {
            long window = unpaired[i];
            points |= window;
            int other = separate;
            while (other > 0 && Long.bitCount(unpaired[count + other - 1] & window) < 2) {
                other--;
            }
            if (other == 0) {
                unpaired[count + separate++] = window;
            }
        }
        return 2 * separate <= Long.bitCount(points);
    }

    /** Tries each pair in the window with the fewest points left, first those that other lines need least. */
    private boolean pairUp(int start, int end) {
        if (start == end) {
            return true;
        }
        long tightest = unpaired[start];
        for (int i = start + 1; i < end; i++) {
            if (Long.bitCount(unpaired[i]) < Long.bitCount(tightest)) {
                tightest = unpaired[i];
            }
        }
        for (long firsts = tightest; Long.bitCount(firsts) > 1 && stepsLeft > 0; ) {
            long first = leastWanted(firsts, tightest, start, end);
            firsts &= ~first;
            for (long seconds = firsts; seconds != 0 && stepsLeft > 0; ) {
                long second = leastWanted(seconds, tightest, start, end);
                seconds &= ~second;
                int next = listUncovered(first | second, start, end);
                if (next >= 0 && pairUp(end, next)) {
                    paired |= first | second;
                    return true;
                }
            }
        }
        return false;
    }

    private long leastWanted(long points, long window, int start, int end) {
        long best = points;
        int fewest = Integer.MAX_VALUE;
        for (long rest = Long.bitCount(points) > 1 ? points : 0; rest != 0; rest &= rest - 1) {
            long point = Long.lowestOneBit(rest);
            int wanted = 0;
            for (int i = start; i < end; i++) {
                if ((unpaired[i] & point) != 0) {
                    wanted += Long.bitCount(unpaired[i] & window) > 1 ? -1 : 1;
                }
            }
            if (wanted < fewest) {
                fewest = wanted;
                best = point;
            }
        }
        return best;
    }

    /** Lists the windows without this pair. Returns the list's end, or -1 if one has no two points left. */
    private int listUncovered(long pair, int start, int end) {
        stepsLeft--;
        budget.spendNode();
        int next = end;
        for (int i = start; i < end; i++) {
            if ((unpaired[i] & pair) != pair) {
                long rest = unpaired[i] & ~pair;
                if (Long.bitCount(rest) < 2) {
                    return -1;
                }
                unpaired[next++] = rest;
            }
        }
        return next;
    }
}
