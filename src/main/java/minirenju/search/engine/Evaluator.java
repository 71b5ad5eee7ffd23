package minirenju.search.engine;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.WHITE;

import minirenju.search.Position;

/**
 * Runs the {@link Network} without adding up the whole board. Each level of the search keeps the shapes it last saw
 * and their sums, and the next level adds only what differs, so there is nothing to undo.
 */
final class Evaluator {
    private final Model model;
    private final int[][] shapes;
    private final long[][] sums;
    private final int[] changedCells;

    /** Level 0 is the empty board. */
    Evaluator(Model model, Position emptyBoard, int levels) {
        this.model = model;
        shapes = new int[levels][emptyBoard.cellCount()];
        sums = new long[levels][Model.WORDS];
        changedCells = new int[emptyBoard.cellCount()];
        for (int[] level : shapes) {
            emptyBoard.copyShapes(level);
        }
    }

    /** The score for the side to move. It is the same at any level from 1 up, but quickest after a like position. */
    int evaluate(Position position, int level) {
        int[] before = shapes[level - 1];
        int[] now = shapes[level];
        position.copyShapes(now);
        System.arraycopy(sums[level - 1], 0, sums[level], 0, Model.WORDS);
        for (int i = listChanges(before, now) - 1; i >= 0; i--) {
            int cell = changedCells[i];
            replace(sums[level], before[cell], now[cell]);
        }
        return model.network(position.toMove()).score(position, sums[level], position.toMove() * Network.WORDS);
    }

    /** Written without a branch, which the processor could not predict. */
    private int listChanges(int[] before, int[] now) {
        int count = 0;
        for (int cell = 0; cell < now.length; cell++) {
            int difference = before[cell] ^ now[cell];
            changedCells[count] = cell;
            count += (difference | -difference) >>> 31;
        }
        return count;
    }

    private void replace(long[] sum, int before, int now) {
        long[] words = model.pointWords();
        int oldBlack = firstWord(BLACK, before);
        int oldWhite = firstWord(WHITE, before);
        int newBlack = firstWord(BLACK, now);
        int newWhite = firstWord(WHITE, now);
        for (int i = 0; i < Model.WORDS; i++) {
            sum[i] += words[newBlack + i] + words[newWhite + i] - words[oldBlack + i] - words[oldWhite + i];
        }
    }

    private static int firstWord(int side, int bothSides) {
        return Model.firstWord(side, Codes.of(Position.shapesOf(side, bothSides)));
    }
}
