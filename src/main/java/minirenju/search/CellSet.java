package minirenju.search;

import java.util.Arrays;

/**
 * A set of cells that is made once and refilled at every node. Unlike a {@code BitSet}, it can be copied to and from a
 * table without allocating. Cell 70 is bit 6 of word 1: a long's shift count wraps at 64 by itself.
 */
public final class CellSet {
    final long[] words;

    public CellSet(int cellCount) {
        words = new long[wordsFor(cellCount)];
    }

    public static int wordsFor(int cellCount) {
        return (cellCount + Long.SIZE - 1) / Long.SIZE;
    }

    public boolean contains(int cell) {
        return (words[cell >>> 6] & (1L << cell)) != 0;
    }

    public void add(int cell) {
        words[cell >>> 6] |= 1L << cell;
    }

    public void addAll(CellSet other) {
        for (int word = 0; word < words.length; word++) {
            words[word] |= other.words[word];
        }
    }

    public void retainAll(CellSet other) {
        for (int word = 0; word < words.length; word++) {
            words[word] &= other.words[word];
        }
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    /** Adds every cell. It also sets the spare bits of the last word, so {@link #list} must not be called then. */
    public void fill() {
        Arrays.fill(words, -1L);
    }

    /** Writes the cells to the array, lowest first, and returns how many there are. */
    public int list(int[] cells) {
        int count = 0;
        for (int word = 0; word < words.length; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                cells[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return count;
    }

    /** Returns the index after the last word written. */
    public int writeTo(long[] store, int index) {
        System.arraycopy(words, 0, store, index, words.length);
        return index + words.length;
    }

    /** Returns the index after the last word read. */
    public int readFrom(long[] store, int index) {
        System.arraycopy(store, index, words, 0, words.length);
        return index + words.length;
    }
}
