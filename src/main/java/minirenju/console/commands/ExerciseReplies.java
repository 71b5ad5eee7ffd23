package minirenju.console.commands;

import java.util.Optional;
import minirenju.board.Point;
import minirenju.coach.Combination;
import minirenju.coach.Threat;
import minirenju.coach.Topic;
import minirenju.console.Conversation;
import minirenju.game.GameView;
import minirenju.record.store.Progress;
import minirenju.session.Attempt;
import minirenju.session.ChallengeAttempt;
import minirenju.session.Purpose;

/** What every kind of exercise says alike: a clue, and what follows a solution. */
abstract class ExerciseReplies extends Replies {
    private final Attempt attempt;

    ExerciseReplies(Conversation conversation, Attempt attempt) {
        super(conversation);
        this.attempt = attempt;
    }

    /** First a clue to the move, which may block a pattern, and then the move with this ending. */
    final void hint(Point move, Optional<Combination> blocks, String ending) {
        GameView game = conversation.game();
        conversation.ok();
        if (attempt.takeClue(game)) {
            ClaimText words = new ClaimText(game.rules(), conversation.notation(), game.toMove());
            conversation.say("Clue: look in row " + conversation.notation().row(move.row(), game.rows()) + " for "
                    + words.clue(blocks, Threat.madeBy(game, move, game.toMove())) + ".");
        } else {
            conversation.say("Try " + conversation.name(move) + ending);
            conversation.display().hint(game, move);
        }
    }

    /** Says what the solution counts for, and what may come next. */
    final void afterSolution() {
        if (attempt.purpose() instanceof Purpose.Course step) {
            afterCoursePosition(step);
        } else if (attempt.purpose() instanceof Purpose.Retry retry) {
            afterRetry(retry);
        } else {
            offerAnother(attempt instanceof ChallengeAttempt ? "puzzle defend" : "puzzle");
        }
    }

    private void afterRetry(Purpose.Retry retry) {
        if (attempt.wasMissed()) {
            conversation.say("It comes back until you solve it at the first try.");
        } else if (!attempt.isClean()) {
            conversation.say("Since you had help, it comes back another time.");
        } else if (retry.wasShown()) {
            conversation.say("Since you were shown this one, it comes back another time.");
        }
        Progress others =
                conversation.session().learner().progress().read().withoutMistake(Progress.Mistake.of(retry.lesson()));
        if (others.mistakes().isEmpty()) {
            conversation.advise("Play on, or type %s for the next game.", "play");
        } else {
            conversation.advise("Play on, or type %s for another mistake or %s for the next game.", "retry", "play");
        }
    }

    private void afterCoursePosition(Purpose.Course step) {
        conversation.say("That is " + step.position() + " of " + Topic.POSITIONS + ".");
        Optional<Purpose.Course> next = step.next();
        if (next.isEmpty()) {
            CourseCommands.sayFinished(conversation);
        } else if (step.endsLesson()) {
            Topic topic = next.get().topic();
            conversation.say(
                    "Next is lesson " + topic.number() + ": " + new CourseText(step.rules()).title(topic) + ".");
            CourseCommands.offer(conversation, "Type %s to start it.", "learn");
        } else {
            CourseCommands.offer(conversation, "Type %s for the next position.", "learn");
        }
    }
}
