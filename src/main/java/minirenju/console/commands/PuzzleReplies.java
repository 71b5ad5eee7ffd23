package minirenju.console.commands;

import minirenju.board.Point;
import minirenju.coach.Puzzle;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.game.GameView;
import minirenju.search.Verdict;
import minirenju.session.PuzzleAttempt;

/** What a wrong move, {@code hint} and the solution get in a puzzle. */
final class PuzzleReplies extends Replies {
    private final PuzzleAttempt attempt;
    private final Puzzle puzzle;

    PuzzleReplies(Conversation conversation, PuzzleAttempt attempt) {
        super(conversation);
        this.attempt = attempt;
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

    /** First a clue, and then the move. */
    @Override
    boolean hint() {
        GameView game = conversation.game();
        Point move = puzzle.winningMove(game, game.legalMoves())
                .orElseThrow(() -> Refusal.sorry("no hint was found in time", "solve"));
        conversation.ok();
        if (attempt.takeClue(game)) {
            conversation.say("Clue: look in row " + conversation.notation().row(move.row(), game.rows()) + " for "
                    + LessonText.clue(game, move) + ".");
        } else {
            conversation.say("Try " + conversation.name(move) + ": "
                    + Phrases.of(Verdict.winIn(game.toMove(), puzzle.movesLeft(game))));
            conversation.display().hint(game, move);
        }
        return true;
    }

    @Override
    void afterEnding() {
        conversation.say("Solved.");
        super.afterEnding();
    }
}
