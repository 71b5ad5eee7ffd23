package minirenju.check;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.Rules;

/** The lines to type, and what our referee makes of them. */
record Script(List<String> lines) {
    static final String UNDO = "undo";
    private static final Pattern MOVE = Pattern.compile("move (\\d) (\\d)");

    static Script of(List<Point> moves) {
        return new Script(moves.stream()
                .map(point -> "move " + point.row() + " " + point.column())
                .toList());
    }

    Script then(String... more) {
        return then(List.of(more));
    }

    Script then(List<String> more) {
        List<String> longer = new ArrayList<>(lines);
        longer.addAll(more);
        return new Script(longer);
    }

    Script first(int count) {
        return new Script(lines.subList(0, count));
    }

    Script without(int from, int count) {
        return first(from).then(lines.subList(from + count, size()));
    }

    int size() {
        return lines.size();
    }

    /** The game after the last line. */
    Game game() {
        Game game = new Game(Rules.MINI);
        lines.forEach(line -> passesTurn(line, game));
        return game;
    }

    /** How many lines, from the first, each pass the turn. Their replies can be found by counting prompts. */
    int turns() {
        Game game = new Game(Rules.MINI);
        int turns = 0;
        while (turns < size() && passesTurn(lines.get(turns), game)) {
            turns++;
        }
        return turns;
    }

    private static boolean passesTurn(String line, Game game) {
        if (line.equals(UNDO) && !game.moves().isEmpty()) {
            game.undo();
            return true;
        }
        Matcher move = MOVE.matcher(line);
        Point point =
                move.matches() ? new Point(Integer.parseInt(move.group(1)), Integer.parseInt(move.group(2))) : null;
        if (point == null || !game.isLegal(point)) {
            return false;
        }
        game.play(point);
        return true;
    }
}
