package minirenju.console.commands;

import minirenju.board.Point;
import minirenju.console.Conversation;
import minirenju.console.Refusal;
import minirenju.game.GameView;
import minirenju.session.RetryAttempt;

/** What an answer and {@code hint} get in a retry. */
final class RetryReplies extends Replies {
    private final RetryAttempt attempt;

    RetryReplies(Conversation conversation, RetryAttempt attempt) {
        super(conversation);
        this.attempt = attempt;
    }

    @Override
    Refusal refusal(Point move) {
        return Refusal.sorry(new LessonText(attempt.lastTry(), conversation.notation()).refutation());
    }

    @Override
    boolean hint() {
        GameView game = conversation.game();
        if (attempt.movesPlayed(game) > 0) {
            return false;
        }
        Point move = attempt.retry().hint();
        conversation.ok();
        conversation.say("Try " + conversation.name(move) + ".");
        conversation.display().hint(game, move);
        return true;
    }

    @Override
    void afterStep() {
        showState();
        if (attempt.movesPlayed(conversation.game()) == 1) {
            conversation.say("Solved.");
            conversation.display().paragraph(new LessonText(attempt.lastTry(), conversation.notation()).whyItWorks());
            if (attempt.comesBack()) {
                conversation.say("It comes back until you solve it at the first try.");
            }
            if (conversation.session().learner().progress().read().mistakes().isEmpty()) {
                conversation.advise("Type %s for the next game.", "play");
            } else {
                conversation.advise("Type %s for another, or %s for the next game.", "retry", "play");
            }
        }
    }
}
