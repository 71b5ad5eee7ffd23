package minirenju.match;

import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.player.PlayerFailure;
import org.jspecify.annotations.Nullable;

/** A game played to its end, or to the failure of the side to move. */
public record PlayedGame(
        Game game,
        String black,
        String white,
        int openingMoves,
        @Nullable PlayerFailure failure) {

    Tally resultFor(Stone side) {
        Stone winner = failure != null
                ? game.toMove().opponent()
                : game.outcome().orElseThrow().winner();
        return winner == Stone.EMPTY ? Tally.DRAW : winner == side ? Tally.WIN : Tally.LOSS;
    }

    @Nullable
    PlayerFailure failureOf(Stone side) {
        return side == game.toMove() ? failure : null;
    }
}
