package minirenju.search.solver;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.rules.Rules;
import minirenju.search.Budget;

/**
 * Tells the truth about unfinished games under one set of rules, as far as a budget allows. It remembers its proofs, so
 * an answer that must not depend on earlier questions needs a new solver.
 */
public final class Solver {
    /** The table's size for {@code solve} and {@code analyze}. It is reached only by a long search. */
    public static final long TABLE_BYTES = 256L << 20;

    /** What a node costs on a typical machine: a fixed part, and a part for each point and stone of the winning run. */
    private static final long NANOS_A_NODE = 300;

    private static final long NANOS_A_PLACE = 2;

    private final ProofTable table;

    public Solver(Rules rules, long tableBytes) {
        table = new ProofTable(rules.rows() * rules.columns(), tableBytes);
    }

    /** The nodes that take about this long. They depend on the rules alone, so they are the same on every machine. */
    public static long nodesIn(Duration time, Rules rules) {
        return time.toNanos() / (NANOS_A_NODE + NANOS_A_PLACE * rules.rows() * rules.columns() * rules.runLength());
    }

    public Solution solve(GameView game, Budget budget) {
        ProofBoard board = new ProofBoard(game);
        Prover prover = new Prover(board, table, budget);
        Inquiry inquiry = new Inquiry(board, prover);
        Solution solution = new Solution(Verdict.NOT_PROVEN, List.of());
        long slice = Inquiry.FIRST_SLICE;
        while (!solution.verdict().isFinal() && !budget.isSpent()) {
            inquiry.advance(slice);
            if (!inquiry.verdict().equals(solution.verdict())) {
                // A verdict is given only with its line, so one whose line the budget cuts short is left unsaid.
                solution = new BestLine(board, prover).of(inquiry).orElse(solution);
            }
            budget.found(inquiry.progress());
            slice = Inquiry.nextSlice(slice);
        }
        return solution;
    }

    /** What each legal move leads to, counted from now: a move that wins at once is a win in 1. */
    public Map<Point, Verdict> analyze(GameView game, Budget budget) {
        ProofBoard board = new ProofBoard(game);
        return new Analysis(board, new Prover(board, table, budget), budget).run();
    }

    /** Of moves that are equally good, the earliest in this list of all legal moves is preferred. */
    public Shortlist shortlist(GameView game, List<Point> preference, Budget budget) {
        return new Selection(new ProofBoard(game), table, preference).run(budget);
    }
}
