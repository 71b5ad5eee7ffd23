package minirenju.search.solver;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.Progress;
import minirenju.search.Solution;
import minirenju.search.Threat;
import minirenju.search.Verdict;

/** Works out the value of every move, taking them in turn so that the easy ones are never kept waiting. */
final class EveryMove {
    /** Who wins matters more than how fast, so a decided move gets one node for this many of an open one. */
    private static final int LENGTH_SHARE = 4;

    private final ProofBoard board;
    private final Prover prover;
    private final Budget budget;

    /** By cell. Mirror images share the inquiry of the lowest. */
    private final Map<Integer, Inquiry> inquiries = new TreeMap<>();

    EveryMove(ProofBoard board, Prover prover, Budget budget) {
        this.board = board;
        this.prover = prover;
        this.budget = budget;
    }

    Map<Point, Verdict> run() {
        for (int cell = 0; cell < board.cellCount(); cell++) {
            if (board.isLegal(cell) && !winsAtOnce(cell) && board.symmetry().lowestTwin(cell) == cell) {
                board.play(cell);
                inquiries.put(cell, new Inquiry(board, prover));
                board.undo();
            }
        }
        long slice = Inquiry.FIRST_SLICE;
        while (!budget.isSpent() && advanceEach(slice)) {
            slice = Inquiry.nextSlice(slice);
        }
        Map<Point, Verdict> verdicts = new LinkedHashMap<>();
        for (int cell = 0; cell < board.cellCount(); cell++) {
            if (board.isLegal(cell)) {
                verdicts.put(board.point(cell), verdictOf(cell));
            }
        }
        return verdicts;
    }

    /** After {@link #run}, the line of a decided move: the move alone, if this prover's budget runs out first. */
    List<Point> lineOf(Point move, Prover lineProver) {
        int cell = board.cell(move);
        int twin = board.symmetry().lowestTwin(cell);
        IntUnaryOperator mirror = board.symmetry().taking(twin, cell);
        List<Point> line = new ArrayList<>(List.of(move));
        Inquiry inquiry = inquiries.get(twin);
        if (inquiry != null && inquiry.verdict().winner() != Stone.EMPTY) {
            board.play(twin);
            for (Point next : new BestLine(board, lineProver)
                    .of(inquiry)
                    .orElse(Solution.NONE)
                    .line()) {
                line.add(board.point(mirror.applyAsInt(board.cell(next))));
            }
            board.undo();
        }
        return line;
    }

    /** Says whether anything is left to prove. */
    private boolean advanceEach(long slice) {
        int decided = 0;
        boolean unfinished = false;
        for (Map.Entry<Integer, Inquiry> entry : inquiries.entrySet()) {
            Inquiry inquiry = entry.getValue();
            if (!inquiry.verdict().isFinal() && !budget.isSpent()) {
                board.play(entry.getKey());
                inquiry.advance(inquiry.verdict().isDecided() ? slice / LENGTH_SHARE : slice);
                board.undo();
            }
            decided += inquiry.verdict().isDecided() ? 1 : 0;
            unfinished |= !inquiry.verdict().isFinal();
        }
        budget.tell(new Progress.MovesDecided(decided, inquiries.size()));
        return unfinished;
    }

    private Verdict verdictOf(int cell) {
        Stone mover = Position.stoneOf(board.toMove());
        Inquiry inquiry = inquiries.get(board.symmetry().lowestTwin(cell));
        return inquiry == null ? Verdict.winIn(mover, 1) : inquiry.verdict().before(mover);
    }

    private boolean winsAtOnce(int cell) {
        return board.threatAt(cell, board.toMove()) == Threat.WIN;
    }
}
