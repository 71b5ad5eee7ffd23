package minirenju.session;

import java.util.List;
import minirenju.board.Stone;
import minirenju.record.Cursor;
import minirenju.record.Node;
import minirenju.record.Step;

/**
 * How far a swap2 opening has come. Until the colours are chosen, the first player sits as Black and the second as
 * White, whatever stones they place.
 *
 * @param stones how many the opening has: three, or five once two more were asked for
 * @param swapsSides whether the choice has given the first player White
 */
public record Swap2Opening(int stones, int stonesPlaced, boolean isUndecided, boolean swapsSides) {
    static final int FIRST_STONES = 3;
    private static final int ALL_STONES = 5;

    /** An ordinary game has an opening of no stones, which is decided. */
    private static final Swap2Opening NONE = new Swap2Opening(0, 0, false, false);

    static Swap2Opening at(Cursor cursor) {
        return cursor.isSwap2() ? after(cursor.path(), cursor.game().isOver()) : NONE;
    }

    static Swap2Opening after(List<Node> steps, boolean isOver) {
        int stones = FIRST_STONES;
        int placed = 0;
        for (Node node : steps) {
            if (node.step() == Step.Choice.TWO) {
                stones = ALL_STONES;
            } else if (node.step() instanceof Step.Choice colour) {
                return new Swap2Opening(
                        stones, placed, false, (colour == Step.Choice.BLACK) == (stones == FIRST_STONES));
            } else if (placed++ == stones) {
                // A file may go on without a choice.
                return new Swap2Opening(stones, stones, false, false);
            }
        }
        return new Swap2Opening(stones, placed, !isOver, false);
    }

    public boolean isChoiceDue() {
        return isUndecided && stonesPlaced == stones;
    }

    public boolean mayPlaceTwo() {
        return isChoiceDue() && !firstPlayerChooses();
    }

    public boolean firstPlayerChooses() {
        return stones == ALL_STONES;
    }

    /** While it is undecided, the seat of the player who is to place a stone or to choose. */
    Stone seatToAct() {
        return stonesPlaced < FIRST_STONES || stonesPlaced == ALL_STONES ? Stone.BLACK : Stone.WHITE;
    }
}
