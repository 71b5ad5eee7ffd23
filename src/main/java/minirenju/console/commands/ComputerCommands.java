package minirenju.console.commands;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import minirenju.board.Stone;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.player.PlayerFailure;
import minirenju.player.Roster;
import minirenju.player.Seat;
import minirenju.record.Step;
import minirenju.session.Players;
import minirenju.session.Session;
import minirenju.text.Seconds;

/** The commands that bring in the computer. */
final class ComputerCommands {
    private ComputerCommands() {}

    static void computer(Conversation conversation, Arguments arguments) {
        Session session = conversation.session();
        if (arguments.count() > 0) {
            Stone waiting = conversation.game().isOver()
                    ? Stone.WHITE
                    : conversation.inHand().seatToAct().opponent();
            Players asked = new SeatingRequest(arguments.withLevelsJoined())
                    .appliedTo(conversation.inHand().players(), waiting);
            conversation
                    .inHand()
                    .seat(PlayerNames.checked(
                            asked, session.roster(), conversation.game().rules()));
        }
        conversation.ok();
        conversation.say(Phrases.of(conversation.inHand().players()));
    }

    static void level(Conversation conversation, Arguments arguments) {
        List<String> player = arguments.count() == 0 ? List.of() : List.of(Roster.LEVEL + arguments.levelAt(0));
        computer(conversation, arguments.with(player));
    }

    static void go(Conversation conversation, Arguments typed) {
        Arguments arguments = typed.withLevelsJoined();
        if (arguments.count() > 1) {
            throw arguments.misuse();
        }
        Session session = conversation.session();
        String asked = arguments.count() == 0
                ? PlayerNames.usual(
                        conversation.inHand().players(), conversation.game().toMove())
                : arguments.word(0);
        String name =
                PlayerNames.checked(asked, session.roster(), conversation.game().rules());
        if (name.equals(Players.HUMAN)) {
            throw Refusal.sorry("\"go\" needs a computer player", "players");
        }
        conversation.unfinishedGame();
        Step step;
        try (Seat seat = new Seat(session.roster().create(name));
                WatchedTurn turn = new WatchedTurn(conversation)) {
            step = conversation.inHand().playFor(seat, turn);
        } catch (PlayerFailure failure) {
            throw Refusal.sorry(failure.reason(conversation.notation()));
        }
        conversation.ok();
        Replies.of(conversation).announce(step);
        Replies.of(conversation).afterStep();
    }

    static void time(Conversation conversation, Arguments arguments) {
        if (arguments.count() == 1 && arguments.keyword(0).equals("off")) {
            conversation.thinking().setTimeLimit(Optional.empty());
        } else if (arguments.count() > 0) {
            conversation.thinking().setTimeLimit(arguments.optionalSeconds());
        }
        conversation.ok();
        Optional<Duration> limit = conversation.thinking().timeLimit();
        conversation.say(limit.isPresent() ? "Time: " + Seconds.format(limit.get()) + " s a move." : "Time: off.");
    }

    static void players(Conversation conversation, Arguments arguments) {
        Roster roster = conversation.session().roster();
        int width = 0;
        for (String name : roster.names()) {
            width = Math.max(width, name.length());
        }
        conversation.ok();
        for (String name : roster.names()) {
            Help.listEntry(conversation, name, width, roster.description(name));
        }
        Help.listEntry(conversation, Players.HUMAN, width, "a person, who types the moves");
    }
}
