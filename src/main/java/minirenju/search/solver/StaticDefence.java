package minirenju.search.solver;

import minirenju.search.Budget;

/**
 * Shows, without a search, that the attacker can never fill a window although it is to move. The arguments only need
 * the defender to be free to play anywhere, and none relies on the defender's threats.
 */
final class StaticDefence {
    /** With more live windows than this, no pairing is tried: their points would rarely fit in a long, or pair off. */
    private static final int MOST_WINDOWS = 128;

    private final int runLength;
    private final Windows windows;
    private final Pairing pairing;

    /** The attacker's windows as sets of vacant points, which are numbered afresh so that a set fits a long. */
    private final long[] targets = new long[MOST_WINDOWS];

    private final int[] numberOfCell;
    private final int[] cellOfNumber = new int[Long.SIZE];
    private int count;
    private int pointCount;

    /** The points that the defence needs. */
    private long used;

    StaticDefence(ProofBoard board, Budget budget) {
        windows = board.windows();
        runLength = board.rules().runLength();
        pairing = new Pairing(runLength, budget);
        numberOfCell = new int[board.cellCount()];
    }

    /**
     * Whether the defender can stop every window that the attacker could fill within the limit. If there is no limit
     * and the windows are few enough to list, the zone is set to the points that the defence uses.
     */
    boolean holds(int attacker, int limit, Zone zone) {
        if (!listTargets(attacker, limit)) {
            return isLow(wholePotential(attacker, limit));
        }
        used = 0;
        for (int start = 0; start < count; ) {
            int end = gatherGroup(start);
            if (!holdsGroup(start, end)) {
                return false;
            }
            start = end;
        }
        if (limit == Prover.UNLIMITED) {
            zone.clear();
            for (long rest = used; rest != 0; rest &= rest - 1) {
                zone.add(cellOfNumber[Long.numberOfTrailingZeros(rest)]);
            }
        }
        return true;
    }

    /** Returns false if there are too many windows, or their points do not fit in a long. */
    private boolean listTargets(int attacker, int limit) {
        count = 0;
        pointCount = 0;
        if (windows.liveCount(attacker, limit) > MOST_WINDOWS) {
            return false;
        }
        for (int word = 0; word < windows.words(); word++) {
            // A window that is full while the game goes on is part of an overline, and will never win.
            long open = windows.live(attacker, limit, word) & ~windows.live(attacker, 0, word);
            for (; open != 0; open &= open - 1) {
                if (!addTarget(Windows.lowest(word, open))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean addTarget(int window) {
        long target = 0;
        for (int rest = windows.vacancies(window); rest != 0; rest &= rest - 1) {
            int cell = windows.cellAt(window, rest);
            if (numberOfCell[cell] >= pointCount || cellOfNumber[numberOfCell[cell]] != cell) {
                if (pointCount == Long.SIZE) {
                    return false;
                }
                numberOfCell[cell] = pointCount;
                cellOfNumber[pointCount++] = cell;
            }
            target |= 1L << numberOfCell[cell];
        }
        targets[count++] = target;
        return true;
    }

    /**
     * Moves the windows connected to the first one next to it, and returns where that group ends. Different groups
     * share no vacant point, so the defender can answer in whichever was just played in.
     */
    private int gatherGroup(int start) {
        long points = targets[start];
        for (long before = 0; before != points; ) {
            before = points;
            for (int i = start; i < count; i++) {
                points |= (targets[i] & points) != 0 ? targets[i] : 0;
            }
        }
        int end = start;
        for (int i = start; i < count; i++) {
            long target = targets[i];
            if ((target & points) != 0) {
                targets[i] = targets[end];
                targets[end++] = target;
            }
        }
        return end;
    }

    private boolean holdsGroup(int start, int end) {
        long pairs = pairing.find(targets, start, end);
        used |= pairs;
        if (pairs != 0) {
            return true;
        }
        long potential = 0;
        for (int i = start; i < end; i++) {
            potential += potentialOf(Long.bitCount(targets[i]));
            used |= targets[i];
        }
        return isLow(potential);
    }

    private long wholePotential(int attacker, int limit) {
        long potential = 0;
        int fuller = windows.liveCount(attacker, 0);
        for (int missing = 1; missing <= Math.min(limit, runLength); missing++) {
            int live = windows.liveCount(attacker, missing);
            potential += (live - fuller) * potentialOf(missing);
            fuller = live;
        }
        return potential;
    }

    /** A window's potential: 1/2 to the power of its missing stones, in fixed point. */
    private static long potentialOf(int missing) {
        return 1L << (Integer.SIZE - missing);
    }

    /**
     * The theorem of Erdős and Selfridge: the attacker's move at most doubles the potential, and a defender who always
     * takes the point that carries most of it keeps it from growing further. A filled window alone would be worth 1.
     */
    private static boolean isLow(long potential) {
        return 2 * potential < potentialOf(0);
    }
}
