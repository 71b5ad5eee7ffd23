package minirenju.search.solver;

import java.util.function.IntUnaryOperator;

/** Finds the rotations and reflections of the board that leave a position as it is. */
final class Symmetry {
    private static final int FLIP_ROWS = 1;
    private static final int FLIP_COLUMNS = 2;
    private static final int TRANSPOSE = 4;

    private final int[][] images;
    private final byte[] stones;
    private final int[][] preserving;
    private int preservingCount;

    /** {@code stones} is the board's own array, not a copy, so later moves are seen here. */
    Symmetry(int[][] images, byte[] stones) {
        this.images = images;
        this.stones = stones;
        preserving = new int[images.length][];
    }

    /** For each symmetry of the empty board but the identity, where it sends each cell. */
    static int[][] imagesOf(int rows, int columns) {
        int[][] images = new int[rows == columns ? 7 : 3][rows * columns];
        for (int kind = 1; kind <= images.length; kind++) {
            for (int cell = 0; cell < rows * columns; cell++) {
                int row = (kind & FLIP_ROWS) == 0 ? cell / columns : rows - 1 - cell / columns;
                int column = (kind & FLIP_COLUMNS) == 0 ? cell % columns : columns - 1 - cell % columns;
                images[kind - 1][cell] = (kind & TRANSPOSE) == 0 ? row * columns + column : column * columns + row;
            }
        }
        return images;
    }

    void findFor(int[] moves, int moveCount) {
        preservingCount = 0;
        for (int[] image : images) {
            int matched = 0;
            while (matched < moveCount && stones[image[moves[matched]]] == stones[moves[matched]]) {
                matched++;
            }
            if (matched == moveCount) {
                preserving[preservingCount++] = image;
            }
        }
    }

    boolean exists() {
        return preservingCount > 0;
    }

    /** A symmetry of the position that sends the one cell to the other. */
    IntUnaryOperator mapping(int from, int to) {
        for (int i = 0; i < preservingCount; i++) {
            int[] image = preserving[i];
            if (from != to && image[from] == to) {
                return other -> image[other];
            }
        }
        return IntUnaryOperator.identity();
    }

    /** The lowest cell that is this one's mirror image, or the cell itself. Both moves have the same value. */
    int lowestImage(int cell) {
        int lowest = cell;
        for (int i = 0; i < preservingCount; i++) {
            lowest = Math.min(lowest, preserving[i][cell]);
        }
        return lowest;
    }
}
