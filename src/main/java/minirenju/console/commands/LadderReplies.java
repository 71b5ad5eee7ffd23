package minirenju.console.commands;

import minirenju.board.Stone;
import minirenju.coach.Ladder;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.game.GameView;
import minirenju.session.LadderGame;

/** What follows a game from {@code play}: how the level moved, and what to do next. It gives no answer away. */
final class LadderReplies extends Replies {
    private final LadderGame mode;

    LadderReplies(Conversation conversation, LadderGame mode) {
        super(conversation);
        this.mode = mode;
    }

    @Override
    void afterEnding() {
        GameView game = conversation.game();
        Stone person = mode.deal().person();
        Ladder ladder = conversation.session().learner().progress().read().ladder(game.rules());
        conversation
                .display()
                .paragraph(Phrases.results(ladder) + ". As " + person + " you " + move(mode.before(), ladder, person)
                        + ".");
        if (game.winner() == person && conversation.inHand().hadHelp()) {
            conversation.say("A win with help leaves your level where it is.");
        } else if (game.winner() == person && ladder.isMastered()) {
            conversation.say("You have mastered this board. Try "
                    + conversation.display().quote("play gomoku") + ".");
        }
        if (game.winner() == person.opponent()
                && !LessonCommands.mistakesOf(conversation).isEmpty()) {
            conversation.advise("Type %s to find the better move, %s to be shown, or %s.", "retry", "why", "play");
        } else {
            conversation.advise("Type %s for the next game, or %s to see what decided this one.", "play", "why");
        }
    }

    private static String move(Ladder before, Ladder after, Stone person) {
        int from = before.level(person);
        int to = after.level(person);
        String handicap = LadderCommands.handicap(after, person);
        if (from != to) {
            return "go from level " + from + " to " + to + handicap;
        }
        boolean same = before.firstStone(person) == after.firstStone(person);
        return "stay at level " + to
                + (same ? handicap : ", but now with " + LadderCommands.start(after.firstStone(person)));
    }
}
