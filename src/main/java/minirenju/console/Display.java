package minirenju.console;

import java.util.Map;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.search.Monitor;

/** How replies are shown: as plain text for a script, or as a board game at a terminal. */
public interface Display {

    /** Shows one line. It may hold a user's text, so control characters in it are made harmless. */
    void say(String line);

    /** How points are written, on boards and in replies. */
    Notation notation();

    /** Uses this notation from now on. */
    void use(Notation notation);

    /** Hears how a point was typed, which a display may follow until it is told what to use. */
    default void typedIn(Notation notation) {}

    /** Shows the board. */
    void board(Game game);

    /**
     * Shows the board with labels, and then the key unless it is empty. A stone's label is its move number. A point's
     * is {@code +3}, {@code +}, {@code -2}, {@code -}, {@code =}, {@code ?} or, for an estimate, {@code 62%}.
     */
    void analysis(Game game, Map<Point, String> labels, String key);

    /** Starts something that may take long. Nothing else may be shown until {@link #endWork}. */
    Monitor startWork(Game game);

    /** Takes away whatever showed the progress. */
    default void endWork() {}

    /** Whether a person is looking on. Only then may a reply be followed by advice that was not asked for. */
    default boolean isTerminal() {
        return false;
    }

    /** Follows the lines of a review, for a display that can graph it or step through it. */
    default void reviewed(ReviewedGame review) {}

    /** Marks a suggested point on the board, where there is a person to see it. */
    default void hint(Game game, Point point) {}

    /** Follows the welcome, for a person who may be new to the game. */
    default void introduce(Game game) {}

    /** Comes before each prompt, so that a display that keeps the board in sight can bring it up to date. */
    default void refresh(Game game) {}

    /** Comes before each move that the computer makes against itself. False means that the watcher has had enough. */
    default boolean pace(Game game) {
        return true;
    }
}
