package minirenju.search.solver;

import static minirenju.search.solver.Prover.UNLIMITED;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.search.Budget;
import minirenju.search.NaturalOrder;
import minirenju.search.Position;
import minirenju.search.ThreatLevel;
import minirenju.search.Verdict;

/** Makes a {@link Shortlist}: first the value of the position, then which moves keep it. */
final class MoveSelection {
    /** The part of the budget that goes to the value of the position. */
    private static final double VALUE_SHARE = 0.75;

    /** Proving that another move is as good may take a first slice, plus the nodes spent so far divided by this. */
    private static final int ALTERNATIVE_SHARE = 16;

    private final ProofBoard board;
    private final ProofTable table;
    private final GameView game;
    private List<Point> preference;
    private final int mover;
    private final int opponent;

    MoveSelection(GameView game, ProofTable table, List<Point> preference) {
        this.game = game;
        this.board = new ProofBoard(game);
        this.table = table;
        this.preference = preference;
        this.mover = board.toMove();
        this.opponent = Position.opponent(mover);
    }

    Shortlist run(Budget budget) {
        ValueSearch value = new ValueSearch(board);
        Prover prover = new Prover(board, table, budget);
        long slice = ValueSearch.FIRST_SLICE;
        do {
            value.advance(prover, slice);
            budget.tell(value.news());
            slice = ValueSearch.nextSlice(slice);
        } while (!value.verdict().isFinal() && !budget.isSpent() && budget.used() < VALUE_SHARE);
        Verdict verdict = value.verdict();
        if (value.winner() == opponent) {
            // A far point may hold out just as long, but it would look like giving up.
            preference = NaturalOrder.of(game, preference);
        }
        if (verdict.isFinal() || value.winner() == mover) {
            return new Shortlist(verdict, List.of(firstAsGoodAs(value, budget)));
        }
        return new Shortlist(verdict, survivors(value, budget));
    }

    private Point firstAsGoodAs(ValueSearch value, Budget budget) {
        boolean winning = value.winner() == mover;
        int attacker = winning ? mover : opponent;
        int limit = winning ? value.verdict().moves() - 1 : value.failsWithin(opponent);
        long nodes = ValueSearch.FIRST_SLICE + budget.nodes() / ALTERNATIVE_SHARE;
        int known = board.symmetry().lowestImage(value.bestMove());
        Prover prover = new Prover(board, table, budget);
        for (Point move : preference) {
            int cell = board.symmetry().lowestImage(board.cell(move));
            boolean asGood = limit == 0
                    ? !winning || board.threatAt(cell, attacker) == ThreatLevel.WIN
                    : cell == known
                            || (!budget.isSpent()
                                    && proveAfter(cell, prover, attacker, limit, nodes)
                                            .fails());
            if (asGood) {
                return move;
            }
        }
        return board.point(value.bestMove());
    }

    /** Moves proven to last as long as the best known defence or, if there are none, those not proven to lose. */
    private List<Point> survivors(ValueSearch value, Budget budget) {
        int limit = value.verdict().isDecided() ? Math.max(1, value.failsWithin(opponent)) : UNLIMITED;
        Prover prover = new Prover(board, table, budget);
        List<Point> open = notRefuted(prover, limit);
        List<Point> safe = new ArrayList<>();
        long slice = 1;
        while (safe.isEmpty() && open.size() > 1 && !budget.isSpent()) {
            for (Iterator<Point> moves = open.iterator(); moves.hasNext() && open.size() > 1 && !budget.isSpent(); ) {
                Point move = moves.next();
                Finding finding = proveAfter(board.cell(move), prover, opponent, limit, slice);
                if (finding.succeeds()) {
                    moves.remove();
                } else if (finding.fails()) {
                    safe.add(move);
                }
            }
            slice = ValueSearch.FIRST_SLICE + ValueSearch.nextSlice(slice);
        }
        // Strategy stealing shows that the empty board is not lost, but not which move holds.
        if (safe.isEmpty() && value.failsWithin(opponent) == limit && !board.isEmpty()) {
            safe.add(board.point(value.bestMove()));
        }
        return safe.isEmpty() ? open : safe;
    }

    /** Drops the moves that are already known to lose within the limit. It takes one look, so it needs no budget. */
    private List<Point> notRefuted(Prover prover, int limit) {
        List<Point> moves = new ArrayList<>(preference);
        if (!prover.prove(opponent, limit, 0).isSettled()) {
            Symmetry symmetry = board.symmetry();
            moves.removeIf(move -> !prover.isOpen(symmetry.lowestImage(board.cell(move))));
        }
        return moves;
    }

    /** Searches the position after the move. The finding is from the view of the opponent, who is then to move. */
    private Finding proveAfter(int cell, Prover prover, int attacker, int limit, long nodes) {
        board.play(cell);
        Finding finding = prover.prove(attacker, limit, nodes);
        board.undo();
        return finding;
    }
}
