package minirenju.console.commands;

import java.util.List;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.FairOpening;
import minirenju.coach.Swap2;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Label;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.game.IllegalMoveException;
import minirenju.rules.Rules;
import minirenju.session.GameInHand;
import minirenju.session.LadderGame;
import minirenju.session.Mode;
import minirenju.session.NotAccepted;
import minirenju.session.Origin;
import minirenju.session.Players;
import minirenju.session.Session;

/** The commands that start, play, show and leave a game. */
final class GameCommands {
    static final String FAIR_OPENING = "Fair opening";

    private GameCommands() {}

    static void move(Conversation conversation, Arguments arguments) {
        Notation.Written typed = Notation.read(arguments.joined());
        if (typed == null) {
            throw arguments.misuse();
        }
        Point point = onBoard(typed, conversation.unfinishedGame());
        try {
            conversation.inHand().play(point);
        } catch (IllegalMoveException e) {
            throw Refusal.sorry(e.reason(conversation.notationSetting().inReplyTo(typed.notation())));
        } catch (NotAccepted e) {
            throw Replies.of(conversation).refusal(point);
        }
        conversation.notationSetting().typedIn(typed.notation());
        conversation.ok();
        Replies.of(conversation).afterStep();
    }

    /** A point that is off the board is refused as it was typed, since it may be too large for a {@link Point}. */
    static Point onBoard(Notation.Written typed, GameView game) {
        Point point = typed.point(game.rows());
        if (!game.contains(point)) {
            throw Refusal.sorry(IllegalMoveException.offBoard(typed.toString(), typed.notation(), game.rules()));
        }
        return point;
    }

    /** Against the computer it goes on to the person's turn, as {@code redo} does. */
    static void undo(Conversation conversation, Arguments arguments) {
        int wanted = howMany(arguments);
        GameInHand inHand = conversation.inHand();
        if (!inHand.canUndo()) {
            throw Refusal.sorry("there is nothing to undo");
        }
        conversation.ok();
        for (int done = 0; inHand.canUndo() && (done < wanted || inHand.isComputersTurn()); done++) {
            Replies.of(conversation).tookBack(inHand.undo());
        }
        Replies.of(conversation).showPlace();
    }

    static void redo(Conversation conversation, Arguments arguments) {
        int wanted = howMany(arguments);
        GameInHand inHand = conversation.inHand();
        if (!inHand.canRedo()) {
            throw Refusal.sorry("there is nothing to redo");
        }
        conversation.ok();
        for (int done = 0; inHand.canRedo() && (done < wanted || inHand.isComputersTurn()); done++) {
            Replies.of(conversation).announce(inHand.redo());
        }
        Replies.of(conversation).showPlace();
    }

    static void print(Conversation conversation, Arguments arguments) {
        boolean numbered = arguments.has("moves");
        conversation.ok();
        if (numbered) {
            conversation
                    .display()
                    .labelledBoard(
                            conversation.game(),
                            Label.numbering(conversation.game().moves()));
        } else {
            conversation.display().board(conversation.game());
        }
    }

    static void history(Conversation conversation, Arguments arguments) {
        conversation.ok();
        List<Point> moves = conversation.game().moves();
        if (moves.isEmpty()) {
            conversation.say("No moves yet.");
        }
        for (int i = 0; i < moves.size(); i++) {
            conversation.say((i + 1) + ". " + conversation.game().moverOf(i) + " " + conversation.name(moves.get(i)));
        }
    }

    static void notation(Conversation conversation, Arguments arguments) {
        if (arguments.count() == 1) {
            conversation
                    .notationSetting()
                    .choose(
                            switch (arguments.keyword(0)) {
                                case "numbers" -> Notation.NUMBERS;
                                case "letters" -> Notation.LETTERS;
                                default -> throw arguments.misuse();
                            });
        }
        conversation.ok();
        conversation.say("Notation: " + conversation.notation() + ".");
    }

    static void screen(Conversation conversation, Arguments arguments) {
        conversation.openScreen();
        conversation.ok();
        if (!conversation.game().isOver()) {
            conversation.display().introduce(conversation.game(), Greeting.isNewcomer(conversation));
        }
    }

    static void newGame(Conversation conversation, Arguments arguments) {
        int count = arguments.count();
        boolean startFirst = count > 0 && isStart(arguments.keyword(0));
        String start = startFirst ? arguments.keyword(0) : count > 1 ? arguments.keyword(1) : "";
        if (count == 2 && !isStart(start)) {
            throw arguments.misuse();
        }
        if (startFirst && count == 2 && isStart(arguments.keyword(1))) {
            throw Refusal.huh("A game starts as \"fair\" or as \"swap2\", not both.");
        }
        Rules rules = count == (startFirst ? 1 : 0) ? conversation.game().rules() : arguments.rules(startFirst ? 1 : 0);
        boolean fair = start.equals("fair");
        boolean swap2 = start.equals("swap2");
        if (swap2 && !Swap2.fits(rules)) {
            throw Refusal.sorry("three stones leave no game to play on " + rules);
        }
        List<Point> opening = fair ? fairOpening(conversation, rules) : List.of();
        Session session = conversation.session();
        Players players = PlayerNames.checked(conversation.inHand().nextPlayers(), session.roster(), rules);
        if (fair) {
            conversation.thinking().advanceDeal();
        }
        boolean leavesLadder = conversation.inHand().mode() instanceof LadderGame;
        if (swap2) {
            session.beginSwap2(rules, players);
        } else {
            session.begin(Game.after(rules, opening), Mode.ORDINARY, players);
        }
        conversation.ok();
        showStart(conversation, FAIR_OPENING);
        if (leavesLadder) {
            conversation.advise("This game does not count for your level. %s starts one that does.", "play");
        }
    }

    private static boolean isStart(String word) {
        return word.equals("fair") || word.equals("swap2");
    }

    private static List<Point> fairOpening(Conversation conversation, Rules rules) {
        return FairOpening.find(rules, conversation.thinking().nextDeal(), FairOpening.USUAL_SCRUTINY)
                .orElseThrow(() -> Refusal.sorry("no fair opening was found for " + rules));
    }

    static void resign(Conversation conversation, Arguments arguments) {
        conversation.unfinishedGame();
        if (conversation.inHand().swap2().isUndecided()) {
            throw Refusal.sorry("nobody has a colour to resign yet");
        }
        conversation.inHand().resign();
        conversation.ok();
        Replies.of(conversation).afterStep();
    }

    static void rematch(Conversation conversation, Arguments arguments) {
        if (conversation.inHand().origin() == Origin.EXERCISE) {
            throw Refusal.sorry("a puzzle has no rematch", "puzzle", "new");
        }
        conversation.session().rematch();
        GameInHand next = conversation.inHand();
        conversation.ok();
        conversation.say(Phrases.of(next.series()));
        conversation.say(Phrases.of(next.players()));
        if (!next.players().hasComputer()) {
            String first = next.series().firstPersonsSide() == Stone.BLACK ? "first" : "second";
            conversation.advise(
                    next.isSwap2()
                            ? "The players change roles, so whoever placed the three stones now chooses."
                            : "The " + first + " player now has Black.");
        }
        showStart(conversation, FAIR_OPENING);
    }

    static void showStart(Conversation conversation, String openingsName) {
        GameView game = conversation.game();
        conversation.say("New game (" + game.rules() + ").");
        if (!game.moves().isEmpty()) {
            conversation.say(openingsName + ": " + conversation.names(game.moves()) + ".");
        }
        if (!game.stones().isEmpty()) {
            conversation.display().board(game);
        }
        Replies.of(conversation).showState();
    }

    static void quit(Conversation conversation, Arguments arguments) {
        conversation.quit();
    }

    /** Reads {@code [N|all]}. */
    private static int howMany(Arguments arguments) {
        if (arguments.count() == 0) {
            return 1;
        }
        return arguments.keyword(0).equals("all") ? Integer.MAX_VALUE : arguments.positiveNumber(0);
    }
}
