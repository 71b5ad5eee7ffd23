package minirenju.terminal.screen;

import java.util.List;
import java.util.Map;
import minirenju.board.Point;
import minirenju.console.ReviewedGame;
import minirenju.game.Game;
import minirenju.session.Line;
import minirenju.session.Session;
import minirenju.terminal.draw.Diagram;

/** A review that is being stepped through, for as long as its game is the one in play. */
final class Walkthrough {
    private final ReviewedGame review;
    private final Session session;
    private final Line played;
    private List<Point> lastSeen;
    private boolean begun;

    Walkthrough(ReviewedGame review, Session session) {
        this.review = review;
        this.session = session;
        this.played = session.played();
        this.lastSeen = List.copyOf(session.game().moves());
    }

    ReviewedGame review() {
        return review;
    }

    /** False once the game has been replaced, or played on past the last move that was reviewed. */
    boolean isCurrent() {
        int reviewed = review.moves().size();
        return played.equals(session.played())
                && !(place(session.game()) == reviewed && session.game().moves().size() > reviewed);
    }

    /** Which of the review's standings the game has reached. */
    int standing(Game shown) {
        return Math.max(0, place(shown) - openingLength());
    }

    private int openingLength() {
        return review.moves().size() + 1 - review.standings().size();
    }

    /** How many moves the game has in common with the review. */
    private int place(Game shown) {
        int common = 0;
        while (common < Math.min(shown.moves().size(), review.moves().size())
                && shown.moves().get(common).equals(review.moves().get(common))) {
            common++;
        }
        return common;
    }

    /** The command for a step back, or nothing. After other moves were tried, it goes to where they began. */
    String back() {
        begun = true;
        int target = Math.min(place(session.game()), session.game().moves().size() - 1);
        return target < 0 ? "" : review.isVariation() ? "undo" : "goto " + target;
    }

    /** The command for a step forward, or nothing. A first step from the end starts the game over. */
    String forward() {
        boolean atEnd = place(session.game()) == review.moves().size();
        boolean startsOver = atEnd && !begun;
        begun = true;
        if (review.isVariation()) {
            return atEnd ? "" : "redo";
        }
        return startsOver ? "goto " + (openingLength() + 1) : atEnd ? "" : "goto " + (place(session.game()) + 1);
    }

    /** If the game has just come to a reviewed move, adds what was said of it. */
    void remark(ScreenState state) {
        int count = session.game().moves().size();
        if (!session.game().moves().equals(lastSeen) && place(session.game()) == count) {
            ReviewedGame.Comment comment = review.comments().get(count - 1);
            if (comment == null && review.isVariation() && Math.abs(count - lastSeen.size()) == 2) {
                // Against the computer, undo and redo step over a person's move.
                comment = review.comments().get(count - 2);
            }
            if (comment != null) {
                comment.lines().forEach(line -> state.reply.add(new ScreenState.ReplyLine(line.strip(), 0)));
                state.diagram = new Diagram(session.game(), Map.of(), List.of(comment.better()), comment.win());
            }
        }
        lastSeen = List.copyOf(session.game().moves());
    }
}
