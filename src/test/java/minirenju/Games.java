package minirenju;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.player.QuietTurn;
import minirenju.player.Roster;
import minirenju.player.Turn;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;

/** Sets up games for tests. */
public final class Games {
    private Games() {}

    /** The named game after moves written as {@code "4 4 3 3"} or {@code "4 4, 3 3"}. */
    public static Game game(String name, String moves) {
        return Game.after(NamedGames.parse(name), points(moves));
    }

    /** Up to 120 moves of {@code tactical} against itself, with a move of {@code adjacent} now and then. */
    public static Game played(Rules rules, Random random) {
        Game game = new Game(rules);
        Turn turn = new QuietTurn(random, Optional.empty(), () -> false);
        while (!game.isOver() && game.moves().size() < 120) {
            String player = game.moves().size() < 3 || random.nextInt(12) == 0 ? "adjacent" : "tactical";
            game.play(Roster.builtIn().create(player).choose(game, turn));
        }
        return game;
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
