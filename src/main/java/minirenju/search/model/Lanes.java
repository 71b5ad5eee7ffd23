package minirenju.search.model;

/**
 * Three whole numbers side by side in a long, so that one addition adds all three. Java 17 does not vectorize loops as
 * short as the network's, and this is the next best thing. A number must stay within a million of zero.
 */
final class Lanes {
    static final int PER_WORD = 3;

    private static final int BITS = 21;
    private static final int MASK = (1 << BITS) - 1;

    /** The top bit of each lane. Adding it makes every lane positive, so that none borrows from the next. */
    private static final long TOP_BITS = (1L | 1L << BITS | 1L << (2 * BITS)) << (BITS - 1);

    private Lanes() {}

    /** The word that holds three numbers, from this index on. */
    static long pack(int[] numbers, int first) {
        return numbers[first] + ((long) numbers[first + 1] << BITS) + ((long) numbers[first + 2] << (2 * BITS));
    }

    /** The word with each negative number replaced by zero. */
    static long positivePart(long word) {
        long raised = word + TOP_BITS;
        long notNegative = raised & TOP_BITS;
        return raised & (notNegative - (notNegative >>> (BITS - 1)));
    }

    /** One number of a word that has no negative ones. */
    static int get(long word, int lane) {
        return (int) (word >>> (lane * BITS)) & MASK;
    }
}
