package minirenju.search.solver;

import static minirenju.search.Position.NO_CELL;
import static minirenju.search.solver.Finding.INFINITE;

import minirenju.search.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first proof-number search. It always works on the move that looks cheapest to prove a success, and stays in
 * that move's subtree until another looks cheaper. A search that is cut short resumes from the table.
 */
final class Prover {
    /** A limit on the attacker's moves that no board can reach. */
    static final int UNLIMITED = 1000;

    /** More nodes than any budget has. */
    static final long NO_PAUSE = Long.MAX_VALUE / 2;

    /** An attacker with no more live windows than this will probably not win. */
    private static final int FEW_WINDOWS = 100;

    /** A search with a limit usually finds a win within this many nodes. After that, it expects the attack to fail. */
    private static final int HOPEFUL_NODES = 10_000;

    /** A thread avoids a move that another is searching if its next choice looks at most this many times harder. */
    private static final int DETOUR = 4;

    /** What the search keeps for one depth. */
    private final class Ply {
        final Finding finding = new Finding(board.cellCount());
        final Branches branches = new Branches(board.cellCount());

        /** The last move to succeed at this depth. Most replies do not stop it from succeeding again. */
        int killer = NO_CELL;

        private @Nullable Ply next;

        Ply next() {
            if (next == null) {
                next = new Ply();
            }
            return next;
        }
    }

    private final ProofBoard board;
    private final ProofTable table;
    private final Budget budget;
    private final @Nullable SharedSearch shared;
    private final Expansion expansion;
    private final Ply root;
    private int attacker;
    private Attack attack = Attack.ANY;
    private boolean cramped;
    private long doubtAtNode;
    private long pauseAtNode;

    Prover(ProofBoard board, ProofTable table, Budget budget) {
        this(board, table, budget, null);
    }

    Prover(ProofBoard board, ProofTable table, Budget budget, @Nullable SharedSearch shared) {
        this.board = board;
        this.table = table;
        this.budget = budget;
        this.shared = shared;
        this.expansion = new Expansion(board, budget);
        this.root = new Ply();
    }

    ProofBoard board() {
        return board;
    }

    /** Whether the budget is spent, or another thread has the answer. */
    boolean mustStop() {
        return budget.isSpent() || (shared != null && shared.isDone());
    }

    /**
     * Works for about this many nodes on whether the side wins within the limit, which is at least 1. The table keeps
     * no moves, so the position itself is always searched afresh. The finding is valid until the next call.
     */
    Finding prove(int side, int limit, long nodes) {
        return prove(side, Attack.ANY, limit, nodes);
    }

    /** The same, with only some moves allowed to the attacker. */
    Finding prove(int side, Attack moves, int limit, long nodes) {
        attack = moves;
        attacker = side;
        cramped = board.windows().liveCount(side, UNLIMITED) <= FEW_WINDOWS;
        doubtAtNode = limit == UNLIMITED ? Long.MAX_VALUE : budget.nodes() + HOPEFUL_NODES;
        pauseAtNode = budget.nodes() + nodes;
        search(root, limit, false, INFINITE, INFINITE);
        return root.finding;
    }

    /**
     * After a {@link #prove} that settled nothing, whether this move is still in question. Any other is refuted, or is
     * no better than one that is in question.
     */
    boolean isOpen(int cell) {
        for (int i = 0; i < root.branches.count(); i++) {
            if (root.branches.move(i) == cell) {
                return root.branches.isOpen(i);
            }
        }
        return false;
    }

    private void visit(Ply ply, int limit, int succeedCap, int failCap) {
        boolean seen = table.load(board.key(attacker), attack, limit, isAttacking(), ply.finding);
        if (seen && ply.finding.isSettled()) {
            return;
        }
        if (!isAttacking() && expansion.defenderCanWait(attacker, limit)) {
            ply.finding.settle(true);
            expansion.findZoneOfNoWinInTwo(attacker, ply.finding.zone);
            return;
        }
        // A position seen before skips the quick checks. A full board must not: it has no move to search, and it may
        // count as seen because it shares its key with every position that has no live window.
        search(ply, limit, seen && board.emptyCount() > 0, succeedCap, failCap);
    }

    /** Returns once the position is settled, one of its numbers reaches its cap, or it is time to pause. */
    private void search(Ply ply, int limit, boolean seen, int succeedCap, int failCap) {
        long start = budget.nodes();
        budget.spendNode();
        ply.finding.move = NO_CELL;
        if ((seen || !expansion.settles(attacker, attack, limit, ply.finding))
                && expansion.listsMoves(attacker, attack, limit, ply.branches, ply.finding)) {
            int nextLimit = isAttacking() && limit != UNLIMITED ? limit - 1 : limit;
            ply.branches.guess(bias(), ply.killer);
            // On a first visit few of the moves are in the table, so looking them all up would not pay.
            if (!(seen || ply == root) || !recallMoves(ply, nextLimit, succeedCap)) {
                searchMoves(ply, nextLimit, succeedCap, failCap);
            }
        }
        table.store(board.key(attacker), attack, limit, isAttacking(), ply.finding, budget.nodes() - start);
    }

    /** Replaces guesses by what the table holds, and says whether a move is known to succeed. */
    private boolean recallMoves(Ply ply, int nextLimit, int succeedCap) {
        Branches branches = ply.branches;
        for (int i = 0; i < branches.count(); i++) {
            // A move whose guess reaches the cap will not be searched on this visit.
            if (branches.isOpen(i) && branches.toSucceed(i) < succeedCap) {
                budget.spendNode();
                long key = board.keyAfter(branches.move(i), attacker);
                if (table.load(key, attack, nextLimit, !isAttacking(), ply.next().finding) && takeResult(ply, i)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void searchMoves(Ply ply, int nextLimit, int succeedCap, int failCap) {
        Finding finding = ply.finding;
        Branches branches = ply.branches;
        branches.summarize(finding);
        while (finding.toSucceed < succeedCap && finding.toFail < failCap && !mustPause()) {
            int best = shared == null ? branches.cheapest() : cheapestFree(shared, branches, succeedCap);
            int rival = Math.max(branches.nextCheapestWork(), branches.toSucceed(best));
            int moveSucceedCap = branches.capAfter(best, Math.min(succeedCap, bias().capGiven(rival)));
            int moveFailCap = failCap - finding.toFail + branches.toFail(best);
            if (attack == Attack.THREATS && isAttacking() && branches.count() == 1) {
                // The attacker's only move is usually the block of a four, after which the same attack tends to work.
                ply.next().next().killer = ply.killer;
            }
            board.play(branches.move(best));
            if (shared != null) {
                shared.enter(board.key(attacker));
            }
            visit(ply.next(), nextLimit, moveFailCap, moveSucceedCap);
            if (shared != null) {
                shared.leave(board.key(attacker));
            }
            board.undo();
            if (takeResult(ply, best)) {
                if (branches.count() > 1) {
                    ply.killer = finding.move;
                    expansion.noteSuccess(attack, finding.move);
                }
                return;
            }
            branches.summarize(finding);
        }
    }

    /** The cheapest move that no other thread is in, unless it looks much harder than the cheapest of all. */
    private int cheapestFree(SharedSearch others, Branches branches, int succeedCap) {
        int best = branches.cheapest();
        if (others.isBusy(board.keyAfter(branches.move(best), attacker))) {
            int bound = Math.min(succeedCap, DETOUR * branches.toSucceed(best));
            for (int i = 0; i < branches.count(); i++) {
                if (branches.toSucceed(i) < bound && !others.isBusy(board.keyAfter(branches.move(i), attacker))) {
                    best = i;
                    bound = branches.toSucceed(i);
                }
            }
        }
        return best;
    }

    /** Takes in the finding for the position after a move, and says whether that move succeeds. */
    private boolean takeResult(Ply ply, int index) {
        Finding finding = ply.finding;
        Finding next = ply.next().finding;
        int move = ply.branches.move(index);
        ply.branches.update(index, next);
        if (next.fails()) {
            finding.succeedBy(move, next.length + 1);
            finding.zone.clear();
            finding.zone.add(move);
            finding.zone.add(next.zone);
        } else if (next.succeeds()) {
            if (finding.move == NO_CELL || next.length > finding.length) {
                finding.move = move;
            }
            finding.length = Math.max(finding.length, next.length);
            finding.zone.add(next.zone);
            // Where stones never hurt, what refutes this move refutes a pass too, and so every move outside its zone.
            if (board.stonesNeverHurt() && ply.branches.dismissOutside(next.zone)) {
                finding.zone.addDismissal(next.zone);
            }
        }
        return next.fails();
    }

    private boolean isAttacking() {
        return board.toMove() == attacker;
    }

    private Bias bias() {
        if (attack == Attack.FOURS) {
            return Bias.FOURS;
        }
        if (attack == Attack.THREATS) {
            return isAttacking() ? Bias.THREAT_ATTACK : Bias.THREAT_DEFENCE;
        }
        if (isAttacking()) {
            return cramped ? Bias.CRAMPED_ATTACK : budget.nodes() > doubtAtNode ? Bias.DOUBTFUL_ATTACK : Bias.ATTACK;
        }
        if (cramped) {
            return board.rules().runLength() > 4 ? Bias.CRAMPED_DEFENCE_OF_LONG_RUNS : Bias.CRAMPED_DEFENCE;
        }
        return Bias.DEFENCE;
    }

    private boolean mustPause() {
        return mustStop() || budget.nodes() >= pauseAtNode;
    }
}
