package minirenju.terminal.draw;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.coach.Combination;
import minirenju.coach.Lesson;
import minirenju.console.Label;
import minirenju.game.GameView;
import minirenju.game.Outcome;

/**
 * A position, and whatever a reply points out on it.
 *
 * @param suggestions good moves, the best first
 * @param variations the moves with which a record leaves its line here
 * @param win a forced win, whose pattern is lit and whose line is numbered
 */
public record Diagram(
        GameView game,
        Map<Point, Label> labels,
        List<Point> suggestions,
        Optional<Combination> win,
        List<Point> variations) {
    public Diagram(GameView game, Map<Point, Label> labels, List<Point> suggestions, Optional<Combination> win) {
        this(game, labels, suggestions, win, List.of());
    }

    public static Diagram of(GameView game) {
        return labelled(game, Map.of());
    }

    public static Diagram of(Lesson lesson) {
        List<Point> better = lesson.better().map(rated -> List.of(rated.move())).orElse(List.of());
        return new Diagram(lesson.shown(), Map.of(), better, lesson.win());
    }

    public static Diagram labelled(GameView game, Map<Point, Label> labels) {
        return new Diagram(game, labels, List.of(), Optional.empty());
    }

    public static Diagram suggesting(GameView game, Point... moves) {
        return new Diagram(game, Map.of(), List.of(moves), Optional.empty());
    }

    public static Diagram withVariations(GameView game, List<Point> variations) {
        return new Diagram(game, Map.of(), List.of(), Optional.empty(), variations);
    }

    /** Where a point has several, the later one here is shown. */
    Map<Point, Mark> marks() {
        Map<Point, Mark> marks = new LinkedHashMap<>();
        List<Point> moves = game.moves();
        if (game.outcome().orElse(null) instanceof Outcome.Win won) {
            for (int i = 0; i < won.run().length(); i++) {
                marks.put(won.run().first().step(won.run().direction(), i), Mark.WINNING_LINE);
            }
            marks.put(moves.get(moves.size() - 1), Mark.WINNING_MOVE);
        } else if (!moves.isEmpty()) {
            marks.put(moves.get(moves.size() - 1), Mark.LAST_MOVE);
        }
        variations.forEach(move -> marks.put(move, Mark.VARIATION));
        for (Point stone : win.isPresent() ? win.get().stones() : List.<Point>of()) {
            marks.put(stone, Mark.PATTERN);
        }
        for (Point move : suggestions) {
            marks.put(move, Mark.SUGGESTION);
        }
        return marks;
    }
}
