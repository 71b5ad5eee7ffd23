package minirenju.console;

import java.util.Arrays;
import java.util.Map;
import minirenju.board.Point;
import minirenju.coach.Lesson;
import minirenju.game.GameView;
import minirenju.search.Monitor;
import minirenju.text.Text;

/** How replies are shown: as plain text for a script, or as a board game at a terminal. */
public interface Display {
    /** The longest line that fits a terminal of 80 columns. */
    int WIDTH = 79;

    /** Shows one line. It may hold a user's text, so control characters in it are made harmless. */
    void say(String line);

    /** Shows prose, in as many lines as it needs. */
    default void paragraph(String text) {
        for (String line : Text.wrap(text, 0, WIDTH)) {
            say(line);
        }
    }

    default void listItem(int number, String text) {
        say(number + ". " + text);
    }

    /** Shows a row of a table, which wrapping would ruin. */
    default void tableRow(String row) {
        say(row);
    }

    /** Shows that a command was accepted. */
    default void accepted() {
        say("Ok.");
    }

    /** A command as it is typed here, for a sentence that advises it. */
    default String quote(String command) {
        return "\"" + command + "\"";
    }

    /** Says something that was not asked for, which a script never gets. Each {@code %s} stands for a command. */
    default void advise(String sentence, String... commands) {
        if (isTerminal()) {
            paragraph(
                    sentence.formatted(Arrays.stream(commands).map(this::quote).toArray()));
        }
    }

    /** Shows the board. */
    void board(GameView game);

    /** Shows the board with labels in place of some points. */
    void labelledBoard(GameView game, Map<Point, Label> labels);

    /** Shows the position that a lesson is about, with the line that wins as numbers. */
    void lesson(Lesson lesson);

    /** Starts something that may take long. Nothing else may be shown until {@link #endWork}. */
    Monitor startWork(GameView game);

    /** Takes away whatever showed the progress. */
    default void endWork() {}

    /** Whether a person is looking on. Only then may a reply be followed by advice that was not asked for. */
    default boolean isTerminal() {
        return false;
    }

    /** Follows the lines of a review, for a display that can graph it or step through it. */
    default void reviewed(ReviewedGame review) {}

    /** Marks suggested points on the board, the best first, where there is a person to see them. */
    default void hint(GameView game, Point... moves) {}

    /** Follows the welcome, and says how to move and how to start. A newcomer is offered the course. */
    default void introduce(GameView game, boolean isNewcomer) {}

    /** Comes before each prompt, so that a display that keeps the board in sight can bring it up to date. */
    default void refresh(GameView game) {}

    /** Comes before each move that the computer makes against itself. False means that the watcher has had enough. */
    default boolean pace(GameView game) {
        return true;
    }
}
