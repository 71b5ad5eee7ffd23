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
import minirenju.search.Threat;
import minirenju.search.Verdict;

/** Makes a {@link Shortlist}: first the value of the position, then which moves keep it. */
final class Selection {
    /** The part of the budget that goes to the value of the position. */
    private static final double VALUE_SHARE = 0.75;

    /** A move that is harder to vouch for than the proven one by this factor is passed over. */
    private static final int PATIENCE = 16;

    private final ProofBoard board;
    private final ProofTable table;
    private final GameView game;
    private List<Point> preference;
    private final int mover;
    private final int opponent;

    Selection(GameView game, ProofTable table, List<Point> preference) {
        this.game = game;
        this.board = new ProofBoard(game);
        this.table = table;
        this.preference = preference;
        this.mover = board.toMove();
        this.opponent = Position.opponent(mover);
    }

    Shortlist run(Budget budget) {
        Inquiry inquiry = new Inquiry(board);
        Prover prover = new Prover(board, table, budget);
        long slice = Inquiry.FIRST_SLICE;
        do {
            inquiry.advance(prover, slice);
            budget.tell(inquiry.news());
            slice = Inquiry.nextSlice(slice);
        } while (!inquiry.verdict().isFinal() && !budget.isSpent() && budget.used() < VALUE_SHARE);
        Verdict verdict = inquiry.verdict();
        if (inquiry.winner() == opponent) {
            // A far point may hold out just as long, but it would look like giving up.
            preference = NaturalOrder.of(game, preference);
        }
        if (verdict.isFinal() || inquiry.winner() == mover) {
            return new Shortlist(verdict, List.of(firstAsGoodAs(inquiry, budget)));
        }
        return new Shortlist(verdict, survivors(inquiry, budget));
    }

    private Point firstAsGoodAs(Inquiry inquiry, Budget budget) {
        boolean winning = inquiry.winner() == mover;
        int attacker = winning ? mover : opponent;
        int limit = winning ? inquiry.verdict().moves() - 1 : inquiry.failsWithin(opponent);
        long nodes = Inquiry.FIRST_SLICE + budget.nodes() / PATIENCE;
        int known = board.symmetry().lowestTwin(inquiry.bestMove());
        Prover prover = new Prover(board, table, budget);
        for (Point move : preference) {
            int cell = board.symmetry().lowestTwin(board.cell(move));
            boolean asGood = limit == 0
                    ? !winning || board.threatAt(cell, attacker) == Threat.WIN
                    : cell == known
                            || (!budget.isSpent()
                                    && after(cell, prover, attacker, limit, nodes)
                                            .fails());
            if (asGood) {
                return move;
            }
        }
        return board.point(inquiry.bestMove());
    }

    /** The moves proven to hold out as long as any is known to or, if there are none, those not proven to lose. */
    private List<Point> survivors(Inquiry inquiry, Budget budget) {
        int limit = inquiry.verdict().isDecided() ? Math.max(1, inquiry.failsWithin(opponent)) : UNLIMITED;
        Prover prover = new Prover(board, table, budget);
        List<Point> open = notRefuted(prover, limit);
        List<Point> safe = new ArrayList<>();
        long slice = 1;
        while (safe.isEmpty() && open.size() > 1 && !budget.isSpent()) {
            for (Iterator<Point> moves = open.iterator(); moves.hasNext() && open.size() > 1 && !budget.isSpent(); ) {
                Point move = moves.next();
                Finding finding = after(board.cell(move), prover, opponent, limit, slice);
                if (finding.succeeds()) {
                    moves.remove();
                } else if (finding.fails()) {
                    safe.add(move);
                }
            }
            slice = Inquiry.FIRST_SLICE + Inquiry.nextSlice(slice);
        }
        // Strategy stealing shows that the empty board is not lost, but vouches for no move.
        if (safe.isEmpty() && inquiry.failsWithin(opponent) == limit && !board.isEmpty()) {
            safe.add(board.point(inquiry.bestMove()));
        }
        return safe.isEmpty() ? open : safe;
    }

    /** Drops the moves that are already known to lose within the limit. It takes one look, so it needs no budget. */
    private List<Point> notRefuted(Prover prover, int limit) {
        List<Point> moves = new ArrayList<>(preference);
        if (!prover.prove(opponent, limit, 0).isSettled()) {
            Symmetry symmetry = board.symmetry();
            moves.removeIf(move -> !prover.isOpen(symmetry.lowestTwin(board.cell(move))));
        }
        return moves;
    }

    /** The finding as the opponent sees it, whose move it then is. */
    private Finding after(int cell, Prover prover, int attacker, int limit, long nodes) {
        board.play(cell);
        Finding finding = prover.prove(attacker, limit, nodes);
        board.undo();
        return finding;
    }
}
