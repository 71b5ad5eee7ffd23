package minirenju.search.solver;

import java.util.Arrays;

/** A set of cells of one board. Unlike a {@code BitSet}, it can be copied to and from a table without allocating. */
final class CellSet {
    private final long[] words;

    CellSet(int cellCount) {
        words = new long[wordsFor(cellCount)];
    }

    static int wordsFor(int cellCount) {
        return (cellCount + Long.SIZE - 1) / Long.SIZE;
    }

    boolean contains(int cell) {
        return (words[cell >> 6] & (1L << cell)) != 0;
    }

    void add(int cell) {
        words[cell >> 6] |= 1L << cell;
    }

    void addAll(CellSet other) {
        for (int i = 0; i < words.length; i++) {
            words[i] |= other.words[i];
        }
    }

    void clear() {
        Arrays.fill(words, 0);
    }

    void fill() {
        Arrays.fill(words, -1L);
    }

    /** Returns the index after the last word written. */
    int writeTo(long[] store, int index) {
        System.arraycopy(words, 0, store, index, words.length);
        return index + words.length;
    }

    /** Returns the index after the last word read. */
    int readFrom(long[] store, int index) {
        System.arraycopy(store, index, words, 0, words.length);
        return index + words.length;
    }
}
