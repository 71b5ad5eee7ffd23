package minirenju.search.solver;

import static minirenju.search.Position.NO_CELL;
import static minirenju.search.solver.Prover.UNLIMITED;

import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.Threat;

/** The first look at a position: settles it if that takes no search, and otherwise lists the moves to search. */
final class Expansion {
    /** Up to this limit, searching is cheaper than looking for a blockade. */
    private static final int SHORT_LIMIT = 4;

    private final ProofBoard board;
    private final Position position;
    private final Vcf vcf;
    private final Blockade blockade;
    private final Candidates candidates;
    private final Zone mustPlay;

    Expansion(ProofBoard board, Budget budget) {
        this.board = board;
        position = board.position();
        vcf = new Vcf(board, budget);
        blockade = new Blockade(board, budget);
        candidates = new Candidates(board);
        mustPlay = new Zone(position.cellCount());
    }

    /** Whether the position is settled by an argument that needs no list of moves. If so, the finding says how. */
    boolean settles(int attacker, int limit, Finding finding) {
        int mover = position.toMove();
        boolean attacking = mover == attacker;
        finding.zone.coverEverything();
        if (position.winningPointCount(mover) > 0) {
            finding.succeedBy(position.winningPoint(mover), 1);
        } else if (position.emptyCount() == 0 || (position.hasFouls(mover) && board.anyMove() == NO_CELL)) {
            finding.settle(!attacking);
        } else if (position.winningPointCount(Position.opponent(mover)) > 1) {
            failToDoubleThreat(finding);
        } else if (winsByFours(attacking ? limit : UNLIMITED, finding)) {
            return true;
        } else if (attacking && (limit <= 2 || isBlockaded(attacker, limit, finding.zone))) {
            // Every win in two starts with a four, so one would have been found.
            finding.settle(false);
        } else {
            return false;
        }
        return true;
    }

    /**
     * Lists the moves to search in a position that {@link #settles} did not. Every move left out fails, or is no better
     * than one on the list. The finding gets the zone and the length that this rests on.
     */
    void listMoves(int attacker, int limit, Branches branches, Finding finding) {
        int waiting = Position.opponent(position.toMove());
        boolean defending = waiting == attacker;
        branches.clear();
        finding.length = 1;
        finding.zone.clear();
        if (!defending && limit != UNLIMITED) {
            // The attacker may fail only for lack of time, which any extra stone might make up.
            finding.zone.coverEverything();
        }
        if (position.winningPointCount(waiting) > 0) {
            listBlock(position.winningPoint(waiting), branches, finding.zone);
            return;
        }
        // If the other side would win by fours after a pass, it also wins after any move outside that win's zone.
        int threatLength = vcf.winLength(waiting, defending ? limit : UNLIMITED);
        if (threatLength > 0) {
            vcf.findZone(threatLength, mustPlay);
            finding.zone.addDismissal(mustPlay);
            finding.length = threatLength;
        } else {
            mustPlay.coverEverything();
        }
        candidates.list(attacker, limit, mustPlay, branches, finding.zone);
        if (branches.count() == 0 && threatLength == 0 && defending) {
            // No window matters any more, so any move will do.
            branches.add(board.anyMove(), 0);
        }
    }

    /**
     * Whether the defender, to move, could pass and still not lose within a limit of one or two. Where stones never
     * hurt, any real move is then enough.
     */
    boolean defenderCanPass(int attacker, int limit) {
        return limit <= 2
                && board.stonesNeverHurt()
                && position.winningPointCount(attacker) == 0
                && (limit == 1 || position.threatCount(attacker, Threat.OPEN_FOUR) == 0);
    }

    /** One stone cannot block two points. */
    private void failToDoubleThreat(Finding finding) {
        int winner = Position.opponent(position.toMove());
        int first = position.winningPoint(winner);
        finding.settle(false);
        finding.length = 1;
        finding.zone.clear();
        finding.zone.add(first);
        finding.zone.add(position.nextThreat(winner, Threat.WIN, first + 1));
        finding.zone.addCounterThreats(board.windows(), position.toMove());
    }

    private boolean winsByFours(int limit, Finding finding) {
        int length = vcf.winLength(position.toMove(), limit);
        if (length > 0) {
            finding.succeedBy(vcf.firstMove(), length);
            vcf.findZone(length, finding.zone);
        }
        return length > 0;
    }

    /** The mover cannot win at once, so any move but the block loses at once. */
    private void listBlock(int block, Branches branches, Zone zone) {
        zone.add(block);
        zone.addCounterThreats(board.windows(), position.toMove());
        if (!position.isForbidden(block)) {
            branches.add(block, 0);
        }
    }

    private boolean isBlockaded(int attacker, int limit, Zone zone) {
        if (position.hasFouls(Position.opponent(attacker))) {
            // Black's answer might be forbidden, so only the lack of any window is safe.
            return board.windows().nextLive(attacker, 0) < 0;
        }
        return limit > SHORT_LIMIT && blockade.holds(attacker, limit, zone);
    }
}
