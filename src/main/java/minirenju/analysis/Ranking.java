package minirenju.analysis;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.search.Budget;
import minirenju.search.Estimate;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.NaturalOrder;
import minirenju.search.Solution;
import minirenju.search.Verdict;
import minirenju.search.Workers;

/**
 * Finds the best few moves. The solver rates what it can, the engine picks the likeliest of the rest, and each of those
 * then gets a search of its own, so that they can share the cores.
 */
final class Ranking {
    /** The parts of what is left that go to the position and then to all its moves, where proofs are within reach. */
    private static final double POSITION_SHARE = 0.35;

    private static final double MOVES_SHARE = 0.8;

    /** Elsewhere the solver gets this many times less. */
    private static final double UNPROVABLE_DISCOUNT = 6;

    private static final double PICKING_SHARE = 0.3;

    /** A stop, or the end of a short time, often comes before the engine's turn. It then gets this much anyway. */
    private static final Duration LAST_LOOK = Duration.ofMillis(25);

    private final Analyst analyst;
    private final GameView game;
    private final Stone mover;
    private final int count;

    /** The moves that the solver has not decided. */
    private final List<Point> open = new ArrayList<>();

    Ranking(Analyst analyst, GameView game, int count) {
        this.analyst = analyst;
        this.game = game;
        this.mover = game.toMove();
        this.count = count;
    }

    List<RatedMove> run(Budget budget) {
        double discount = Analyst.isProvable(game) ? 1 : UNPROVABLE_DISCOUNT;
        Solution position = analyst.solve(game, budget.share(POSITION_SHARE / discount));
        Map<Point, Solution> solutions =
                new HashMap<>(analyst.solveEach(game, count, budget.share(MOVES_SHARE / discount)));
        List<Point> moves = NaturalOrder.of(game, game.legalMoves());
        if (position.verdict().isDecided()) {
            // The position's line proves the value of its first move, which the search of all moves may not have got
            // to.
            solutions.merge(position.line().get(0), position, this::tighter);
        }
        List<RatedMove> rated = new ArrayList<>();
        for (Point move : moves) {
            Solution solution = solutions.getOrDefault(move, Solution.NONE);
            if (!solution.verdict().isDecided()) {
                open.add(move);
            } else if (!solution.line().isEmpty()) {
                rated.add(new RatedMove(solution.line(), solution.verdict()));
            }
        }
        int wins = (int)
                rated.stream().filter(move -> move.value().shareOf(mover) == 1).count();
        // In a lost position an estimate would suggest that a move might still hold.
        if (!open.isEmpty() && wins < count && position.verdict().winner() != mover.opponent()) {
            judge(count - wins, budget).forEach(move -> rated.add(within(position.verdict(), move)));
        }
        return rated.stream().sorted(RatedMove.bestFirst(mover)).limit(count).toList();
    }

    private Solution tighter(Solution ofMove, Solution ofPosition) {
        boolean keep = !ofMove.line().isEmpty()
                && !ofPosition.verdict().isFinal()
                && (ofMove.verdict().isFinal()
                        || ofMove.verdict().moves() < ofPosition.verdict().moves());
        return keep ? ofMove : ofPosition;
    }

    /** One more than is wanted, because a closer look often spoils one. */
    private List<RatedMove> judge(int wanted, Budget budget) {
        Budget picking = budget.share(PICKING_SHARE);
        List<RatedMove> picks = analyst.estimate(game, open, wanted + 1, picking);
        if (barelyBegan(picking)) {
            return analyst.estimate(game, open, wanted, new Budget(Limits.ofWork(LAST_LOOK), Monitor.NONE));
        }
        if (budget.wasStopped()) {
            return picks;
        }
        return Workers.map(picks, budget, (pick, share) -> {
            RatedMove closer =
                    new Analyst(game.rules(), Analyst.SMALL_TABLE_BYTES).judge(game, List.of(pick.move()), share);
            // A search that was stopped early knows less than the one that picked the move.
            boolean cutShort = closer.value() instanceof Estimate && (share.wasStopped() || barelyBegan(share));
            return cutShort ? pick : closer;
        });
    }

    private boolean barelyBegan(Budget search) {
        return (search.wasStopped() || (search.limits().isTimed() && search.used() >= 1))
                && Analyst.workOf(search.allNodes(), game.rules()).compareTo(LAST_LOOK) < 0;
    }

    /** No move is better than the position that it is played in. */
    private RatedMove within(Verdict position, RatedMove move) {
        boolean tooHopeful = position.isDecided() && move.value().shareOf(mover) > position.shareOf(mover);
        return tooHopeful ? new RatedMove(move.line(), new Estimate(mover, position.shareOf(mover))) : move;
    }
}
