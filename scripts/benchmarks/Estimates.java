import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import minirenju.analysis.Analyst;
import minirenju.analysis.RatedMove;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;

/** Plays the engine against itself at Gomoku, and sets each estimate beside what its side went on to score. */
final class Estimates {
    private static final Rules RULES = NamedGames.parse("gomoku");
    private static final int BANDS = 10;
    private static final int MOST_POINTS_OFF = 10;

    /** A game that lasts this long counts as a draw. */
    private static final int MAX_MOVES = 150;

    private final int[] positions = new int[BANDS];
    private final double[] expected = new double[BANDS];
    private final double[] scored = new double[BANDS];

    /** Takes the number of games and the nodes for a move. */
    public static void main(String[] args) {
        Estimates estimates = new Estimates();
        Random random = new Random(0);
        Limits limits = Limits.ofWork(Analyst.workOf(Long.parseLong(args[1]), RULES));
        for (int games = Integer.parseInt(args[0]); games > 0; games--) {
            estimates.play(opening(random), limits);
        }
        System.exit(estimates.report() ? 0 : 1);
    }

    /** Two to eight stones within three points of any point, so most openings favour one side. */
    private static Game opening(Random random) {
        Game game = new Game(RULES);
        int stones = random.nextInt(2, 9);
        int row = random.nextInt(RULES.rows());
        int column = random.nextInt(RULES.columns());
        while (game.moves().size() < stones) {
            Point point = new Point(row + random.nextInt(-3, 4), column + random.nextInt(-3, 4));
            if (game.isLegal(point)) {
                game.play(point);
            }
        }
        return game;
    }

    private void play(Game game, Limits limits) {
        // Each side has a table of its own, as two players would.
        List<Analyst> sides =
                List.of(new Analyst(RULES, Analyst.SMALL_TABLE_BYTES), new Analyst(RULES, Analyst.SMALL_TABLE_BYTES));
        List<Stone> movers = new ArrayList<>();
        List<Double> shares = new ArrayList<>();
        while (!game.isOver() && game.moves().size() < MAX_MOVES) {
            RatedMove best = sides.get(movers.size() % 2)
                    .estimate(game, game.legalMoves(), 1, new Budget(limits, Monitor.NONE))
                    .get(0);
            movers.add(game.toMove());
            shares.add(best.value().shareOf(game.toMove()));
            game.play(best.move());
        }
        Stone winner = game.outcome().map(outcome -> outcome.winner()).orElse(Stone.EMPTY);
        for (int i = 0; i < movers.size(); i++) {
            int band = (int) Math.round(100 * shares.get(i)) / BANDS;
            positions[band]++;
            expected[band] += shares.get(i);
            scored[band] += winner == Stone.EMPTY ? 0.5 : winner == movers.get(i) ? 1 : 0;
        }
    }

    /** Returns whether every band is close enough. */
    private boolean report() {
        boolean close = true;
        System.out.println("   Rated  Positions  Mean estimate  Scored");
        for (int band = 0; band < BANDS; band++) {
            double estimate = 100 * expected[band] / positions[band];
            double score = 100 * scored[band] / positions[band];
            boolean within = Math.abs(estimate - score) <= MOST_POINTS_OFF;
            System.out.printf(
                    "%4d-%2d%% %10d %13.0f%% %6.0f%%%s%n",
                    10 * band, 10 * band + 9, positions[band], estimate, score, within ? "" : "  too far off");
            close &= within;
        }
        return close;
    }
}
