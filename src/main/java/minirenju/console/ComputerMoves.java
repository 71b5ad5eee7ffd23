package minirenju.console;

import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.player.PlayerFailure;
import minirenju.player.Seat;

/** The moves that the computer makes unasked, on the sides that it has. */
final class ComputerMoves {
    private ComputerMoves() {}

    /** Plays until a person is to move or the game is over. By then at least one side belongs to a person. */
    static void playWhileItsTurn(Session session) {
        Game game = session.game();
        Sides sides = session.sides();
        if (session.inPuzzle()) {
            session.puzzles().defend();
            return;
        }
        while (!game.isOver()) {
            Seat seat = sides.seatOf(game.toMove());
            if (seat == null) {
                return;
            }
            session.keepGame();
            if (!sides.bothComputer()) {
                play(session, seat);
            } else if (!session.display().pace(game) || !play(session, seat)) {
                sides.freeBoth();
                session.say("Stopped. " + sides);
            }
        }
        if (sides.bothComputer()) {
            sides.freeBoth();
        }
    }

    /** Makes one move, and returns false if the person watching cut the thinking short. */
    private static boolean play(Session session, Seat seat) {
        Game game = session.game();
        Stone side = game.toMove();
        Point move;
        WatchedTurn turn = new WatchedTurn(session);
        try (turn) {
            move = seat.play(game, turn);
        } catch (PlayerFailure failure) {
            // Ctrl-C reaches an outside engine too, and may be what ended it.
            if (turn.stopRequested() && session.sides().bothComputer()) {
                return false;
            }
            session.sides().free(side);
            throw Refusal.sorry(failure.reason(session.notation()) + ". " + side + " is yours now");
        }
        session.announce(move);
        session.concludeIfOver();
        return !turn.stopRequested();
    }
}
