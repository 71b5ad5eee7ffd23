package minirenju.search;

import java.util.Arrays;

/**
 * For each side, the set of cells at each {@link ThreatLevel}. Most changes of shape leave a cell's level as it was, so
 * a move takes two steps: {@link #logChange} picks out the cells whose level changes, without a branch, and
 * {@link #apply} moves them between the sets.
 */
final class ThreatSets {
    /** A set is numbered {@code side * PER_SIDE + threat}. */
    private static final int PER_SIDE = 16;

    private static final int SETS = 2 * PER_SIDE;
    private static final int SET_BITS = 5;
    private static final int THREATS = 0x000F_000F;
    private static final int WHITE_SETS = PER_SIDE << SET_BITS | PER_SIDE;

    private final int[] counts = new int[SETS];

    /** For every 64 cells, a word for each set. */
    private final long[] members;

    /** Each change as {@code [ cell | the set it leaves : 5 bits | the set it joins : 5 bits ]}. */
    private int[] log = new int[256];

    private int logSize;
    private int nonEmpty = 1 << ThreatLevel.NONE | 1 << (PER_SIDE + ThreatLevel.NONE);

    /** Every cell starts as {@link ThreatLevel#NONE}. */
    ThreatSets(int cellCount) {
        members = new long[firstWord(cellCount) + SETS];
        for (int set = ThreatLevel.NONE; set < SETS; set += PER_SIDE) {
            counts[set] = cellCount;
            for (int cell = 0; cell < cellCount; cell++) {
                members[firstWord(cell) + set] |= 1L << cell;
            }
        }
    }

    /** Makes room for both sides' changes at that many cells, and returns the mark for applying and reverting them. */
    int prepare(int cells) {
        if (logSize + 2 * cells >= log.length) {
            log = Arrays.copyOf(log, 2 * (logSize + 2 * cells));
        }
        return logSize;
    }

    /** Logs each side whose threat at the cell changes, given both sides' {@link Pattern}s before and after. */
    void logChange(int cell, int before, int after) {
        // Side by side, as [ White's old, new threat ][ Black's old, new threat ].
        int steps = (before & THREATS) << SET_BITS | (after & THREATS);
        int differences = (before ^ after) & THREATS;
        int size = logSize;
        log[size] = cell << (2 * SET_BITS) | (char) steps;
        // The sign bit is 1 if they differ, so the next entry overwrites one that changes nothing.
        size += -(char) differences >>> 31;
        log[size] = cell << (2 * SET_BITS) | steps >>> Character.SIZE | WHITE_SETS;
        logSize = size + (-(differences >>> Character.SIZE) >>> 31);
    }

    void apply(int mark) {
        int present = nonEmpty;
        for (int i = mark; i < logSize; i++) {
            int from = (log[i] >>> SET_BITS) & (SETS - 1);
            int to = log[i] & (SETS - 1);
            move(log[i] >>> (2 * SET_BITS), from, to);
            present = (present ^ (counts[from] - 1) >>> 31 << from) | 1 << to;
        }
        // Save the old mask of non-empty sets as the move's last entry, so that revert can restore it.
        log[logSize++] = nonEmpty;
        nonEmpty = present;
    }

    void revert(int mark) {
        if (logSize > mark) {
            nonEmpty = log[--logSize];
        }
        for (int i = mark; i < logSize; i++) {
            move(log[i] >>> (2 * SET_BITS), log[i] & (SETS - 1), (log[i] >>> SET_BITS) & (SETS - 1));
        }
        logSize = mark;
    }

    int count(int side, int threat) {
        return counts[side * PER_SIDE + threat];
    }

    int present(int side) {
        return (char) (nonEmpty >>> (side * PER_SIDE));
    }

    int next(int side, int threat, int from) {
        long wanted = -1L << from;
        for (int word = firstWord(from) + side * PER_SIDE + threat; word < members.length; word += SETS) {
            long found = members[word] & wanted;
            if (found != 0) {
                return word / SETS * Long.SIZE + Long.numberOfTrailingZeros(found);
            }
            wanted = -1L;
        }
        return Position.NO_CELL;
    }

    void addAtLeast(int side, int least, CellSet cells) {
        for (int threats = present(side) & -1 << least; threats != 0; threats &= threats - 1) {
            int set = side * PER_SIDE + Integer.numberOfTrailingZeros(threats);
            for (int word = 0; word < cells.words.length; word++) {
                cells.words[word] |= members[word * SETS + set];
            }
        }
    }

    private void move(int cell, int from, int to) {
        members[firstWord(cell) + from] ^= 1L << cell;
        members[firstWord(cell) + to] ^= 1L << cell;
        counts[to]++;
        counts[from]--;
    }

    private static int firstWord(int cell) {
        return (cell >>> 6) * SETS;
    }
}
