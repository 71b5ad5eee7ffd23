package minirenju.console.commands;

import minirenju.board.Stone;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.player.PlayerFailure;
import minirenju.record.RecordException;
import minirenju.session.Keeper;
import minirenju.session.Players;
import minirenju.session.Session;
import minirenju.session.Step;

/** The moves that the computer makes unasked. */
public final class ComputerMoves {
    private ComputerMoves() {}

    /** Plays until a person is to move or the game is over, and then says if anything could not be stored. */
    public static void beforePrompt(Conversation conversation) {
        playWhileItsTurn(conversation);
        Keeper keeper = conversation.session().keeper();
        RecordException failure = keeper == null ? null : keeper.takeFailure();
        if (failure != null) {
            conversation.say("This game cannot be kept for \"resume\": " + failure.getMessage() + ".");
        }
        conversation.session().takeProgressNotice().ifPresent(conversation::say);
    }

    /** Afterwards at least one side belongs to a person. */
    private static void playWhileItsTurn(Conversation conversation) {
        Session session = conversation.session();
        while (session.isComputersTurn()) {
            if (!session.players().bothComputer()) {
                play(conversation);
            } else if (!conversation.display().pace(session.game()) || !play(conversation)) {
                session.seat(Players.PEOPLE);
                conversation.say("Stopped. " + Phrases.of(session.players()));
            }
        }
        if (session.players().bothComputer()) {
            session.seat(Players.PEOPLE);
        }
    }

    /** Takes one turn, and returns false if the person watching cut the thinking short. */
    private static boolean play(Conversation conversation) {
        Session session = conversation.session();
        Stone side = session.mode().sideToAct(session.game());
        Step step;
        WatchedTurn turn = new WatchedTurn(conversation);
        try (turn) {
            step = session.reply(turn);
        } catch (PlayerFailure failure) {
            // Ctrl-C reaches an outside engine too, and may be what ended it.
            if (turn.stopRequested() && session.players().bothComputer()) {
                return false;
            }
            session.seat(session.players().with(side, Players.HUMAN));
            throw Refusal.sorry(failure.reason(conversation.notation()) + ". " + side + " is yours now");
        }
        Replies replies = Replies.of(conversation);
        replies.announce(step);
        replies.afterStep();
        return !turn.stopRequested();
    }
}
