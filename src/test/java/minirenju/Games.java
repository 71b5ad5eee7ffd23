package minirenju;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.NamedGames;

/** Sets up games for tests. */
public final class Games {
    private Games() {}

    /** The named game after moves written as {@code "4 4 3 3"} or {@code "4 4, 3 3"}. */
    public static Game game(String name, String moves) {
        return Game.after(NamedGames.parse(name), points(moves));
    }

    public static List<Point> points(String pairs) {
        List<Point> points = new ArrayList<>();
        String[] numbers = pairs.strip().split("[\\s,]+");
        for (int i = 0; i + 1 < numbers.length; i += 2) {
            points.add(new Point(Integer.parseInt(numbers[i]), Integer.parseInt(numbers[i + 1])));
        }
        return points;
    }

    /** The rows of a table of known answers under {@code positions/}, without its header. */
    public static List<String[]> table(String file) {
        try (InputStream in = Games.class.getResourceAsStream("/positions/" + file)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> line.split("\t", -1))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
