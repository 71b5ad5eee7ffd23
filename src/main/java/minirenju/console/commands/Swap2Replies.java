package minirenju.console.commands;

import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Swap2;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.game.Game;
import minirenju.player.Roster;
import minirenju.session.Step;
import minirenju.session.Swap2Game;

/** {@code choose}, and what is said during a swap2 opening. */
final class Swap2Replies extends Replies {
    private final Swap2Game mode;

    Swap2Replies(Conversation conversation, Swap2Game mode) {
        super(conversation);
        this.mode = mode;
    }

    static void choose(Conversation conversation, Arguments arguments) {
        Stone colour = switch (arguments.keyword(0)) {
            case "black" -> Stone.BLACK;
            case "white" -> Stone.WHITE;
            case "two" -> Stone.EMPTY;
            default -> throw arguments.misuse();
        };
        if (!(conversation.session().mode() instanceof Swap2Game mode)) {
            throw Refusal.sorry("only a swap2 opening has a choice to make", "new swap2");
        }
        if (!mode.isChoiceDue(conversation.game())) {
            throw Refusal.sorry("no choice is due now");
        }
        if (colour == Stone.EMPTY && !mode.mayPlaceTwo(conversation.game())) {
            throw Refusal.sorry("the two stones are placed already", "choose black", "choose white");
        }
        Step choice = mode.choose(conversation.session(), colour);
        conversation.ok();
        Replies.of(conversation).announce(choice);
    }

    @Override
    Refusal refusal(Point move) {
        String reason = "a choice is due, not a stone";
        return mode.mayPlaceTwo(conversation.game())
                ? Refusal.sorry(reason, "choose black", "choose white", "choose two")
                : Refusal.sorry(reason, "choose black", "choose white");
    }

    @Override
    boolean hint() {
        if (!mode.isChoiceDue(conversation.game())) {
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
        Game game = conversation.game();
        if (conversation.session().isComputersTurn() && !game.moves().isEmpty()) {
            return;
        }
        if (game.moves().isEmpty() && !game.isOver()) {
            conversation.say("Swap2: the first player places three stones: Black, White, Black.");
        } else if (mode.mayPlaceTwo(game)) {
            conversation.say("The second player chooses: " + choice("black") + ", " + choice("white") + " or "
                    + choice("two") + ".");
        } else if (mode.isChoiceDue(game)) {
            conversation.say("The first player chooses: " + choice("black") + " or " + choice("white") + ".");
        }
    }

    @Override
    void announce(Step step) {
        if (!(step instanceof Step.Choice choice)) {
            super.announce(step);
        } else if (choice.colour() == Stone.EMPTY) {
            conversation.say("The second player places two more stones: White, Black.");
        } else {
            conversation.say("The " + chooser(choice) + " takes " + choice.colour() + ". White is to move.");
            conversation.say(Phrases.of(conversation.session().players()));
        }
    }

    @Override
    void tookBack(Step step) {
        if (step instanceof Step.Choice choice) {
            conversation.say("Took back the " + chooser(choice) + "'s choice.");
        } else {
            super.tookBack(step);
        }
    }

    private String choice(String word) {
        return conversation.display().quote("choose " + word);
    }

    private static String chooser(Step.Choice choice) {
        return choice.byFirstPlayer() ? "first player" : "second player";
    }
}
