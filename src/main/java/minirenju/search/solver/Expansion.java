package minirenju.search.solver;

import static minirenju.search.Position.NO_CELL;
import static minirenju.search.solver.Prover.UNLIMITED;

import minirenju.search.Budget;
import minirenju.search.Position;
import org.jspecify.annotations.Nullable;

/** The first look at a position: settles it if that takes no search, and otherwise lists the moves to search. */
final class Expansion {
    /** Up to this limit, searching is cheaper than looking for a static defence. */
    private static final int SHORT_LIMIT = 4;

    private final ProofBoard board;
    private final Vcf vcf;
    private final StaticDefence staticDefence;
    private final Candidates candidates;
    private final Zone mustPlay;
    private @Nullable VctMoves vctMoves;

    Expansion(ProofBoard board, Budget budget) {
        this.board = board;
        vcf = new Vcf(board, budget);
        staticDefence = new StaticDefence(board, budget);
        candidates = new Candidates(board);
        mustPlay = new Zone(board.cellCount());
    }

    /** Whether the position is settled by an argument that needs no list of moves. If so, the finding says how. */
    boolean settles(int attacker, Attack attack, int limit, Finding finding) {
        int mover = board.toMove();
        boolean attacking = mover == attacker;
        finding.zone.coverEverything();
        if (board.winningPoint(mover) != NO_CELL) {
            finding.succeedBy(board.winningPoint(mover), 1);
        } else if (board.emptyCount() == 0 || (board.hasFouls(mover) && board.anyMove(board.toMove()) == NO_CELL)) {
            finding.settle(!attacking);
        } else if (hasTwoWinningPoints(Position.opponent(mover))) {
            failToDoubleThreat(finding);
        } else if (winsByFours(attacker, attack == Attack.FOURS ? Math.min(limit, 2) : limit, finding)) {
            // In a search by fours the quick look is only for a win in two, since it would repeat that search.
            return true;
        } else if (attacking && limit <= 2) {
            // Every win in two starts with a four, so one would have been found.
            finding.settle(false);
            findZoneOfNoWinInTwo(attacker, finding.zone);
        } else if (attacking && attack == Attack.ANY && hasStaticDefence(attacker, limit, finding.zone)) {
            finding.settle(false);
        } else {
            return false;
        }
        return true;
    }

    /**
     * Lists the moves to search in a position that {@link #settles} left open. Every move left out fails, or is no
     * better than one on the list, and the finding gets the zone and the length that this depends on. An attack
     * narrower than {@link Attack#ANY} leaves out more of the attacker's moves.
     *
     * @return false if such an attack has made no threat. There is then no list, and the defender has succeeded
     */
    boolean listsMoves(int attacker, Attack attack, int limit, Branches branches, Finding finding) {
        int waiting = Position.opponent(board.toMove());
        boolean defending = waiting == attacker;
        branches.clear();
        finding.length = 1;
        finding.zone.clear();
        if (!defending && attack != Attack.ANY) {
            // With an extra stone anywhere, a move that is left out here might become a threat.
            finding.zone.coverEverything();
        }
        if (board.winningPoint(waiting) != NO_CELL) {
            listBlock(board.winningPoint(waiting), branches, finding.zone);
            return true;
        }
        if (attack == Attack.FOURS) {
            if (defending) {
                return settleAsNoThreat(finding);
            }
            candidates.listFours(attacker, branches);
            return true;
        }
        // If the other side would win by fours after a pass, it also wins after any move outside that win's zone.
        int threatLength = vcfLength(waiting, attacker, limit);
        if (threatLength > 0) {
            vcf.findZone(threatLength, mustPlay);
            finding.zone.addDismissal(mustPlay);
            finding.length = threatLength;
        } else if (defending && attack == Attack.THREATS) {
            return settleAsNoThreat(finding);
        } else {
            mustPlay.coverEverything();
        }
        if (attack == Attack.THREATS) {
            vctMoves().list(attacker, threatLength > 0, mustPlay, branches);
            return true;
        }
        candidates.list(attacker, limit, mustPlay, branches, finding.zone);
        return true;
    }

    /**
     * Whether the defender, to move, is safe for a limit of one or two without a search. It is safe if the attacker
     * could not win in time even after a pass. In Renju a real move can be worse than a pass, by changing what is
     * forbidden, so there a real move is tried.
     */
    boolean defenderCanWait(int attacker, int limit) {
        if (limit > 2 || board.winningPoint(attacker) != NO_CELL) {
            return false;
        }
        if (!board.hasFouls(Position.BLACK)) {
            return limit == 1 || !vcf.hasOpenFour(attacker);
        }
        int defender = board.toMove();
        int move = board.anyMove(defender);
        if (move == NO_CELL || board.winningPoint(defender) != NO_CELL) {
            return true;
        }
        board.put(move, defender);
        boolean safe = vcfLength(attacker, attacker, limit) == 0;
        board.lift(move, defender);
        return safe;
    }

    /**
     * A win in two fills a window that misses at most two stones. So one extra stone can bring it about only from a
     * window that now misses at most three, or by blocking a four that the attacker would have had to answer.
     */
    void findZoneOfNoWinInTwo(int attacker, Zone zone) {
        zone.clear();
        zone.addThrees(board.windows(), attacker);
        int block = board.winningPoint(Position.opponent(attacker));
        if (block != NO_CELL) {
            zone.add(block);
        }
    }

    /** The side to move has succeeded by this move, so a search by threats will try it sooner elsewhere. */
    void noteSuccess(Attack attack, int move) {
        if (attack == Attack.THREATS && vctMoves != null) {
            vctMoves.noteSuccess(move);
        }
    }

    private static boolean settleAsNoThreat(Finding finding) {
        finding.settle(true);
        finding.zone.coverEverything();
        return false;
    }

    /** Most searches never need the policy, which takes time to load. */
    private VctMoves vctMoves() {
        if (vctMoves == null) {
            vctMoves = new VctMoves(board);
        }
        return vctMoves;
    }

    private boolean hasTwoWinningPoints(int side) {
        int first = board.winningPoint(side);
        return first != NO_CELL && board.nextWinningPoint(side, first) != NO_CELL;
    }

    /** One stone cannot block two points. */
    private void failToDoubleThreat(Finding finding) {
        int winner = Position.opponent(board.toMove());
        int first = board.winningPoint(winner);
        finding.settle(false);
        finding.length = 1;
        finding.zone.clear();
        finding.zone.add(first);
        finding.zone.add(board.nextWinningPoint(winner, first));
        finding.zone.addCounterThreats(board.windows(), board.toMove());
    }

    private boolean winsByFours(int attacker, int limit, Finding finding) {
        int length = vcfLength(board.toMove(), attacker, limit);
        if (length > 0) {
            finding.succeedBy(vcf.firstMove(), length);
            if (board.stonesNeverHurt()) {
                vcf.findZone(length, finding.zone);
            }
        }
        return length > 0;
    }

    /** The length of the side's win by fours, or 0 if none is found. The limit applies only to the attacker. */
    private int vcfLength(int side, int attacker, int limit) {
        return side == attacker
                ? vcf.winLength(side, limit, Vcf.ATTACKER_TRIES)
                : vcf.winLength(side, UNLIMITED, Vcf.DEFENDER_TRIES);
    }

    /** The mover cannot win at once, so any move but the block loses at once. */
    private void listBlock(int block, Branches branches, Zone zone) {
        zone.add(block);
        zone.addCounterThreats(board.windows(), board.toMove());
        if (!board.isForbidden(block, board.toMove())) {
            branches.add(block, 0);
        }
    }

    private boolean hasStaticDefence(int attacker, int limit, Zone zone) {
        if (board.hasFouls(Position.opponent(attacker))) {
            // A static defence might need a move that is forbidden to Black. So Black is safe only if White has no
            // live window at all.
            return board.windows().liveCount(attacker, UNLIMITED) == 0;
        }
        return limit > SHORT_LIMIT && staticDefence.holds(attacker, limit, zone);
    }
}
