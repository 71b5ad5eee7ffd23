package minirenju.search;

import java.util.Arrays;

/** One side's {@link Threat} at every cell, which can also be counted and listed by threat. */
final class ThreatMap {
    private final boolean hasFouls;
    private final byte[] threats;
    private final int[] counts = new int[Threat.COUNT];

    /** A bit for each cell in each threat's set, in words of 64 cells. */
    private final long[] members;

    /** Every cell starts as {@link Threat#NONE}. */
    ThreatMap(int cellCount, boolean hasFouls) {
        this.hasFouls = hasFouls;
        threats = new byte[cellCount];
        members = new long[(cellCount / Long.SIZE + 1) * Threat.COUNT];
        Arrays.fill(threats, (byte) Threat.NONE);
        counts[Threat.NONE] = cellCount;
        for (int cell = 0; cell < cellCount; cell++) {
            members[wordOf(cell) + Threat.NONE] |= 1L << cell;
        }
    }

    void update(int cell, int shapes) {
        int before = threats[cell];
        int after = Threat.of(shapes, hasFouls);
        threats[cell] = (byte) after;
        counts[before]--;
        counts[after]++;
        members[wordOf(cell) + before] ^= 1L << cell;
        members[wordOf(cell) + after] ^= 1L << cell;
    }

    int at(int cell) {
        return threats[cell];
    }

    int count(int threat) {
        return counts[threat];
    }

    int next(int threat, int from) {
        long wanted = -1L << from;
        for (int word = wordOf(from) + threat; word < members.length; word += Threat.COUNT) {
            long found = members[word] & wanted;
            if (found != 0) {
                return word / Threat.COUNT * Long.SIZE + Long.numberOfTrailingZeros(found);
            }
            wanted = -1L;
        }
        return Position.NO_CELL;
    }

    /** A bit for each threat that some cell has. */
    int present() {
        int present = 0;
        for (int threat = 0; threat < Threat.COUNT; threat++) {
            present |= (-counts[threat] >>> 31) << threat;
        }
        return present;
    }

    void addAtLeast(int least, CellSet cells) {
        for (int word = 0; word < cells.words.length; word++) {
            long found = 0;
            for (int threat = least; threat < Threat.COUNT; threat++) {
                found |= members[word * Threat.COUNT + threat];
            }
            cells.words[word] |= found;
        }
    }

    private static int wordOf(int cell) {
        return (cell >>> 6) * Threat.COUNT;
    }
}
