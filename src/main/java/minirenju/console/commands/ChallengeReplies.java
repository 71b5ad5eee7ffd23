package minirenju.console.commands;

import java.util.List;
import minirenju.board.Point;
import minirenju.coach.Challenge;
import minirenju.coach.Claim;
import minirenju.console.Conversation;
import minirenju.console.Refusal;
import minirenju.game.GameView;
import minirenju.session.ChallengeAttempt;

/** What an answer and {@code hint} get in a retry, or where a threat is to be stopped. */
final class ChallengeReplies extends ExerciseReplies {
    private final ChallengeAttempt attempt;
    private final Challenge challenge;
    private final ClaimText words;

    ChallengeReplies(Conversation conversation, ChallengeAttempt attempt) {
        super(conversation, attempt);
        this.attempt = attempt;
        this.challenge = attempt.challenge();
        this.words = new ClaimText(
                challenge.start().rules(),
                conversation.notation(),
                challenge.start().toMove());
    }

    @Override
    Refusal refusal(Point move) {
        Challenge.Answer answer = attempt.answerTo(move);
        return Refusal.sorry(words.of(answer.claims().get(0))
                + (answer.result() == Challenge.Result.NEAR ? ". That does not count as a miss" : ""));
    }

    @Override
    boolean hint() {
        if (attempt.movesPlayed(conversation.game()) > 0) {
            return false;
        }
        hint(challenge.key().move(), challenge.blockedByKey(), ".");
        return true;
    }

    @Override
    void afterStep() {
        GameView game = conversation.game();
        if (attempt.movesPlayed(game) != 1) {
            super.afterStep();
            return;
        }
        showState();
        conversation.say("Solved.");
        List<Claim> claims =
                attempt.answerTo(game.moves().get(game.moves().size() - 1)).claims();
        if (!claims.isEmpty()) {
            conversation.display().paragraph(words.of(claims));
        }
        afterSolution();
    }

    @Override
    void afterEnding() {
        if (conversation.session().learner().progress().read().mistakes().isEmpty()) {
            conversation.advise("Type %s for the next game.", "play");
        } else {
            conversation.advise("Type %s for a mistake of your own, or %s for the next game.", "retry", "play");
        }
    }
}
