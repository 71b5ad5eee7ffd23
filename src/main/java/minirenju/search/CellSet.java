package minirenju.search;

import java.util.Arrays;

/** A set of cells that is made once and refilled at every node. */
public final class CellSet {
    final long[] words;

    public CellSet(int cellCount) {
        words = new long[cellCount / Long.SIZE + 1];
    }

    public void clear() {
        Arrays.fill(words, 0);
    }

    public void add(int cell) {
        words[cell >>> 6] |= 1L << cell;
    }

    public void retainAll(CellSet other) {
        for (int word = 0; word < words.length; word++) {
            words[word] &= other.words[word];
        }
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
}
