package minirenju.console.commands;

import java.util.Optional;
import minirenju.board.Stone;
import minirenju.coach.Ladder;
import minirenju.coach.Lesson;
import minirenju.coach.Retry;
import minirenju.console.Conversation;
import minirenju.game.Game;
import minirenju.session.LadderGame;

/** What follows a game from {@code play}: where the person stands, and the lesson of a loss. */
final class LadderReplies extends Replies {
    private final LadderGame mode;

    LadderReplies(Conversation conversation, LadderGame mode) {
        super(conversation);
        this.mode = mode;
    }

    @Override
    void afterEnding() {
        Game game = conversation.game();
        Ladder ladder = conversation.session().progress().read().ladder(game.rules());
        Stone next = ladder.next();
        conversation
                .display()
                .paragraph("Won " + ladder.won() + ", lost " + ladder.lost()
                        + (ladder.drawn() > 0 ? ", drawn " + ladder.drawn() : "") + ". Level " + ladder.level(next)
                        + " is next for you as " + next + LadderCommands.handicap(ladder, next) + ".");
        if (game.winner() == mode.person() && mode.hadHelp()) {
            conversation.say("A win with help leaves your level where it is.");
        } else if (game.winner() == mode.person() && ladder.isMastered()) {
            conversation.say("You have mastered this board. Try "
                    + conversation.display().quote("play gomoku") + ".");
        }
        Optional<Lesson> lesson =
                game.winner() == mode.person().opponent() ? LessonCommands.learn(conversation) : Optional.empty();
        if (lesson.isPresent() && conversation.display().isTerminal()) {
            conversation.say("");
            LessonCommands.teach(conversation, lesson.get());
        }
        if (lesson.flatMap(Retry::of).isPresent()) {
            conversation.advise(
                    "Type %s for the next game, %s to see this again, or %s to try it.", "play", "why", "retry");
        } else {
            conversation.advise("Type %s for the next game, or %s to see what decided this one.", "play", "why");
        }
    }
}
