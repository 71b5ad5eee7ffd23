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

/**
 * Finds a few stones after which neither side has a short or easy win, by scattering them until that is so. The same
 * generator gives the same opening on every machine.
 */
public final class FairOpening {
    /** The work of the closest look at an opening for a game. */
    public static final Duration USUAL_SCRUTINY = Duration.ofMillis(50);

    private static final List<Integer> STONES = List.of(3, 4, 5);

    /** There the side that moved last has the easier game, and four stones pass far less often than three. */
    private static final List<Integer> STONES_IF_PROVABLE = List.of(3, 4, 4, 4);

    // The stones lie within a few points of a spot, which is in a square of so many lines in the middle of the board.
    private static final int MOST_SPREAD = 3;
    private static final int WIDE = 9;
    private static final int CENTRAL = 1;

    /** On a small board, a stone for every so many points leaves a game to play. */
    private static final int POINTS_A_STONE = 6;

    /** How far from even the engine may rate an opening. */
    private static final double MARGIN = 0.07;

    /** Such a game is so sharp that its estimates swing widely, and nearly every position is a win for someone. */
    private static final double MARGIN_IF_PROVABLE = 0.47;

    /** The scrutiny is divided by each of these in turn, since a short look shows up most lopsided openings. */
    private static final List<Integer> LOOK_DIVISORS = List.of(40, 6, 1);

    // A board that has no fair opening is given up after this many tries, or this many times the scrutiny.
    private static final int MOST_TRIES = 2000;
    private static final int PATIENCE = 50;

    /** With no time left, this many are still compared by the engine's first glance. */
    private static final int LEAST_TRIES = 10;

    /** Unfairness is 0 for a fair opening. Otherwise it is the looks not passed, plus how far from even it seemed. */
    private record Candidate(List<Point> stones, double unfairness) {
        Optional<List<Point>> ifFair() {
            return unfairness == 0 ? Optional.of(stones) : Optional.empty();
        }
    }

    private final Rules rules;
    private final Random random;
    private final Duration scrutiny;
    private final Budget budget;
    private final Analyst analyst;

    private FairOpening(Rules rules, Random random, Duration scrutiny, Budget budget) {
        this.rules = rules;
        this.random = random;
        this.scrutiny = scrutiny;
        this.budget = budget.upTo(scrutiny.multipliedBy(PATIENCE));
        this.analyst = new Analyst(rules, Analyst.SMALL_TABLE_BYTES);
    }

    /** There is none if every start is a quick win. */
    public static Optional<List<Point>> find(Rules rules, Random random, Duration scrutiny) {
        return find(rules, WIDE, random, scrutiny);
    }

    /** One around the middle of the board, where people start. */
    static Optional<List<Point>> findCentral(Rules rules, Random random) {
        return find(rules, CENTRAL, random, USUAL_SCRUTINY);
    }

    /** That many stones, which must be able to leave a game to play: fair ones, or the nearest to it that are found. */
    static List<Point> evenest(Rules rules, int stones, Random random, Duration scrutiny, Budget budget) {
        return new FairOpening(rules, random, scrutiny, budget)
                .search(List.of(stones), WIDE)
                .stones();
    }

    private static Optional<List<Point>> find(Rules rules, int square, Random random, Duration scrutiny) {
        int room = Math.max(1, rules.rows() * rules.columns() / POINTS_A_STONE);
        List<Integer> counts = (Analyst.isProvable(new Game(rules)) ? STONES_IF_PROVABLE : STONES)
                .stream().map(count -> Math.min(count, room)).toList();
        Budget unlimited = new Budget(Limits.ofWork(Limits.FOR_EVER), Monitor.NONE);
        return new FairOpening(rules, random, scrutiny, unlimited)
                .search(counts, square)
                .ifFair();
    }

    private Candidate search(List<Integer> counts, int square) {
        Candidate best = new Candidate(List.of(), Double.POSITIVE_INFINITY);
        for (int tries = 0; tries < MOST_TRIES && best.unfairness() > 0; tries++) {
            int stones = counts.get(random.nextInt(counts.size()));
            Game game = scatter(stones, square);
            if (game.isOver() || game.moves().size() < stones) {
                continue;
            }
            double unfairness = unfairness(game);
            if (unfairness < best.unfairness()) {
                best = new Candidate(List.copyOf(game.moves()), unfairness);
            }
            if (budget.isSpent() && tries >= LEAST_TRIES) {
                break;
            }
        }
        return best;
    }

    /** The solver finds short wins. The engine also sees the easy ones that take long to prove. */
    private double unfairness(Game game) {
        boolean provable = Analyst.isProvable(game);
        int looksLeft = LOOK_DIVISORS.size();
        for (int divisor : LOOK_DIVISORS) {
            Duration look = scrutiny.dividedBy(divisor);
            Verdict verdict = provable
                    ? analyst.decide(game, budget.upTo(look.dividedBy(2))).verdict()
                    : Verdict.NOT_PROVEN;
            if (verdict.isDecided()) {
                return verdict.winner() == Stone.EMPTY ? 0 : looksLeft + 0.5;
            }
            Value value = analyst.estimate(game, game.legalMoves(), 1, budget.upTo(look))
                    .get(0)
                    .value();
            double tilt = Math.abs(value.shareOf(Stone.BLACK) - 0.5);
            double margin = provable ? MARGIN_IF_PROVABLE : divisor > 1 ? 1.5 * MARGIN : MARGIN;
            if (tilt > margin || budget.isSpent()) {
                return looksLeft + tilt;
            }
            looksLeft--;
        }
        return 0;
    }

    private Game scatter(int stones, int square) {
        Game game = new Game(rules);
        int spread = 1 + random.nextInt(MOST_SPREAD);
        Point spot = new Point(middleLine(rules.rows(), square), middleLine(rules.columns(), square));
        List<Point> around = new ArrayList<>(game.legalMoves());
        around.removeIf(point ->
                Math.abs(point.row() - spot.row()) > spread || Math.abs(point.column() - spot.column()) > spread);
        Collections.shuffle(around, random);
        for (Point point : around) {
            if (game.moves().size() < stones && game.isLegal(point)) {
                game.play(point);
            }
        }
        return game;
    }

    private int middleLine(int lines, int square) {
        int margin = Math.max(0, lines - square) / 2;
        return margin + random.nextInt(lines - 2 * margin);
    }
}
