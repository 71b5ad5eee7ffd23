package minirenju.console;

import java.util.List;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.IllegalMoveException;
import minirenju.rules.Rules;

/** The commands that start, play, show and leave a game. */
final class GameCommands {
    private GameCommands() {}

    static void move(Session session, Arguments arguments) {
        Notation.Written typed = Notation.read(arguments.joined());
        if (typed == null) {
            throw arguments.misuse();
        }
        Game game = session.unfinishedGame();
        session.display().typedIn(typed.notation());
        Point point = typed.point(game.rows());
        if (!game.contains(point)) {
            throw Refusal.sorry(IllegalMoveException.offBoard(typed.toString(), typed.notation(), game.rules()));
        }
        try {
            game.play(point);
        } catch (IllegalMoveException e) {
            throw Refusal.sorry(e.reason(session.notation()));
        }
        session.ok();
        session.showAnyEnding();
    }

    static void undo(Session session, Arguments arguments) {
        int wanted = howMany(arguments);
        Game game = session.game();
        // The computer's opening move stays, or it would only move again at once.
        int kept = session.sides().isComputer(Stone.BLACK) ? 1 : 0;
        if (game.moves().size() <= kept) {
            throw Refusal.sorry("there is nothing to undo");
        }
        session.ok();
        for (int done = 0; game.moves().size() > kept && (done < wanted || isComputersTurn(session)); done++) {
            Point move = game.undo();
            session.say("Took back " + game.toMove() + " " + session.name(move) + ".");
        }
    }

    static void redo(Session session, Arguments arguments) {
        int wanted = howMany(arguments);
        Game game = session.game();
        if (!game.canRedo()) {
            throw Refusal.sorry("there is nothing to redo");
        }
        session.ok();
        for (int done = 0; game.canRedo() && (done < wanted || isComputersTurn(session)); done++) {
            session.announce(game.redo());
        }
        session.showAnyEnding();
    }

    static void print(Session session, Arguments arguments) {
        arguments.expect(0, 0);
        session.ok();
        session.display().board(session.game());
    }

    static void history(Session session, Arguments arguments) {
        arguments.expect(0, 0);
        session.ok();
        List<Point> moves = session.game().moves();
        if (moves.isEmpty()) {
            session.say("No moves yet.");
        }
        for (int i = 0; i < moves.size(); i++) {
            session.say((i + 1) + ". " + Game.sideOfMove(i) + " " + session.name(moves.get(i)));
        }
    }

    static void notation(Session session, Arguments arguments) {
        arguments.expect(0, 1);
        if (arguments.count() == 1) {
            session.display()
                    .use(
                            switch (arguments.keyword(0)) {
                                case "numbers" -> Notation.NUMBERS;
                                case "letters" -> Notation.LETTERS;
                                default -> throw arguments.misuse();
                            });
        }
        session.ok();
        session.say("Notation: " + session.notation() + ".");
    }

    static void newGame(Session session, Arguments arguments) {
        arguments.expect(0, 1);
        Rules rules = arguments.count() == 0 ? session.game().rules() : arguments.rules(0);
        session.sides().reseat(rules);
        session.replaceGame(new Game(rules));
        session.ok();
        session.say("New game (" + rules + ").");
    }

    static void quit(Session session, Arguments arguments) {
        arguments.expect(0, 0);
        session.quit();
    }

    /** Reads {@code [N|all]}. */
    private static int howMany(Arguments arguments) {
        arguments.expect(0, 1);
        if (arguments.count() == 0) {
            return 1;
        }
        return arguments.keyword(0).equals("all") ? Integer.MAX_VALUE : arguments.positiveNumber(0);
    }

    private static boolean isComputersTurn(Session session) {
        return session.sides().isComputer(session.game().toMove());
    }
}
