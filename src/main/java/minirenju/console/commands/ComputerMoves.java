package minirenju.console.commands;

import minirenju.board.Stone;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.player.PlayerFailure;
import minirenju.record.Step;
import minirenju.session.GameInHand;
import minirenju.session.Players;
import minirenju.session.Session;

/** The moves that the computer makes unasked. */
public final class ComputerMoves {
    private ComputerMoves() {}

    /** Plays until a person is to move or the game is over, stores the game, and says if anything was not stored. */
    public static void beforePrompt(Conversation conversation) {
        Session session = conversation.session();
        session.keep();
        playWhileItsTurn(conversation);
        session.keep();
        session.keeper()
                .takeFailure()
                .ifPresent(why -> conversation.say("This game cannot be kept for \"resume\": " + why + "."));
        session.learner().progress().takeNotice().ifPresent(conversation::say);
    }

    /** Afterwards at least one side belongs to a person. */
    private static void playWhileItsTurn(Conversation conversation) {
        GameInHand inHand = conversation.inHand();
        while (inHand.isComputersTurn()) {
            if (!inHand.players().bothComputer()) {
                play(conversation);
            } else if (!conversation.display().pace(inHand.game()) || !play(conversation)) {
                inHand.seat(Players.PEOPLE);
                conversation.say("Stopped. " + Phrases.of(inHand.players()));
            }
        }
        if (inHand.players().bothComputer()) {
            inHand.seat(Players.PEOPLE);
        }
    }

    /** Takes one turn, and returns false if the person watching cut the thinking short. */
    private static boolean play(Conversation conversation) {
        GameInHand inHand = conversation.inHand();
        Stone side = inHand.seatToAct();
        Step step;
        WatchedTurn turn = new WatchedTurn(conversation);
        try (turn) {
            step = inHand.reply(turn);
        } catch (PlayerFailure failure) {
            // Ctrl-C reaches an outside engine too, and may be what ended it.
            if (turn.stopRequested() && inHand.players().bothComputer()) {
                return false;
            }
            inHand.seat(inHand.players().with(side, Players.HUMAN));
            throw Refusal.sorry(failure.reason(conversation.notation()) + ". " + side + " is yours now");
        }
        Replies replies = Replies.of(conversation);
        replies.announce(step);
        replies.afterStep();
        return !turn.stopRequested();
    }
}
