package minirenju.search.solver;

import java.util.Arrays;
import minirenju.search.Budget;

/**
 * Shows, without a search, that the attacker can never fill a window although it is to move. The arguments only need
 * the defender to be free to play anywhere, and none relies on the defender's threats.
 */
final class Blockade {
    private final Windows windows;
    private final Pairing pairing;

    /** The attacker's windows as sets of vacant points, which are numbered afresh so that a set fits a long. */
    private final long[] targets;

    private final int[] numberOfCell;
    private final int[] cellOfNumber = new int[Long.SIZE];
    private final long[] alwaysWith = new long[Long.SIZE];
    private int count;
    private int pointCount;

    /** The points that the defence needs. */
    private long used;

    Blockade(ProofBoard board, Budget budget) {
        windows = board.windows();
        pairing = new Pairing(windows.count(), budget);
        targets = new long[windows.count()];
        numberOfCell = new int[board.position().cellCount()];
    }

    /**
     * Windows that miss more stones than the limit cannot be filled in time, and need no defence. A defence of every
     * window narrows the zone to the points that it uses.
     */
    boolean holds(int attacker, int limit, Zone zone) {
        if (!listTargets(attacker, limit)) {
            return isLow(wholePotential(attacker, limit));
        }
        used = 0;
        pairTwins();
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

    /** Says whether the points fit. */
    private boolean listTargets(int attacker, int limit) {
        count = 0;
        pointCount = 0;
        for (int window = windows.nextLive(attacker, 0); window >= 0; window = windows.nextLive(attacker, window + 1)) {
            int vacancies = windows.vacancies(window, attacker);
            if (!needsDefence(Integer.bitCount(vacancies), limit)) {
                continue;
            }
            long target = 0;
            for (int rest = vacancies; rest != 0; rest &= rest - 1) {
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
        }
        return true;
    }

    /**
     * Pairs points that lie in exactly the same windows, and drops those windows. No other window needs such a pair's
     * points, so the rest may be defended in any way.
     */
    private void pairTwins() {
        for (long twins = twinPoints(); twins != 0; twins = twinPoints()) {
            used |= twins;
            int kept = 0;
            for (int i = 0; i < count; i++) {
                if ((targets[i] & twins) == 0) {
                    targets[kept++] = targets[i];
                }
            }
            count = kept;
        }
    }

    private long twinPoints() {
        Arrays.fill(alwaysWith, 0, pointCount, -1L);
        long points = 0;
        for (int i = 0; i < count; i++) {
            points |= targets[i];
            for (long rest = targets[i]; rest != 0; rest &= rest - 1) {
                alwaysWith[Long.numberOfTrailingZeros(rest)] &= targets[i];
            }
        }
        long twins = 0;
        for (; points != 0; points &= points - 1) {
            long point = Long.lowestOneBit(points);
            for (long rest = alwaysWith[Long.numberOfTrailingZeros(point)] & ~point; rest != 0; rest &= rest - 1) {
                twins |= alwaysWith[Long.numberOfTrailingZeros(rest)] & point;
            }
        }
        return twins;
    }

    /**
     * Brings the windows connected to the first up behind it, and returns where they end. Different groups share no
     * vacant point, so the defender can answer in whichever was just played in.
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
        int window = windows.nextLive(attacker, 0);
        for (; window >= 0 && isLow(potential); window = windows.nextLive(attacker, window + 1)) {
            int missing = Integer.bitCount(windows.vacancies(window, attacker));
            potential += needsDefence(missing, limit) ? potentialOf(missing) : 0;
        }
        return potential;
    }

    /** A window that is full while the game goes on is part of an overline, and will never win. */
    private static boolean needsDefence(int missing, int limit) {
        return missing > 0 && missing <= limit;
    }

    /** Two to the power of minus the missing stones, in fixed point. */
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
