package minirenju.match;

import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.player.PlayerFailure;
import minirenju.record.GameRecord;
import minirenju.record.Result;
import org.jspecify.annotations.Nullable;

/** A game played to its end, or to the failure of the side to move. */
public record PlayedGame(
        Game game,
        String black,
        String white,
        int openingMoves,
        @Nullable PlayerFailure failure) {

    GameRecord toRecord() {
        GameRecord record = GameRecord.of(game);
        record.setName(Stone.BLACK, black);
        record.setName(Stone.WHITE, white);
        record.setOpeningLength(openingMoves);
        if (failure != null) {
            record.setResult(Result.forfeitBy(game.toMove(), String.valueOf(failure.getMessage())));
        }
        return record;
    }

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
