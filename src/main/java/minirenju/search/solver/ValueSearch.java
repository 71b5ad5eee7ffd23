package minirenju.search.solver;

import static minirenju.search.solver.Prover.UNLIMITED;

import minirenju.board.Point;
import minirenju.rules.Rules;
import minirenju.search.Position;
import minirenju.search.SearchReport;
import minirenju.search.Verdict;

/**
 * Finds who wins one position and then how fast, by asking the {@link Prover} a series of questions. It works in
 * slices of so many nodes, and keeps the bounds proven so far, so it can stop after any slice.
 */
final class ValueSearch {
    /** The nodes in the first slice. Slices start small and grow, so that a hard question cannot hold up the others. */
    static final long FIRST_SLICE = 2000;

    private static final int NOBODY = -1;

    /** Of two searches that take turns, the less promising gets one node for this many of the other. */
    private static final int LESSER_SHARE = 16;

    /** The less promising search still gets up to this many nodes of a slice, since either may finish early. */
    private static final long EQUAL_SHARE_NODES = 16_000;

    /** While a search by threats is unfinished, the nodes for the searches that allow any move are divided by this. */
    private static final int QUIET_WIN_SHARE = 32;

    /** With a shorter run nearly every move is a threat, so nothing is gained by trying those first. */
    private static final int SHORTEST_RUN_FOR_THREATS = 5;

    /** Nor on a board of up to this many points, which leaves few moves to try in any case. */
    private static final int SMALL_BOARD = 49;

    private final int mover;

    /** For each side, the number of moves within which it is known not to win. */
    private final int[] failsWithin = new int[2];

    /** For each side, the narrowest attack that may still find a win or, once one is known, a faster win. */
    private final Attack[] attacks;

    private int winner = NOBODY;
    private int winsWithin = UNLIMITED;
    private int bestMove;

    ValueSearch(ProofBoard board) {
        Rules rules = board.rules();
        mover = board.toMove();
        boolean threatsFirst = rules.runLength() >= SHORTEST_RUN_FOR_THREATS && board.cellCount() > SMALL_BOARD;
        Attack narrowest = threatsFirst ? Attack.FOURS : Attack.ANY;
        attacks = new Attack[] {narrowest, narrowest};
        int centre = board.cell(new Point(rules.rows() / 2, rules.columns() / 2));
        bestMove = board.isLegal(centre) ? centre : board.anyMove(mover);
    }

    static long nextSlice(long slice) {
        return slice + slice / 2;
    }

    Verdict verdict() {
        if (winner == NOBODY) {
            return neverWins(Position.BLACK) && neverWins(Position.WHITE) ? Verdict.DRAW : Verdict.NOT_PROVEN;
        }
        Verdict.Kind kind = failsWithin[winner] == winsWithin - 1 ? Verdict.Kind.SHORTEST_WIN : Verdict.Kind.WIN;
        return new Verdict(kind, Position.stoneOf(winner), winsWithin);
    }

    /** What is proven so far. */
    SearchReport.News news() {
        if (verdict().isDecided()) {
            return new SearchReport.Proven(verdict());
        }
        for (int side = Position.BLACK; side <= Position.WHITE; side++) {
            if (neverWins(side)) {
                return new SearchReport.CannotWin(Position.stoneOf(side));
            }
        }
        int neither = Math.min(failsWithin[Position.BLACK], failsWithin[Position.WHITE]);
        return neither == 0 ? new SearchReport.NothingYet() : new SearchReport.NoWinWithin(neither);
    }

    /** The side that is proven to win, or a number that is neither side. */
    int winner() {
        return winner;
    }

    boolean neverWins(int side) {
        return failsWithin[side] == UNLIMITED || winner == Position.opponent(side);
    }

    int failsWithin(int side) {
        return failsWithin[side];
    }

    /** The move that wins fastest or, without one, that is known to hold out longest. */
    int bestMove() {
        return bestMove;
    }

    /** Spends a small multiple of this many nodes. The prover's board must stand at the position. */
    void advance(Prover prover, long nodes) {
        if (winner != NOBODY) {
            shorten(prover, nodes);
            return;
        }
        int waiting = Position.opponent(mover);
        boolean moverThreatens = tryThreats(prover, mover, UNLIMITED, nodes);
        // The side to move is far likelier to win by threats.
        long waitingNodes = moverThreatens ? lesserShareOf(nodes) : nodes;
        boolean waitingThreatens = winner == NOBODY && tryThreats(prover, waiting, UNLIMITED, waitingNodes);
        long rest = moverThreatens || waitingThreatens ? nodes / QUIET_WIN_SHARE : nodes;
        decide(prover, mover, rest);
        if (prover.board().stonesNeverHurt() && prover.board().isEmpty()) {
            // Strategy stealing: if the second player could win after any one first move, the first could do the same
            // without that stone. So the second has no forced win, and if the first has none, every first move draws.
            failsWithin[waiting] = UNLIMITED;
        }
        decide(prover, waiting, rest);
    }

    /** Looks for a VCF and then a VCT, and says whether that is unfinished. */
    private boolean tryThreats(Prover prover, int side, int limit, long nodes) {
        while (attacks[side] != Attack.ANY) {
            Finding finding = prover.prove(side, attacks[side], limit, nodes);
            if (!finding.isSettled()) {
                return true;
            }
            if (finding.succeeds() == (side == mover)) {
                record(side, limit, finding);
                return false;
            }
            attacks[side] = attacks[side].wider();
        }
        return false;
    }

    private void decide(Prover prover, int side, long nodes) {
        if (winner == NOBODY && !neverWins(side) && !ask(prover, side, UNLIMITED, nodes)) {
            // A limit keeps the search out of long forcing lines, so it finds a short quiet win sooner.
            raiseLowerBound(prover, side, lesserShareOf(nodes));
        }
    }

    private void shorten(Prover prover, long nodes) {
        raiseLowerBound(prover, winner, nodes);
        int before = UNLIMITED;
        while (winsWithin < before && !verdict().isFinal()) {
            before = winsWithin;
            if (!tryThreats(prover, winner, before - 1, nodes) && winsWithin == before) {
                // This gets few nodes: most of the work is in ruling out shorter wins, which must be done anyway.
                ask(prover, winner, before - 1, lesserShareOf(nodes));
            }
        }
    }

    private static long lesserShareOf(long nodes) {
        return Math.max(nodes / LESSER_SHARE, Math.min(nodes, EQUAL_SHARE_NODES));
    }

    private void raiseLowerBound(Prover prover, int side, long nodes) {
        int longest = prover.board().emptyCount();
        boolean answered = true;
        while (answered && failsWithin[side] + 1 < Math.min(winsWithin, longest)) {
            answered = ask(prover, side, failsWithin[side] + 1, nodes);
        }
    }

    /** Records whether the side wins within the limit, and says whether that was settled. */
    private boolean ask(Prover prover, int side, int limit, long nodes) {
        return record(side, limit, prover.prove(side, limit, nodes));
    }

    private boolean record(int side, int limit, Finding finding) {
        if (finding.succeeds() && finding.move != Position.NO_CELL) {
            bestMove = finding.move;
        }
        if (!finding.isSettled()) {
            return false;
        }
        if (finding.succeeds() == (side == mover)) {
            winner = side;
            winsWithin = finding.length;
        } else {
            failsWithin[side] = limit;
        }
        return true;
    }
}
