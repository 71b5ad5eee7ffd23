package minirenju.record;

import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;

/** What happens at one node of a record. */
public sealed interface Step {
    default boolean canBePlayedIn(GameView game) {
        return !game.isOver();
    }

    /** It has not been checked: a file may have an illegal move in a side variation. */
    record Move(Stone side, Point point) implements Step {
        @Override
        public boolean canBePlayedIn(GameView game) {
            return side == game.toMove() && game.isLegal(point);
        }
    }

    record Resignation(Stone side) implements Step {}

    /** In a swap2 opening: the colour that the chooser takes, or the request to place two more stones. */
    enum Choice implements Step {
        BLACK,
        WHITE,
        TWO
    }

    /** Something in a file that cannot be played here, such as a pass. The node's properties keep it for saving. */
    record Unplayable() implements Step {
        @Override
        public boolean canBePlayedIn(GameView game) {
            return false;
        }
    }
}
