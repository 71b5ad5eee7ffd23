package minirenju.console.commands;

import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Swap2;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.game.GameView;
import minirenju.player.Roster;
import minirenju.record.Step;
import minirenju.session.GameInHand;
import minirenju.session.Swap2Opening;

/** {@code choose}, and what is said during a swap2 opening. */
final class Swap2Replies extends Replies {
    Swap2Replies(Conversation conversation) {
        super(conversation);
    }

    static void choose(Conversation conversation, Arguments arguments) {
        Step.Choice choice = switch (arguments.keyword(0)) {
            case "black" -> Step.Choice.BLACK;
            case "white" -> Step.Choice.WHITE;
            case "two" -> Step.Choice.TWO;
            default -> throw arguments.misuse();
        };
        GameInHand inHand = conversation.inHand();
        if (!inHand.isSwap2()) {
            throw Refusal.sorry("only a swap2 opening has a choice to make", "new swap2");
        }
        if (!inHand.swap2().isChoiceDue()) {
            throw Refusal.sorry("no choice is due now");
        }
        if (choice == Step.Choice.TWO && !inHand.swap2().mayPlaceTwo()) {
            throw Refusal.sorry("the two stones are placed already", "choose black", "choose white");
        }
        inHand.choose(choice);
        conversation.ok();
        Replies.of(conversation).announce(choice);
    }

    @Override
    Refusal refusal(Point move) {
        String reason = "a choice is due, not a stone";
        return opening().mayPlaceTwo()
                ? Refusal.sorry(reason, "choose black", "choose white", "choose two")
                : Refusal.sorry(reason, "choose black", "choose white");
    }

    @Override
    boolean hint() {
        if (!opening().isChoiceDue()) {
            return false;
        }
        Stone better;
        try (WatchedTurn turn = new WatchedTurn(conversation)) {
            better = Swap2.choose(conversation.game(), Roster.LEVELS, turn);
        }
        conversation.ok();
        conversation.say("Try " + choice(better == Stone.BLACK ? "black" : "white") + ".");
        return true;
    }

    @Override
    void showState() {
        super.showState();
        GameView game = conversation.game();
        if (conversation.inHand().isComputersTurn() && !game.moves().isEmpty()) {
            return;
        }
        if (game.moves().isEmpty() && !game.isOver()) {
            conversation.say("Swap2: the first player places three stones: Black, White, Black.");
        } else if (opening().mayPlaceTwo()) {
            conversation.say("The second player chooses: " + choice("black") + ", " + choice("white") + " or "
                    + choice("two") + ".");
        } else if (opening().isChoiceDue()) {
            conversation.say("The first player chooses: " + choice("black") + " or " + choice("white") + ".");
        }
    }

    @Override
    void announce(Step step) {
        if (!(step instanceof Step.Choice choice)) {
            super.announce(step);
        } else if (choice == Step.Choice.TWO) {
            conversation.say("The second player places two more stones: White, Black.");
        } else {
            conversation.say("The " + chooser() + " takes " + (choice == Step.Choice.BLACK ? Stone.BLACK : Stone.WHITE)
                    + ". White is to move.");
            conversation.say(Phrases.of(conversation.inHand().players()));
        }
    }

    @Override
    void tookBack(Step step) {
        if (step instanceof Step.Choice) {
            conversation.say("Took back the " + chooser() + "'s choice.");
        } else {
            super.tookBack(step);
        }
    }

    private String choice(String word) {
        return conversation.display().quote("choose " + word);
    }

    private String chooser() {
        return opening().firstPlayerChooses() ? "first player" : "second player";
    }

    private Swap2Opening opening() {
        return conversation.inHand().swap2();
    }
}
