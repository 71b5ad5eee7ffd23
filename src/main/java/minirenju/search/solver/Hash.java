package minirenju.search.solver;

/** Scatters small numbers over 64 bits, by the finishing steps of SplitMix64. */
final class Hash {
    private Hash() {}

    static long of(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
