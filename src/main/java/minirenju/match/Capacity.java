package minirenju.match;

/**
 * How many games to play at once, and the bytes of tables that each searching player may take, to fit the heap.
 */
public record Capacity(int threads, long tableBytes) {
    /** Large arrays live in the old generation, which a collector may hold to two thirds of the heap. */
    private static final double USABLE_SHARE = 0.6;

    private static final long PROGRAM_BYTES = 6L << 20;
    private static final long SEARCH_BYTES = 3L << 20;
    private static final long LEAST_TABLE_BYTES = 1L << 19;

    /**
     * Without a time limit a smaller table could change a move, so fewer games are played at once. With a time limit
     * the tables shrink first.
     *
     * @param searchers how many of a game's two players may search
     */
    public static Capacity within(long heapBytes, long usualBytes, int searchers, int threads, boolean timed) {
        if (searchers == 0) {
            return new Capacity(threads, usualBytes);
        }
        long bytesASide = ((long) (USABLE_SHARE * heapBytes) - PROGRAM_BYTES) / searchers;
        long room = bytesASide / ((timed ? LEAST_TABLE_BYTES : usualBytes) + SEARCH_BYTES);
        int fitting = (int) Math.max(1, Math.min(threads, room));
        long spare = Math.max(LEAST_TABLE_BYTES, bytesASide / fitting - SEARCH_BYTES);
        return new Capacity(fitting, spare >= usualBytes ? usualBytes : Long.highestOneBit(spare));
    }
}
