package minirenju;

import java.util.ArrayList;
import java.util.List;
import minirenju.board.Board;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.rules.NamedGames;

/** A position drawn with {@code B}, {@code W} and {@code .}, with {@code ?} on the point that a test is about. */
public record Diagram(List<String> rows) {

    public static Diagram of(String drawing) {
        return new Diagram(drawing.replace(" ", "").lines().toList());
    }

    public Board board() {
        Board board = new Board(rows.size(), rows.get(0).length());
        points('B').forEach(point -> board.set(point, Stone.BLACK));
        points('W').forEach(point -> board.set(point, Stone.WHITE));
        return board;
    }

    /** The named game after each side has played its stones in reading order. */
    public Game game(String name) {
        List<Point> black = points('B');
        List<Point> white = points('W');
        Game game = new Game(NamedGames.parse(name));
        for (int i = 0; i < black.size() + white.size(); i++) {
            game.play((i % 2 == 0 ? black : white).get(i / 2));
        }
        return game;
    }

    public Point marked() {
        return points('?').get(0);
    }

    /** The same position turned a quarter clockwise. */
    public Diagram turned() {
        List<String> turned = new ArrayList<>();
        for (int column = 0; column < rows.get(0).length(); column++) {
            StringBuilder row = new StringBuilder();
            for (String old : rows) {
                row.insert(0, old.charAt(column));
            }
            turned.add(row.toString());
        }
        return new Diagram(turned);
    }

    private List<Point> points(char symbol) {
        List<Point> points = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                if (rows.get(row).charAt(column) == symbol) {
                    points.add(new Point(row, column));
                }
            }
        }
        return points;
    }

    @Override
    public String toString() {
        return "\n" + String.join("\n", rows) + "\n";
    }
}
