package minirenju.search.solver;

import java.util.Arrays;

/**
 * One part of a {@link ProofTable}: a hash table of entries that are all the same few longs. It starts small and
 * doubles as far as it may; after that a new entry replaces the neighbour that took least work. So what it holds
 * depends on what was stored, never on the machine.
 */
final class TableSegment {
    /** A key takes the first free slot among this many from its home slot. Their keys fill about a cache line. */
    private static final int NEIGHBOURS = 8;

    private static final int FIRST_CAPACITY = 16;

    private final int entryWords;

    /** Every stored key has its lowest bit set, so that 0 can mean a free slot. */
    private long[] keys = {};

    private long[] entries = {};

    /** The number of binary digits in the work that each entry took. */
    private byte[] efforts = {};

    private long maxCapacity;
    private int used;

    TableSegment(int entryWords) {
        this.entryWords = entryWords;
        resize(FIRST_CAPACITY);
    }

    void setMaxBytes(long maxBytes) {
        maxCapacity = maxBytes / slotBytes();
    }

    long bytes() {
        return keys.length * slotBytes();
    }

    /** Valid until the next {@link #claim}. */
    long[] entries() {
        return entries;
    }

    /** Where the key's entry starts, or -1. */
    int find(long key) {
        int slot = slotOf(key);
        return slot < 0 || keys[slot] == 0 ? -1 : slot * entryWords;
    }

    /** Where the key's entry starts. A new one is all zeros. */
    int claim(long key, long work) {
        if (2 * used > keys.length && keys.length + keys.length / 4 <= maxCapacity) {
            resize((int) Math.min(2L * keys.length, maxCapacity));
        }
        return place(key, Long.SIZE - Long.numberOfLeadingZeros(work)) * entryWords;
    }

    private int place(long key, int effort) {
        int slot = slotOf(key);
        if (slot < 0) {
            slot = leastEffort(homeOf(key));
            efforts[slot] = 0;
            Arrays.fill(entries, slot * entryWords, (slot + 1) * entryWords, 0);
        }
        used += keys[slot] == 0 ? 1 : 0;
        keys[slot] = key | 1;
        efforts[slot] = (byte) Math.max(efforts[slot], effort);
        return slot;
    }

    /** The key's slot, or else a free one for it, or else -1. */
    private int slotOf(long key) {
        int home = homeOf(key);
        for (int slot = home; slot < home + NEIGHBOURS; slot++) {
            if (keys[slot] == (key | 1) || keys[slot] == 0) {
                return slot;
            }
        }
        return -1;
    }

    private int leastEffort(int home) {
        int least = home;
        for (int slot = home + 1; slot < home + NEIGHBOURS; slot++) {
            least = efforts[slot] < efforts[least] ? slot : least;
        }
        return least;
    }

    /** Scales the key's high half to a slot. */
    private int homeOf(long key) {
        return (int) (((key >>> Integer.SIZE) * (keys.length - NEIGHBOURS + 1)) >>> Integer.SIZE);
    }

    private long slotBytes() {
        return (1L + entryWords) * Long.BYTES + 1;
    }

    private void resize(int capacity) {
        long[] oldKeys = keys;
        long[] oldEntries = entries;
        byte[] oldEfforts = efforts;
        entries = new long[capacity * entryWords];
        efforts = new byte[capacity];
        keys = new long[capacity];
        used = 0;
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldKeys[old] != 0) {
                int slot = place(oldKeys[old], oldEfforts[old]);
                System.arraycopy(oldEntries, old * entryWords, entries, slot * entryWords, entryWords);
            }
        }
    }
}
