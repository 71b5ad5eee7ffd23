package minirenju.coach;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.Value;
import minirenju.search.Verdict;

/** Finds a few stones after which neither side has a short or easy win, by scattering them until that is so. */
public final class FairOpening {
    /** How closely an opening for a game is looked at. */
    public static final Duration USUAL_SCRUTINY = Duration.ofMillis(50);

    private static final List<Integer> STONES = List.of(3, 4, 5);

    /** There the side that moved last has the easier game, and four stones pass far less often than three. */
    private static final List<Integer> STONES_IF_PROVABLE = List.of(3, 4, 4, 4);

    private static final int MOST_SPREAD = 3;

    /** On a small board, a stone for every so many points leaves a game to play. */
    private static final int POINTS_A_STONE = 6;

    /** How far from even the engine may rate an opening. */
    private static final double MARGIN = 0.07;

    /** Such a game is so sharp that its estimates swing widely, and nearly every position is a win for someone. */
    private static final double MARGIN_IF_PROVABLE = 0.4;

    /** A short look shows up most lopsided openings. Each look is this many times less than the scrutiny. */
    private static final List<Integer> BREVITIES = List.of(40, 6, 1);

    // A board that has no fair opening is given up after this many tries, or this many times the scrutiny.
    private static final int MOST_TRIES = 2000;
    private static final int PATIENCE = 50;

    private FairOpening() {}

    /** The same generator gives the same opening on every machine. There is none if every start is a quick win. */
    public static Optional<List<Point>> find(Rules rules, Random random, Duration scrutiny) {
        Budget budget = new Budget(Limits.ofWork(scrutiny.multipliedBy(PATIENCE)), Monitor.NONE);
        Analyst analyst = new Analyst(rules, Analyst.SMALL_TABLE_BYTES);
        for (int tries = 0; tries < MOST_TRIES && !budget.isSpent(); tries++) {
            Game game = scatter(rules, random);
            if (!game.isOver() && isFair(game, analyst, budget, scrutiny)) {
                return Optional.of(List.copyOf(game.moves()));
            }
        }
        return Optional.empty();
    }

    /** The solver finds short wins. The engine also sees the easy ones that take long to prove. */
    private static boolean isFair(Game game, Analyst analyst, Budget budget, Duration scrutiny) {
        boolean provable = Analyst.isProvable(game);
        for (int brevity : BREVITIES) {
            Duration look = scrutiny.dividedBy(brevity);
            Verdict verdict = provable
                    ? analyst.decide(game, budget.upTo(look.dividedBy(2))).verdict()
                    : Verdict.NOT_PROVEN;
            if (verdict.isDecided()) {
                return verdict.winner() == Stone.EMPTY;
            }
            double margin = provable ? MARGIN_IF_PROVABLE : brevity > 1 ? 1.5 * MARGIN : MARGIN;
            if (!looksEven(game, analyst, budget.upTo(look), margin)) {
                return false;
            }
        }
        return !budget.isSpent();
    }

    private static boolean looksEven(Game game, Analyst analyst, Budget budget, double margin) {
        Value value =
                analyst.estimate(game, game.legalMoves(), 1, budget).get(0).value();
        return Math.abs(value.shareOf(Stone.BLACK) - 0.5) <= margin;
    }

    private static Game scatter(Rules rules, Random random) {
        int room = Math.max(1, rules.rows() * rules.columns() / POINTS_A_STONE);
        Game game = new Game(rules);
        List<Integer> counts = Analyst.isProvable(game) ? STONES_IF_PROVABLE : STONES;
        int stones = Math.min(room, counts.get(random.nextInt(counts.size())));
        int spread = 1 + random.nextInt(MOST_SPREAD);
        Point middle = new Point(awayFromTheEdge(rules.rows(), random), awayFromTheEdge(rules.columns(), random));
        List<Point> around = new ArrayList<>(game.legalMoves());
        around.removeIf(point ->
                Math.abs(point.row() - middle.row()) > spread || Math.abs(point.column() - middle.column()) > spread);
        Collections.shuffle(around, random);
        for (Point point : around) {
            if (game.moves().size() < stones && game.isLegal(point)) {
                game.play(point);
            }
        }
        return game;
    }

    private static int awayFromTheEdge(int lines, Random random) {
        int margin = Math.max(0, lines - 9) / 2;
        return margin + random.nextInt(lines - 2 * margin);
    }
}
