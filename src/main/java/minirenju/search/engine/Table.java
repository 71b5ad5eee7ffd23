package minirenju.search.engine;

import minirenju.search.Position;

/**
 * The transposition table. An entry is one long; of each pair of slots, the first keeps the deeper entry of the current
 * search and the second takes whatever comes.
 */
final class Table {
    static final long MISS = 0;

    static final int LOWER_BOUND = 1;
    static final int UPPER_BOUND = 2;
    static final int EXACT = LOWER_BOUND | UPPER_BOUND;

    // 63          40 39  36 35   34 33    26 25   16 15    0
    // [ top of key ][ age ][ bound ][ depth ][ move ][ score ]
    private static final int MOVE_SHIFT = 16;
    private static final int DEPTH_SHIFT = 26;
    private static final int BOUND_SHIFT = 34;
    private static final int AGE_SHIFT = 36;
    private static final int KEY_SHIFT = 40;
    private static final int MOVE_MASK = 0x3FF;
    private static final int DEPTH_MASK = 0xFF;
    private static final int AGE_MASK = 0xF;
    private static final float STEPS_PER_PLY = 4;
    private static final float LEAST_DEPTH = -Pruning.DEFENCE_EXTENSION;
    private static final int MAX_SLOTS = 1 << 26;

    private final long[] slots;
    private long age;

    Table(long bytes) {
        slots = new long[Integer.highestOneBit((int) Math.max(2, Math.min(bytes / Long.BYTES, MAX_SLOTS)))];
    }

    /** Lets the entries of earlier searches be replaced first. */
    void newSearch() {
        age = (age + 1) & AGE_MASK;
    }

    long find(long key) {
        int slot = firstSlot(key);
        long first = slots[slot];
        long entry = matches(first, key) ? first : slots[slot + 1];
        return matches(entry, key) ? entry : MISS;
    }

    void store(long key, int move, int score, int bound, float depth, int ply) {
        int slot = firstSlot(key);
        long first = slots[slot];
        boolean keepFirst = !matches(first, key) && ((first >>> AGE_SHIFT) & AGE_MASK) == age && depth(first) > depth;
        long steps = Math.min(DEPTH_MASK, (int) Math.ceil(Math.max(0, depth - LEAST_DEPTH) * STEPS_PER_PLY));
        slots[keepFirst ? slot + 1 : slot] = (key >>> KEY_SHIFT) << KEY_SHIFT
                | age << AGE_SHIFT
                | (long) bound << BOUND_SHIFT
                | steps << DEPTH_SHIFT
                | (move + 1L) << MOVE_SHIFT
                | (char) Score.delayed(score, -ply);
    }

    /** What a score says, when it comes from a search in this window. */
    static int boundOf(int score, int alpha, int beta) {
        return score >= beta ? LOWER_BOUND : score > alpha ? EXACT : UPPER_BOUND;
    }

    static int score(long entry, int ply) {
        return Score.delayed((short) entry, ply);
    }

    /** The best move, or {@link Position#NO_CELL}. After a clash of keys it may be any cell. */
    static int move(long entry) {
        return ((int) (entry >>> MOVE_SHIFT) & MOVE_MASK) - 1;
    }

    static float depth(long entry) {
        return ((int) (entry >>> DEPTH_SHIFT) & DEPTH_MASK) / STEPS_PER_PLY + LEAST_DEPTH;
    }

    /** Whether the entry's score is exact or a bound of this kind. */
    static boolean hasBound(long entry, int bound) {
        return ((entry >>> BOUND_SHIFT) & bound) != 0;
    }

    private int firstSlot(long key) {
        return (int) key & (slots.length - 2);
    }

    private static boolean matches(long entry, long key) {
        return (entry ^ key) >>> KEY_SHIFT == 0;
    }
}
