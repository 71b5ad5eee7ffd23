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
import minirenju.game.IllegalMoveException;
import minirenju.rules.Rules;
import minirenju.session.FreePlay;
import minirenju.session.NotAccepted;
import minirenju.session.Players;
import minirenju.session.Series;
import minirenju.session.Session;
import minirenju.session.Start;
import minirenju.session.Step;
import minirenju.session.Swap2Game;

/** The commands that start, play, show and leave a game. */
final class GameCommands {
    static final String FAIR_OPENING = "Fair opening";

    private GameCommands() {}

    static void move(Conversation conversation, Arguments arguments) {
        Notation.Written typed = Notation.read(arguments.joined());
        if (typed == null) {
            throw arguments.misuse();
        }
        Game game = conversation.unfinishedGame();
        Point point = typed.point(game.rows());
        if (!game.contains(point)) {
            throw Refusal.sorry(IllegalMoveException.offBoard(typed.toString(), typed.notation(), game.rules()));
        }
        try {
            conversation.session().play(point);
        } catch (IllegalMoveException e) {
            throw Refusal.sorry(e.reason(conversation.notationSetting().inReplyTo(typed.notation())));
        } catch (NotAccepted e) {
            throw Replies.of(conversation).refusal(point);
        }
        conversation.notationSetting().typedIn(typed.notation());
        conversation.ok();
        Replies.of(conversation).afterStep();
    }

    static void undo(Conversation conversation, Arguments arguments) {
        int wanted = howMany(arguments);
        if (!conversation.session().canUndo()) {
            throw Refusal.sorry("there is nothing to undo");
        }
        conversation.ok();
        for (Step step : conversation.session().undo(wanted)) {
            Replies.of(conversation).tookBack(step);
        }
        Replies.of(conversation).showState();
    }

    static void redo(Conversation conversation, Arguments arguments) {
        int wanted = howMany(arguments);
        if (!conversation.game().canRedo()) {
            throw Refusal.sorry("there is nothing to redo");
        }
        conversation.ok();
        for (Step step : conversation.session().redo(wanted)) {
            Replies.of(conversation).announce(step);
        }
        Replies.of(conversation).showState();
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
            conversation.say((i + 1) + ". " + Game.sideOfMove(i) + " " + conversation.name(moves.get(i)));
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
            conversation.display().introduce(conversation.game());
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
        Players players = PlayerNames.checked(session.nextPlayers(), session.roster(), rules);
        if (fair) {
            conversation.thinking().advanceDeal();
        }
        session.begin(new Start(rules, opening, Start.Kind.NEW), swap2 ? new Swap2Game() : new FreePlay(), players);
        conversation.ok();
        showStart(conversation, FAIR_OPENING);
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
        if (conversation.session().mode().isUndecided()) {
            throw Refusal.sorry("nobody has a colour to resign yet");
        }
        conversation.session().resign();
        conversation.ok();
        Replies.of(conversation).afterStep();
    }

    static void rematch(Conversation conversation, Arguments arguments) {
        Session session = conversation.session();
        if (session.start().kind() == Start.Kind.PUZZLE) {
            throw Refusal.sorry("a puzzle has no rematch", "puzzle", "new");
        }
        session.rematch();
        conversation.ok();
        conversation.say(score(session.series()));
        conversation.say(Phrases.of(session.players()));
        if (!session.players().hasComputer()) {
            String first = session.series().firstPersonsSide() == Stone.BLACK ? "first" : "second";
            conversation.advise(
                    session.mode().isUndecided()
                            ? "The players change roles, so whoever placed the three stones now chooses."
                            : "The " + first + " player now has Black.");
        }
        showStart(conversation, FAIR_OPENING);
    }

    private static String score(Series series) {
        boolean people = series.opponent().equals(Players.HUMAN);
        int drawn = series.gamesWonBy(Series.Winner.NOBODY);
        return "Score: " + (people ? "first player " : "you ") + series.gamesWonBy(Series.Winner.FIRST) + ", "
                + (people ? "second player" : series.opponent()) + " " + series.gamesWonBy(Series.Winner.SECOND)
                + (drawn > 0 ? ", drawn " + drawn : "") + ".";
    }

    static void showStart(Conversation conversation, String openingsName) {
        Game game = conversation.game();
        conversation.say("New game (" + game.rules() + ").");
        if (!game.moves().isEmpty()) {
            conversation.say(openingsName + ": " + conversation.names(game.moves()) + ".");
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
