package minirenju.session;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.record.Cursor;
import minirenju.record.Node;
import minirenju.record.Result;
import minirenju.record.Step;

/**
 * One line of the record from its start, as a review or a lesson needs it.
 *
 * @param openingLength how many of the first moves nobody is to be praised or blamed for
 * @param ownMoves the indices of the moves that a person made here, on a side that is still a person's
 * @param winner also where only the file says so. It is {@link Stone#EMPTY} for a draw or an unfinished game
 */
public record Line(
        GameView game, Players players, int openingLength, Set<Integer> ownMoves, Stone winner, boolean hasEnded) {
    /** These steps of the cursor's record, which lead from its start, as a game between these players. */
    static Line of(Cursor cursor, List<Node> steps, Players players) {
        GameView game = cursor.gameAfter(steps);
        List<Node> moves =
                steps.stream().filter(node -> node.step() instanceof Step.Move).collect(Collectors.toList());
        Set<Integer> own = IntStream.range(0, moves.size())
                .filter(index -> cursor.isPersons(moves.get(index)) && !players.isComputer(game.moverOf(index)))
                .boxed()
                .collect(Collectors.toSet());
        int opening = cursor.isSwap2()
                ? Math.min(moves.size(), Swap2Opening.after(steps, false).stones())
                : moves.indexOf(cursor.record().endOfOpening()) + 1;
        boolean endsInFile =
                !game.isOver() && game.moves().equals(cursor.record().game().moves());
        Optional<Result> stated = endsInFile ? cursor.resultInFile() : Optional.empty();
        Stone winner = stated.map(Result::winner).orElse(game.winner());
        return new Line(game, players, opening, own, winner, game.isOver() || stated.isPresent());
    }
}
