package minirenju.terminal.screen;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.console.ReviewedGame;
import minirenju.game.GameView;
import minirenju.session.GameInHand;
import minirenju.session.Line;
import minirenju.session.Origin;
import minirenju.terminal.draw.Diagram;
import org.jspecify.annotations.Nullable;

/** Steps through the game in hand, and shows what a review said of each move that it comes to. */
final class Walkthrough {
    private final GameInHand inHand;
    private @Nullable ReviewedGame review;
    private List<Point> lastSeen = List.of();
    private boolean hasStepped;

    Walkthrough(GameInHand inHand) {
        this.inHand = inHand;
    }

    boolean isOf(GameInHand other) {
        return inHand.equals(other);
    }

    void show(ReviewedGame reviewed) {
        review = reviewed;
        lastSeen = List.copyOf(inHand.game().moves());
        hasStepped = false;
    }

    /** The last review, until the game has been played on past the last move that it covers. */
    Optional<ReviewedGame> review() {
        return Optional.ofNullable(review);
    }

    /** Whether the game is one to look through, and not one that is being played. The keys work either way. */
    boolean isOffered() {
        boolean isRecord = inHand.origin() == Origin.FILE || inHand.isStudying() || review != null;
        return isRecord
                || (inHand.origin() != Origin.EXERCISE && inHand.played().hasEnded());
    }

    /** Which of the review's standings the game has reached. */
    static int standing(ReviewedGame review, GameView shown) {
        int openingLength = review.moves().size() + 1 - review.standings().size();
        return Math.max(0, movesInCommon(review.moves(), shown.moves()) - openingLength);
    }

    /** The command for a step back, or nothing. */
    String back() {
        int moves = inHand.game().moves().size();
        return moves == 0 ? "" : toMove(moves - 1);
    }

    /** The command for a step forward, or nothing. A first step from the end starts the game over. */
    String forward() {
        if (inHand.inVariation()) {
            return inHand.canRedo() ? "redo" : "";
        }
        Line main = inHand.mainLine();
        int moves = inHand.game().moves().size();
        if (moves < main.game().moves().size()) {
            return toMove(moves + 1);
        }
        return hasStepped || !isOffered() || moves <= main.openingLength() ? "" : toMove(main.openingLength() + 1);
    }

    /** The command that goes to this move of the line on the board. {@code goto} counts only in the main line. */
    String toMove(int number) {
        hasStepped = true;
        List<Point> shown = inHand.game().moves();
        if (!inHand.inVariation()
                || number <= movesInCommon(inHand.mainLine().game().moves(), shown)) {
            return "goto " + number;
        }
        return number < shown.size()
                ? "undo " + (shown.size() - number + (inHand.game().isResigned() ? 1 : 0))
                : "";
    }

    /** If the game has just come to a reviewed move, adds what was said of it. */
    void remark(ScreenState state) {
        List<Point> moves = List.copyOf(inHand.game().moves());
        int common = review == null ? 0 : movesInCommon(review.moves(), moves);
        if (review != null && common == review.moves().size() && moves.size() > common) {
            review = null;
        }
        if (review != null && !moves.equals(lastSeen) && common == moves.size()) {
            ReviewedGame.Comment comment = review.comments().get(common - 1);
            if (comment == null && inHand.inVariation() && Math.abs(common - lastSeen.size()) == 2) {
                // Against the computer, undo and redo step over a person's move.
                comment = review.comments().get(common - 2);
            }
            if (comment != null) {
                comment.lines().forEach(line -> state.reply.add(new ScreenState.ReplyLine(line.strip(), 0)));
                state.diagram = new Diagram(inHand.game(), Map.of(), List.of(comment.better()), comment.win());
            }
        }
        lastSeen = moves;
    }

    private static int movesInCommon(List<Point> one, List<Point> other) {
        int common = 0;
        while (common < Math.min(one.size(), other.size()) && one.get(common).equals(other.get(common))) {
            common++;
        }
        return common;
    }
}
