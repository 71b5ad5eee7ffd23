package minirenju.coach;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.player.Seeds;
import minirenju.player.builtin.Glance;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.NaturalOrder;
import minirenju.search.Solution;

/**
 * Makes a puzzle by watching two casual players until one of them has a win that only one first move achieves, or a
 * threat to stop.
 */
public final class PuzzleMaker {
    // The players are poor enough to leave wins on the board, and good enough for the stones to look like a game.
    private static final Duration THINKING = Duration.ofNanos(60_000);
    private static final double LAPSE = 0.2;
    private static final double BLINDNESS = 0.25;
    private static final double TINY_ATTACKS = 0.6;

    /** The first two stones fall on this many points. */
    private static final int CENTRAL_POINTS = 25;

    /** A longer game makes a board that is hard to read. */
    private static final int MOST_STONES_PER_RUN_STONE = 8;

    // The work to spot a win, and to show that it has no rival. Where that is hard, another position is cheaper.
    // At five in a row the wins that make puzzles are made of fours, which take less.
    private static final Duration SPOTTING = Duration.ofMillis(2);
    private static final Duration SPOTTING_FOURS = Duration.ofNanos(400_000);
    private static final Duration VETTING = Duration.ofMillis(15);

    /** What playing a move and setting up its searches costs, for each point of the board and stone of the run. */
    private static final long NANOS_A_PLACE = 250;

    /** A board that has no such puzzle is given up after this much. */
    public static final Duration PATIENCE = Duration.ofSeconds(3);

    private static final int MOST_GAMES = 600;

    /** A tiny board gets only this part of the patience: it has few positions, and often no puzzle. */
    private static final double TINY_SHARE = 0.15;

    private final Rules rules;
    private final Random random;
    private final Analyst analyst;

    /** The share of the game that is being watched. Each gets its own, since a budget slows as it gives shares. */
    private Budget budget;

    private PuzzleMaker(Rules rules, long seed, Budget budget) {
        this.rules = rules;
        random = Seeds.generator(seed);
        analyst = new Analyst(rules, 4 * Analyst.SMALL_TABLE_BYTES);
        this.budget = budget.silentShare(isTiny(rules) ? TINY_SHARE : 1);
    }

    /** The same rules, length, number and work give the same puzzle on every machine. */
    public static Optional<Puzzle> toWin(Rules rules, int length, int number, Budget budget) {
        PuzzleMaker maker = new PuzzleMaker(rules, (long) number * Puzzle.LONGEST + length, budget);
        return maker.watch(
                game -> Analyst.isProvable(game) ? maker.winFrom(game, length) : maker.winFromRace(game, length));
    }

    /** A position with an open three or a double threat to stop, among enough stones that it has to be looked for. */
    public static Optional<Challenge> toDefend(Rules rules, int number, Budget budget) {
        PuzzleMaker maker = new PuzzleMaker(rules, -1L - number, budget);
        Motif motif =
                rules.runLength() < Topic.SHORTEST_RUN || number % 2 == 0 ? Motif.DOUBLE_THREAT : Motif.OPEN_THREE;
        int fewestStones = 2 * rules.runLength() - 3;
        return maker.watch(game -> game.moves().size() < fewestStones
                ? Optional.empty()
                : Challenge.toStop(motif, game, maker.analyst, maker.budget.upTo(VETTING)));
    }

    /** Shows each position of one game after another to the spotter, until it finds something. */
    private <T> Optional<T> watch(Function<Game, Optional<T>> spotter) {
        int mostStones = MOST_STONES_PER_RUN_STONE * rules.runLength();
        Budget whole = budget;
        for (int games = 0; games < MOST_GAMES && !whole.isSpent(); games++) {
            budget = whole.share(1);
            Budget overhead = budget.atNodeCost(NANOS_A_PLACE * rules.rows() * rules.columns() * rules.runLength());
            Game game = new Game(rules);
            while (!game.isOver() && game.moves().size() < mostStones && !overhead.spendNode()) {
                Optional<T> found =
                        game.moves().size() < rules.runLength() - 1 ? Optional.empty() : spotter.apply(game);
                if (found.isPresent()) {
                    return found;
                }
                game.play(casualMove(game));
            }
        }
        return Optional.empty();
    }

    private Point casualMove(Game game) {
        // Sensible games on a tiny board are all alike and hold no puzzle, so half its moves are random.
        if (game.moves().size() < 2 || (isTiny(rules) && random.nextBoolean())) {
            List<Point> moves = NaturalOrder.fromTheCentre(game);
            return moves.get(random.nextInt(Math.min(moves.size(), CENTRAL_POINTS)));
        }
        if (isTiny(rules) && rules.runLength() > Rules.MINI.runLength() && random.nextDouble() < TINY_ATTACKS) {
            // A tiny board has so few lines of five that players who block leave none.
            return Glance.attack(game, random);
        }
        return isTiny(rules) || random.nextDouble() < LAPSE
                ? Glance.choose(game, BLINDNESS, random)
                : analyst.estimate(game, game.legalMoves(), 1, budget.upTo(THINKING))
                        .get(0)
                        .move();
    }

    private static boolean isTiny(Rules rules) {
        return rules.rows() * rules.columns() <= CENTRAL_POINTS;
    }

    /**
     * On a large board it takes too long to show that hundreds of quiet moves all fail. But if the defender has just
     * made a threat of its own instead of defending, they fail at once.
     */
    private Optional<Puzzle> winFromRace(Game game, int length) {
        game.play(Glance.attack(game, random));
        Optional<Puzzle> puzzle = game.isOver() ? Optional.empty() : winFrom(game, length);
        game.undo();
        return puzzle;
    }

    /** If the side to move has a win of this length or more, the position in its line with so many moves to go. */
    private Optional<Puzzle> winFrom(Game game, int length) {
        Duration spotting = rules.runLength() <= Rules.MINI.runLength() ? SPOTTING : SPOTTING_FOURS;
        Solution win = analyst.solve(game, budget.upTo(spotting));
        int surplus = 2 * ((win.line().size() + 1) / 2 - length);
        if (win.verdict().winner() != game.toMove() || surplus < 0) {
            return Optional.empty();
        }
        Game start = Game.copyOf(game);
        win.line().subList(0, surplus).forEach(start::play);
        return isOnlyWay(start, win.line().get(surplus), length)
                ? Optional.of(new Puzzle(Snapshot.of(start), length))
                : Optional.empty();
    }

    /** Whether the key move, which wins in time, wins no sooner, has no rival, and is not simply a forced block. */
    private boolean isOnlyWay(Game start, Point key, int length) {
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
