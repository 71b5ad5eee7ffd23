package minirenju.coach;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.player.Seeds;
import minirenju.player.builtin.Glance;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.NaturalOrder;
import minirenju.search.Solution;

/** Makes a {@link Puzzle} by watching two casual players until one of them has a win of the right kind. */
public final class PuzzleMaker {
    // The players are poor enough to leave wins on the board, and good enough for the stones to look like a game.
    private static final Duration THINKING = Duration.ofNanos(60_000);
    private static final double LAPSE = 0.2;
    private static final double BLINDNESS = 0.25;

    /** The first two stones fall on this many points. */
    private static final int CENTRAL_POINTS = 25;

    /** A longer game makes a board that is hard to read. */
    private static final int MOST_STONES_PER_RUN_STONE = 8;

    // The work to spot a win, and to show that it has no rival. Where that is hard, another position is cheaper.
    private static final Duration SPOTTING = Duration.ofMillis(2);
    private static final Duration SPOTTING_IN_A_RACE = Duration.ofNanos(400_000);
    private static final Duration VETTING = Duration.ofMillis(15);

    /** What playing a move and setting up its searches costs, for each point of the board and stone of the run. */
    private static final long NANOS_A_PLACE = 250;

    /** A board that has no such puzzle is given up after this much. */
    public static final Duration PATIENCE = Duration.ofSeconds(3);

    private static final int MOST_GAMES = 600;

    private final Rules rules;
    private final int length;
    private final Random random;
    private final Analyst analyst;
    private final Budget budget;
    private final Budget overhead;

    private PuzzleMaker(Rules rules, int length, int number, Budget budget) {
        this.rules = rules;
        this.length = length;
        random = Seeds.generator((long) number * Puzzle.LONGEST + length);
        analyst = new Analyst(rules, 4 * Analyst.SMALL_TABLE_BYTES);
        this.budget = budget.silentShare(1);
        overhead = this.budget.atNodeCost(NANOS_A_PLACE * rules.rows() * rules.columns() * rules.runLength());
    }

    /** The same rules, length, number and work give the same puzzle on every machine. */
    public static Optional<Puzzle> make(Rules rules, int length, int number, Budget budget) {
        PuzzleMaker maker = new PuzzleMaker(rules, length, number, budget);
        Optional<List<Point>> stones = Optional.empty();
        for (int games = 0; stones.isEmpty() && games < MOST_GAMES && !maker.budget.isSpent(); games++) {
            stones = maker.watchGame();
        }
        return stones.map(found -> new Puzzle(rules, found, length, number));
    }

    private Optional<List<Point>> watchGame() {
        Game game = new Game(rules);
        int mostStones = MOST_STONES_PER_RUN_STONE * rules.runLength();
        Optional<List<Point>> stones = Optional.empty();
        while (stones.isEmpty() && !game.isOver() && game.moves().size() < mostStones && !overhead.spendNode()) {
            if (game.moves().size() >= rules.runLength() - 1) {
                stones = Analyst.isProvable(game) ? puzzleFrom(game, SPOTTING) : puzzleFromRace(game);
            }
            game.play(casualMove(game));
        }
        return stones;
    }

    private Point casualMove(Game game) {
        // A tiny board has so few sensible games that its puzzles lie off their track.
        boolean tiny = rules.rows() * rules.columns() <= CENTRAL_POINTS;
        if (game.moves().size() < 2 || (tiny && random.nextBoolean())) {
            List<Point> moves = NaturalOrder.fromTheCentre(game);
            return moves.get(random.nextInt(Math.min(moves.size(), CENTRAL_POINTS)));
        }
        return tiny || random.nextDouble() < LAPSE
                ? Glance.choose(game, BLINDNESS, random)
                : analyst.estimate(game, game.legalMoves(), 1, budget.upTo(THINKING))
                        .get(0)
                        .move();
    }

    /**
     * On a large board it takes too long to show that hundreds of quiet moves all fail. But if the defender has just
     * made a threat of its own instead of defending, they fail at once.
     */
    private Optional<List<Point>> puzzleFromRace(Game game) {
        game.play(Glance.attack(game, random));
        Optional<List<Point>> stones = game.isOver() ? Optional.empty() : puzzleFrom(game, SPOTTING_IN_A_RACE);
        game.undo();
        return stones;
    }

    /** This position if its win is as long as is wanted or, if it is longer, the place in its line where it is. */
    private Optional<List<Point>> puzzleFrom(Game game, Duration spotting) {
        Solution win = analyst.solve(game, budget.upTo(spotting));
        int surplus = 2 * ((win.line().size() + 1) / 2 - length);
        if (win.verdict().winner() != game.toMove() || surplus < 0) {
            return Optional.empty();
        }
        Game start = Game.copyOf(game);
        win.line().subList(0, surplus).forEach(start::play);
        return isOnlyWay(start, win.line().get(surplus)) ? Optional.of(List.copyOf(start.moves())) : Optional.empty();
    }

    /** Whether the key move, which wins in time, wins no sooner, has no rival, and is not simply a forced block. */
    private boolean isOnlyWay(Game start, Point key) {
        List<Point> rivals = NaturalOrder.of(start, start.legalMoves());
        rivals.remove(key);
        Budget vetting = budget.upTo(VETTING);
        return !start.wouldWin(key, start.toMove().opponent())
                && noneWins(start, List.of(key), length - 1, vetting)
                && noneWins(start, rivals, length, vetting);
    }

    private boolean noneWins(Game start, List<Point> moves, int limit, Budget vetting) {
        return analyst.winningWithin(start, moves, limit, 1, vetting)
                .map(List::isEmpty)
                .orElse(false);
    }
}
