package minirenju.search.solver;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.Threat;

/** Works out the value of every move, taking them in turn so that the easy ones are never kept waiting. */
final class Analysis {
    /** Who wins matters more than how fast, so a decided move gets one node for this many of an open one. */
    private static final int LENGTH_SHARE = 4;

    private final ProofBoard board;
    private final Position position;
    private final Prover prover;
    private final Budget budget;

    /** By cell. Mirror images share the inquiry of the lowest. */
    private final Map<Integer, Inquiry> inquiries = new TreeMap<>();

    Analysis(ProofBoard board, Prover prover, Budget budget) {
        this.board = board;
        this.position = board.position();
        this.prover = prover;
        this.budget = budget;
    }

    Map<Point, Verdict> run() {
        for (int cell = 0; cell < position.cellCount(); cell++) {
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
        for (int cell = 0; cell < position.cellCount(); cell++) {
            if (board.isLegal(cell)) {
                verdicts.put(position.point(cell), verdictOf(cell));
            }
        }
        return verdicts;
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
        budget.found(decided + " of " + inquiries.size() + " distinct moves decided.");
        return unfinished;
    }

    private Verdict verdictOf(int cell) {
        Stone mover = Inquiry.stoneOf(position.toMove());
        Inquiry inquiry = inquiries.get(board.symmetry().lowestTwin(cell));
        if (inquiry == null) {
            return new Verdict(Verdict.Kind.SHORTEST_WIN, mover, 1);
        }
        Verdict after = inquiry.verdict();
        return after.winner() == mover ? new Verdict(after.kind(), mover, after.moves() + 1) : after;
    }

    private boolean winsAtOnce(int cell) {
        return position.threatAt(cell, position.toMove()) == Threat.WIN;
    }
}
