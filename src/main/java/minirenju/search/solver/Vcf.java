package minirenju.search.solver;

import static minirenju.search.Position.NO_CELL;

import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.Shape;
import minirenju.search.Threat;

/**
 * Looks for a win by fours alone, where every reply is forced. What it finds is a proof. It finds every win in two
 * moves, but gives up early on longer ones and leaves them to the full search.
 */
final class Vcf {
    private static final int MOST_FOURS_TRIED = 24;

    private final ProofBoard board;
    private final Position position;
    private final Budget budget;

    /** Vcf and their blocks in turn. The last four has none, because it cannot be stopped. */
    private final int[] line;

    private int winner;
    private int triesLeft;

    /** Whether one more stone, however far away, might spoil the win by changing what Renju forbids. */
    private boolean hingesOnFouls;

    Vcf(ProofBoard board, Budget budget) {
        this.board = board;
        this.position = board.position();
        this.budget = budget;
        this.line = new int[position.cellCount() + 1];
    }

    /**
     * How many moves the side would need if it were to move, or 0 if no win is found. It must have no winning point
     * yet, and its opponent at most one.
     */
    int winLength(int side, int limit) {
        if (limit < 2 || !canMakeFour(side)) {
            return 0;
        }
        winner = side;
        hingesOnFouls = false;
        triesLeft = MOST_FOURS_TRIED;
        boolean passing = side != position.toMove();
        if (passing) {
            position.pass();
        }
        int length = search(0, limit);
        if (passing) {
            position.undo();
        }
        return length;
    }

    /** The first move of the win just found. */
    int firstMove() {
        return line[0];
    }

    /** Sets the zone to that of the win just found. */
    void findZone(int length, Zone zone) {
        if (hingesOnFouls) {
            zone.coverEverything();
            return;
        }
        zone.clear();
        Windows windows = board.windows();
        int plies = 2 * length - 3;
        for (int ply = 0; ply < plies; ply++) {
            zone.add(line[ply]);
            windows.toggle(line[ply], winner ^ (ply & 1));
            if (ply % 2 == 0) {
                zone.addCounterThreats(windows, Position.opponent(winner));
            }
        }
        zone.add(line[plies]);
        zone.add(line[plies + 1]);
        for (int ply = 0; ply < plies; ply++) {
            windows.toggle(line[ply], winner ^ (ply & 1));
        }
    }

    private boolean canMakeFour(int side) {
        for (int threat = Threat.FOUR; threat <= Threat.OPEN_FOUR; threat++) {
            if (position.threatCount(side, threat) > 0) {
                return true;
            }
        }
        return false;
    }

    private int search(int ply, int limit) {
        int loser = Position.opponent(winner);
        if (position.winningPointCount(loser) > 0) {
            int block = position.winningPoint(loser);
            boolean keepsInitiative =
                    position.winningPointCount(loser) == 1 && position.threatAt(block, winner) >= Threat.FOUR;
            return keepsInitiative ? tryFour(block, ply, limit) : 0;
        }
        // A single four wins at once only if the block is forbidden.
        boolean complete = limit == 2;
        int least = complete && !position.hasFouls(loser) ? Threat.OPEN_FOUR : Threat.FOUR;
        for (int threat = Threat.OPEN_FOUR; threat >= least; threat--) {
            int cell = position.threatCount(winner, threat) == 0 ? NO_CELL : position.nextThreat(winner, threat, 0);
            for (; cell != NO_CELL; cell = position.nextThreat(winner, threat, cell + 1)) {
                boolean worthTrying = complete || threat == Threat.OPEN_FOUR || (triesLeft > 0 && leadsOn(threat));
                int length = worthTrying ? tryFour(cell, ply, limit) : 0;
                if (length > 0) {
                    return length;
                }
            }
        }
        return 0;
    }

    /** A four that builds nothing in its other lines gives the next four nothing to use. */
    private boolean leadsOn(int threat) {
        return threat > Threat.FOUR || position.hasFouls(Position.opponent(winner));
    }

    private int tryFour(int cell, int ply, int limit) {
        if (position.isForbidden(cell)) {
            return 0;
        }
        triesLeft--;
        budget.spendNode();
        line[ply] = cell;
        position.play(cell);
        int length = afterFour(ply + 1, limit);
        position.undo();
        hingesOnFouls |= length > 0 && position.hasFouls(winner) && looksLikeDoubleThree(cell);
        return length;
    }

    /** A White stone only spoils Black's shapes, so it can make a foul only of a move that looks like one. */
    private boolean looksLikeDoubleThree(int cell) {
        return Shape.count(position.shapesAt(cell, winner), Shape.OPEN_THREE, Shape.WIDE_THREE) > 1;
    }

    /**
     * A foul needs two Black stones within two steps along its lines, and a stone is that near to only 16 points. So
     * Black, even with one more stone, has a legal move while the vacant points outnumber its stones eight to one.
     */
    private boolean blackSurelyHasAMove() {
        int mostBlackStones = (position.cellCount() - position.emptyCount()) / 2 + 2;
        return position.emptyCount() - 1 > 8 * mostBlackStones;
    }

    private int afterFour(int ply, int limit) {
        int block = position.winningPoint(winner);
        line[ply] = block;
        if (position.winningPointCount(winner) > 1 || position.isForbidden(block)) {
            line[ply + 1] = position.nextThreat(winner, Threat.WIN, block + 1);
            if (position.hasFouls(position.toMove())) {
                // Black, with every vacant point forbidden, draws.
                if (board.anyMove() == NO_CELL) {
                    return 0;
                }
                hingesOnFouls = position.winningPointCount(winner) == 1 || !blackSurelyHasAMove();
            }
            return 2;
        }
        if (limit == 2) {
            return 0;
        }
        position.play(block);
        int rest = search(ply + 1, limit - 1);
        position.undo();
        return rest > 0 ? rest + 1 : 0;
    }
}
