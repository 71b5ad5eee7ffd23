package minirenju.search.solver;

/** The parts of a position's key, which are combined by exclusive or. */
final class Hash {
    /** 2 to the 64 over the golden ratio: its multiples lie far apart. */
    private static final long SPREAD = 0x9e3779b97f4a7c15L;

    private Hash() {}

    static long ofStone(int cell, int side) {
        return mix(2L * cell + side + 1);
    }

    static long ofRoles(int mover, int attacker) {
        return (2 * mover + attacker + 1) * SPREAD;
    }

    /**
     * A hash of a line's live windows and the stones in them, so that stones which no longer matter make no difference.
     * Black's half of the long is worked out like this, and White's at the same time:
     *
     * <pre>
     * the line, K = 4    X . O . X . . . O
     * free               1 1 0 1 1 1 1 1 0     no opposing stone
     * starts             0 0 0 1 1 0 0 0 0     free here and at the next three places
     * covered            0 0 0 1 1 1 1 1 0     in a live window, so only the second X counts
     * </pre>
     *
     * @param name any number that no other line has
     */
    static long ofLine(int name, long line, int runLength) {
        long starts = ~Long.rotateLeft(line, Integer.SIZE);
        for (int length = 1; length < runLength; length++) {
            starts &= starts >>> 1;
        }
        long covered = starts;
        for (int length = 1; length < runLength; length++) {
            covered |= covered << 1;
        }
        return mix(mix(covered + name * SPREAD) + (line & covered));
    }

    /** The finishing steps of SplitMix64. */
    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
