package minirenju.match;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import minirenju.board.Point;
import minirenju.coach.FairOpening;
import minirenju.game.Game;
import minirenju.player.Seeds;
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

    /**
     * Each takes a search to find, so it is kept for the other games that start from it.
     *
     * @throws IllegalArgumentException if this game has no fair opening
     */
    static Openings fair(Rules rules) {
        List<Point> spare = FairOpening.find(rules, Seeds.generator(0), FairOpening.USUAL_SCRUTINY)
                .orElseThrow(() -> new IllegalArgumentException("no fair opening was found for " + rules));
        Map<Integer, List<Point>> found = new ConcurrentHashMap<>();
        return (pair, random) -> found.computeIfAbsent(
                pair,
                key -> FairOpening.find(rules, random, FairOpening.USUAL_SCRUTINY)
                        .orElse(spare));
    }

    /** One of the middle seven lines, or eight of an even number. */
    private static int nearMiddle(int lines, Random random) {
        int margin = Math.max(0, (lines - 7) / 2);
        return margin + random.nextInt(lines - 2 * margin);
    }
}
