package minirenju.game;

import minirenju.board.Run;
import minirenju.board.Stone;

/** How a game ended. */
public sealed interface Outcome {

    /** The winning side, or {@link Stone#EMPTY} for a draw. */
    Stone winner();

    record Win(Stone winner, Run run) implements Outcome {}

    record Resignation(Stone winner) implements Outcome {}

    enum Draw implements Outcome {
        BOARD_FULL,
        /** In Renju, every vacant point is forbidden to Black. */
        NO_LEGAL_MOVE;

        @Override
        public Stone winner() {
            return Stone.EMPTY;
        }
    }
}
