package minirenju.guest.plugin;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.game.Setup;
import minirenju.rules.Rules;
import minirenju.rules.Variant;

/**
 * The lines that pass between a {@link HostProcess} and its {@link Host}.
 *
 * <pre>
 * name, description       DONE with the text
 * plays RULES             DONE with true or false
 * move SEED NANOS GAME    any REPORTs, then DONE with ROW COLUMN or nothing. NANOS is -1 without a time limit
 * close                   DONE with whether the JVM is fit for another game, which will have a new instance
 * stop                    no answer: the move that is under way should end
 * where                   the FRAMEs that the player is in, then PLACED
 * </pre>
 *
 * In place of DONE there may be FRAMEs and CAUSEs, and then THREW; or ENDED, if the JVM is going.
 */
final class Wire {
    /** Sets an answer apart from anything else that reaches the pipe. */
    static final String MARK = "minirenju:";

    enum Answer {
        DONE,
        REPORT,
        THREW,
        ENDED,
        /** Names an exception that caused the last one. */
        CAUSE,
        FRAME,
        PLACED
    }

    private Wire() {}

    static String write(Rules rules) {
        return rules.rows() + " " + rules.columns() + " " + rules.runLength() + " "
                + rules.variant().name();
    }

    static String write(GameView game) {
        StringBuilder text = new StringBuilder(write(game.rules()));
        Setup setup = game.setup();
        text.append(' ').append(setup.toMove().name());
        for (List<Point> points : List.of(setup.black(), setup.white(), game.moves())) {
            text.append(' ').append(points.size());
            points.forEach(
                    point -> text.append(' ').append(point.row()).append(' ').append(point.column()));
        }
        return text.toString();
    }

    static Rules readRules(Iterator<String> words) {
        return new Rules(number(words), number(words), number(words), Variant.valueOf(words.next()));
    }

    static Game readGame(Iterator<String> words) {
        Rules rules = readRules(words);
        Stone first = Stone.valueOf(words.next());
        Game game = new Game(rules, new Setup(readPoints(words), readPoints(words), first));
        readPoints(words).forEach(game::play);
        return game;
    }

    private static List<Point> readPoints(Iterator<String> words) {
        List<Point> points = new ArrayList<>();
        for (int left = number(words); left > 0; left--) {
            points.add(new Point(number(words), number(words)));
        }
        return points;
    }

    private static int number(Iterator<String> words) {
        return Integer.parseInt(words.next());
    }
}
