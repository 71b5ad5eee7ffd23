package minirenju.coach;

import java.util.List;
import minirenju.analysis.RatedMove;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;

/** Why a move was a fault, in terms that a beginner can check on the board. */
public sealed interface Reason {
    /** The mover could have won on the spot. */
    record MissedWin(Point point) implements Reason {}

    /** The opponent can now win on the spot. */
    record OpenThreat(Point point) implements Reason {}

    /** The side's stone on the point threatens two wins, or one that Black is forbidden to block. */
    record DoubleThreat(Stone side, Point point, List<Point> wins) implements Reason {}

    /** The opponent's best play from here. */
    record Punishment(List<Point> line, boolean forced) implements Reason {}

    /** The forced win that the mover had. */
    record MissedLine(List<Point> line) implements Reason {}

    /** The plainest reason that the played move is worse than the better one, in the position before both. */
    static Reason find(GameView before, RatedMove played, RatedMove better) {
        Stone mover = before.toMove();
        if (before.wouldWin(better.move(), mover)) {
            return new MissedWin(better.move());
        }
        Game after = Game.after(before.rules(), before.moves());
        after.play(played.move());
        List<Point> replies = played.line().subList(1, played.line().size());
        boolean loses = played.value().shareOf(mover) == 0;
        if (loses && replies.size() == 1) {
            return new OpenThreat(replies.get(0));
        }
        if (loses && replies.size() == 3) {
            return doubleThreat(after, replies.get(0));
        }
        boolean hadWin = better.value().shareOf(mover) == 1;
        if (hadWin && better.line().size() == 3) {
            return doubleThreat(before, better.move());
        }
        return (hadWin && !loses) || replies.isEmpty() ? new MissedLine(better.line()) : new Punishment(replies, loses);
    }

    /** The points on which the side to move would threaten to win by playing this one. */
    static List<Point> winsAfter(GameView game, Point point) {
        Game after = Game.after(game.rules(), game.moves());
        after.play(point);
        List<Point> everyPoint = new Game(game.rules()).legalMoves();
        return everyPoint.stream()
                .filter(win -> after.wouldWin(win, game.toMove()))
                .toList();
    }

    private static Reason doubleThreat(GameView game, Point point) {
        return new DoubleThreat(game.toMove(), point, winsAfter(game, point));
    }
}
