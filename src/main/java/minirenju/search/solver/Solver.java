package minirenju.search.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.NaturalOrder;
import minirenju.search.Position;
import minirenju.search.SearchReport;
import minirenju.search.Solution;
import minirenju.search.ThreatLevel;
import minirenju.search.Value;
import minirenju.search.Verdict;
import minirenju.search.Workers;

/**
 * Proves the values of unfinished games under one set of rules, as far as a budget allows. It remembers its proofs, so
 * an answer that must not depend on earlier questions needs a new solver.
 */
public final class Solver {
    /** The table's size for {@code solve} and {@code analyze}. It is reached only by a long search. */
    public static final long TABLE_BYTES = 256L << 20;

    /** What a node costs on a typical machine: a fixed part, and a part that grows with points times K. */
    private static final long NANOS_PER_NODE = 300;

    private static final long NANOS_PER_PLACE = 2;

    /** The part of an analysis that is kept for its lines, which are mostly in the table. */
    private static final double LINES_SHARE = 0.2;

    /** Other threads join a timed search after this many nodes. Until then the JIT compiler needs the spare cores. */
    private static final long NODES_ALONE = 400_000;

    private final long tableBytes;
    private final ProofTable table;

    public Solver(Rules rules, long tableBytes) {
        this.tableBytes = tableBytes;
        table = new ProofTable(rules, tableBytes);
    }

    /** It depends on the rules alone, so a fixed amount of work is the same nodes on every machine. */
    public static long nanosPerNode(Rules rules) {
        return NANOS_PER_NODE + NANOS_PER_PLACE * rules.rows() * rules.columns() * rules.runLength();
    }

    /** Who wins, and how fast. */
    public Solution solve(GameView game, Budget budget) {
        return search(game, Verdict::isFinal, budget);
    }

    /** Only who wins, which is much cheaper. The length may be just a bound. */
    public Solution decide(GameView game, Budget budget) {
        return search(game, Verdict::isDecided, budget);
    }

    /** Tries to prove a win for the side to move by the guide's moves. The next question then finds it at once. */
    public void follow(Guide guide, GameView game, Budget budget) {
        new GuidedProof(game, table, guide, budget).run();
    }

    /**
     * What each legal move leads to, counted from now: a move that wins at once is a win in 1. The best few of the
     * decided moves get their lines, and the others none.
     */
    public Map<Point, Solution> analyze(GameView game, int lines, Budget budget) {
        EveryMove everyMove = new EveryMove(game, tableBytes - table.bytes());
        Map<Point, Verdict> verdicts = everyMove.run(budget.share(lines == 0 ? 1 : 1 - LINES_SHARE));
        Map<Point, Solution> solutions = new LinkedHashMap<>();
        verdicts.forEach((move, verdict) -> solutions.put(move, new Solution(verdict, List.of())));
        Budget forLines = budget.share(1);
        NaturalOrder.of(game, game.legalMoves()).stream()
                .map(move -> Map.entry(move, verdicts.getOrDefault(move, Verdict.NOT_PROVEN)))
                .filter(entry -> entry.getValue().isDecided())
                .sorted(Map.Entry.comparingByValue(Value.bestFirst(game.toMove())))
                .limit(lines)
                .forEach(entry -> solutions.put(
                        entry.getKey(), new Solution(entry.getValue(), everyMove.lineOf(entry.getKey(), forLines))));
        return solutions;
    }

    /** The position's verdict and best moves. {@code preference} lists all legal moves, and the earlier wins a tie. */
    public Shortlist shortlist(GameView game, List<Point> preference, Budget budget) {
        return new MoveSelection(game, table, preference).run(budget);
    }

    /**
     * Those of these legal moves with which the side to move wins within so many moves, this one included. It stops at
     * {@code most} of them, and has no answer if the budget runs out first.
     */
    public Optional<List<Point>> winningWithin(GameView game, List<Point> moves, int limit, int most, Budget budget) {
        ProofBoard board = new ProofBoard(game);
        Prover prover = new Prover(board, table, budget);
        int mover = board.toMove();
        List<Point> winning = new ArrayList<>();
        for (int i = 0; i < moves.size() && winning.size() < most; i++) {
            int cell = board.cell(moves.get(i));
            if (board.threatAt(cell, mover) == ThreatLevel.WIN) {
                winning.add(moves.get(i));
            } else if (limit > 1) {
                board.play(cell);
                Finding reply = prover.prove(mover, limit - 1, Prover.NO_PAUSE);
                board.undo();
                if (!reply.isSettled()) {
                    return Optional.empty();
                }
                if (reply.fails()) {
                    winning.add(moves.get(i));
                }
            }
        }
        return Optional.of(winning);
    }

    /** A move after which the side that is waiting is proven not to win within so many moves, if one is found. */
    public Optional<Point> defence(GameView game, int limit, Budget budget) {
        ProofBoard board = new ProofBoard(game);
        Finding finding =
                new Prover(board, table, budget).prove(Position.opponent(board.toMove()), limit, Prover.NO_PAUSE);
        boolean found = finding.succeeds() && finding.move != Position.NO_CELL;
        return found ? Optional.of(board.point(finding.move)) : Optional.empty();
    }

    /** Whether the side to move wins within so many moves, or no answer if the budget runs out first. */
    public Optional<Boolean> winsWithin(GameView game, int limit, Budget budget) {
        ProofBoard board = new ProofBoard(game);
        Finding finding = new Prover(board, table, budget).prove(board.toMove(), limit, Prover.NO_PAUSE);
        return finding.isSettled() ? Optional.of(finding.succeeds()) : Optional.empty();
    }

    private Solution search(GameView game, Predicate<Verdict> isEnough, Budget budget) {
        Limits limits = budget.limits();
        boolean splits = limits.isTimed() && limits.threads() > 1;
        Predicate<Verdict> stops = verdict -> isEnough.test(verdict) || (splits && budget.nodes() >= NODES_ALONE);
        Solution alone = searchWith(new Prover(new ProofBoard(game), table, budget), stops, budget::tell);
        if (isEnough.test(alone.verdict()) || budget.isSpent()) {
            return alone;
        }
        SharedSearch shared = new SharedSearch();
        List<Integer> threads = IntStream.range(0, limits.threads()).boxed().toList();
        List<Solution> solutions = new ArrayList<>(Workers.map(threads, budget, (thread, share) -> {
            try {
                Prover prover = new Prover(new ProofBoard(game), table, share, shared);
                return searchWith(prover, isEnough, thread == 0 ? budget::tell : news -> {});
            } finally {
                shared.finish();
            }
        }));
        solutions.add(alone);
        return Collections.min(solutions, Comparator.comparingInt(solution -> rank(solution.verdict())));
    }

    /** The more a verdict proves, the lower its rank. */
    private static int rank(Verdict verdict) {
        return verdict.isFinal() ? 0 : verdict.isDecided() ? verdict.moves() : Prover.UNLIMITED;
    }

    private static Solution searchWith(
            Prover prover, Predicate<Verdict> isEnough, Consumer<SearchReport.News> listener) {
        ValueSearch value = new ValueSearch(prover.board());
        Solution solution = Solution.NONE;
        long slice = ValueSearch.FIRST_SLICE;
        do {
            value.advance(prover, slice);
            if (!value.verdict().equals(solution.verdict())) {
                // A verdict is reported only with its line. If the budget ends first, the earlier one stands.
                solution = new BestLine(prover).of(value).orElse(solution);
            }
            listener.accept(value.news());
            slice = ValueSearch.nextSlice(slice);
        } while (!isEnough.test(solution.verdict()) && !prover.mustStop());
        return solution;
    }
}
