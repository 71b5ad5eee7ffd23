package minirenju.console.commands;

import java.util.List;
import java.util.Locale;
import minirenju.board.Point;
import minirenju.console.Conversation;
import minirenju.console.Refusal;
import minirenju.game.GameView;
import minirenju.game.Outcome;
import minirenju.record.Step;
import minirenju.session.ChallengeAttempt;
import minirenju.session.GameInHand;
import minirenju.session.LadderGame;
import minirenju.session.Mode;
import minirenju.session.Origin;
import minirenju.session.PuzzleAttempt;

/** What is said as a game goes on. These are an ordinary game's words; a mode that has its own has a subclass. */
class Replies {
    final Conversation conversation;

    Replies(Conversation conversation) {
        this.conversation = conversation;
    }

    /** The replies of the mode that the session is in. */
    static Replies of(Conversation conversation) {
        GameInHand inHand = conversation.inHand();
        Mode mode = inHand.isStudying() ? Mode.ORDINARY : inHand.mode();
        if (mode instanceof PuzzleAttempt attempt) {
            return new PuzzleReplies(conversation, attempt);
        } else if (mode instanceof ChallengeAttempt attempt) {
            return new ChallengeReplies(conversation, attempt);
        } else if (mode instanceof LadderGame game) {
            return new LadderReplies(conversation, game);
        }
        return inHand.isSwap2() ? new Swap2Replies(conversation) : new Replies(conversation);
    }

    /** Why the mode does not accept this legal move. */
    Refusal refusal(Point move) {
        return Refusal.sorry(conversation.name(move) + " cannot be played now");
    }

    /** Answers {@code hint} and returns true, or leaves that to the search. */
    boolean hint() {
        return false;
    }

    /** Follows every step forward. */
    void afterStep() {
        showPlace();
        if (conversation.game().isOver()) {
            afterEnding();
        }
    }

    void afterEnding() {
        if (conversation.inHand().origin() == Origin.EXERCISE) {
            offerAnother("puzzle");
        } else if (!conversation.inHand().players().bothComputer()) {
            conversation.advise(
                    "Type %s to see what decided it, %s to swap sides, or %s for a game at your level.",
                    "why", "rematch", "play");
        }
    }

    /** Follows an exercise. The command sets another of its kind. */
    final void offerAnother(String command) {
        if (conversation.session().learner().progress().read().mistakes().isEmpty()) {
            conversation.advise("Type %s for another, or %s for a game.", command, "play");
        } else {
            conversation.advise(
                    "Type %s for another, %s for a mistake of your own, or %s for a game.", command, "retry", "play");
        }
    }

    /** Names a step that the person did not type. */
    void announce(Step step) {
        if (step instanceof Step.Move move) {
            conversation.say(move.side() + " plays " + conversation.name(move.point()) + ".");
        }
    }

    void tookBack(Step step) {
        if (step instanceof Step.Move move) {
            conversation.say("Took back " + move.side() + " " + conversation.name(move.point()) + ".");
        } else if (step instanceof Step.Resignation resignation) {
            conversation.say("Took back " + resignation.side() + "'s resignation.");
        }
    }

    /** Follows a move of the cursor: the state of the game, and what the record has at this place. */
    final void showPlace() {
        showState();
        showRemarks();
    }

    final void showRemarks() {
        StudyCommands.sayComment(conversation);
        List<String> variations = conversation.inHand().variations().stream()
                .map(step -> step instanceof Step.Move move
                        ? conversation.name(move.point())
                        : "choose " + step.toString().toLowerCase(Locale.ROOT))
                .toList();
        if (!variations.isEmpty()) {
            conversation.say("Variations: " + String.join(", ", variations) + ".");
        }
    }

    /** Says what the board alone does not: the result, if the game is over. */
    void showState() {
        GameView game = conversation.game();
        if (game.isOver()) {
            if (!game.isResigned()) {
                conversation.display().board(game);
            }
            conversation.say(describe(game.outcome().orElseThrow()));
        }
    }

    private String describe(Outcome outcome) {
        if (outcome instanceof Outcome.Win win) {
            return win.winner() + " wins with " + win.run().length() + " in a row from "
                    + conversation.name(win.run().first()) + " to "
                    + conversation.name(win.run().last()) + ".";
        }
        if (outcome instanceof Outcome.Resignation) {
            return outcome.winner().opponent() + " resigns. " + outcome.winner() + " wins.";
        }
        return outcome == Outcome.Draw.BOARD_FULL
                ? "The game is a draw: the board is full."
                : "The game is a draw: Black has no legal move.";
    }
}
