package minirenju.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import minirenju.board.Point;
import minirenju.console.ReviewedGame;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.rules.Rules;
import minirenju.terminal.draw.Diagram;
import org.jspecify.annotations.Nullable;

/** What the full screen has to show, whatever the size of the window. */
final class ScreenState {
    /** A line or a paragraph of a reply, and how far its later rows are indented if it has to be wrapped. */
    record ReplyLine(String text, int indent) {}

    GameView game = new Game(Rules.MINI);
    Point cursor = middleOf(game);
    Situation situation = Situation.NONE;
    final List<ReplyLine> reply = new ArrayList<>();

    /** The length of the reply's longest table row. */
    int tableWidth;

    /** What the reply shows in place of the plain board. */
    @Nullable
    Diagram diagram;

    /** Null unless work is going on, and empty until that has lasted long enough to mention. */
    @Nullable
    String liveLine;

    /** The first line in sight, of a reply that has a page to itself. */
    int scroll;

    /** Whether the keys that step through the game are on show. */
    boolean offersSteps;

    /** The review whose graph is shown. */
    @Nullable
    ReviewedGame review;

    Diagram shown() {
        return diagram == null ? Diagram.withVariations(game, situation.variations()) : diagram;
    }

    /** Whether a lesson has put another position on the board. */
    boolean isLookingBack() {
        return !shown().game().moves().equals(game.moves());
    }

    void follow(GameView latest) {
        if (!latest.rules().equals(game.rules())) {
            cursor = middleOf(latest);
        }
        game = latest;
    }

    /** Says whether the key was an arrow. */
    boolean moveCursor(Key key) {
        int down = key == Key.DOWN ? 1 : key == Key.UP ? -1 : 0;
        int right = key == Key.RIGHT ? 1 : key == Key.LEFT ? -1 : 0;
        Point next = new Point(cursor.row() + down, cursor.column() + right);
        if (game.contains(next)) {
            cursor = next;
        }
        return down != 0 || right != 0;
    }

    void forgetReply() {
        forgetWords();
        diagram = null;
    }

    void forgetWords() {
        reply.clear();
        tableWidth = 0;
        scroll = 0;
    }

    private static Point middleOf(GameView game) {
        return new Point((game.rows() - 1) / 2, game.columns() / 2);
    }
}
