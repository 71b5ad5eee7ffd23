package minirenju.match;

import java.util.List;
import java.util.Random;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.Rules;

/** Where games start. Each opening serves a pair of games, so that both players have it from both sides. */
public interface Openings {
    Openings NONE = (pair, random) -> List.of();

    /** The first moves of a pair of games. The pairs are counted from 0, and each has its own generator. */
    List<Point> forPair(int pair, Random random);

    /** Up to four stones in the middle of the board, and always too few to make a winning run. */
    static Openings random(Rules rules) {
        int stones = Math.min(4, rules.runLength() - 1);
        return (pair, random) -> {
            Game game = new Game(rules);
            while (game.moves().size() < stones) {
                Point point = new Point(nearMiddle(rules.rows(), random), nearMiddle(rules.columns(), random));
                if (game.isLegal(point)) {
                    game.play(point);
                }
            }
            return game.moves();
        };
    }

    /** One of the middle seven lines, or eight of an even number. */
    private static int nearMiddle(int lines, Random random) {
        int margin = Math.max(0, (lines - 7) / 2);
        return margin + random.nextInt(lines - 2 * margin);
    }
}
