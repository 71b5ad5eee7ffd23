package minirenju.console.commands;

import java.util.Optional;
import minirenju.board.Point;
import minirenju.coach.Puzzle;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.game.GameView;
import minirenju.search.Verdict;
import minirenju.session.PuzzleAttempt;

/** What a wrong move, {@code hint} and the solution get in a puzzle. */
final class PuzzleReplies extends ExerciseReplies {
    private final Puzzle puzzle;

    PuzzleReplies(Conversation conversation, PuzzleAttempt attempt) {
        super(conversation, attempt);
        this.puzzle = attempt.puzzle();
    }

    @Override
    Refusal refusal(Point move) {
        GameView after = conversation.game().after(move);
        String answer = after.isOver()
                ? "the game ends in a draw"
                : after.toMove() + " answers " + conversation.name(puzzle.refutation(after));
        return Refusal.sorry(
                conversation.name(move) + " does not win in " + puzzle.movesLeft(conversation.game()) + ": " + answer);
    }

    @Override
    boolean hint() {
        GameView game = conversation.game();
        Point move = puzzle.winningMove(game, game.legalMoves())
                .orElseThrow(() -> Refusal.sorry("no hint was found in time", "solve"));
        hint(move, Optional.empty(), ": " + Phrases.of(Verdict.winIn(game.toMove(), puzzle.movesLeft(game))));
        return true;
    }

    @Override
    void afterEnding() {
        conversation.say("Solved.");
        afterSolution();
    }
}
