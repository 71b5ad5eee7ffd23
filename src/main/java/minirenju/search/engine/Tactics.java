package minirenju.search.engine;

import static minirenju.search.Position.NO_CELL;
import static minirenju.search.Position.opponent;

import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.ThreatLevel;
import minirenju.search.model.Nearness;

/** Wins that can be read off the threats, and victory by continuous fours (VCF). */
final class Tactics {
    static final int UNDECIDED = 0;

    private static final int MAX_FOURS = 12;

    private final Nearness nearness;

    Tactics(Nearness nearness) {
        this.nearness = nearness;
    }

    /** The score if the threats on the board decide the game within five plies, or else {@link #UNDECIDED}. */
    int verdict(Position position, int ply) {
        int side = position.toMove();
        int other = opponent(side);
        if (position.winningPointCount(side) > 0) {
            return Score.winAt(ply + 1);
        }
        int toBlock = position.winningPointCount(other);
        if (toBlock > 0) {
            boolean lost = toBlock > 1 || position.isForbidden(position.winningPoint(other));
            return lost ? -Score.winAt(ply + 2) : UNDECIDED;
        }
        if (openFour(position, side) != NO_CELL) {
            return Score.winAt(ply + 3);
        }
        boolean wins =
                !position.hasFouls(side) && (fourThree(position, side) != NO_CELL || winsByDoubleThree(position, side));
        return wins ? Score.winAt(ply + 5) : UNDECIDED;
    }

    /** A cell where the side may make two winning points, or {@link Position#NO_CELL}. */
    int openFour(Position position, int side) {
        return position.threatCount(side, ThreatLevel.OPEN_FOUR) == 0
                ? NO_CELL
                : nextAllowed(position, side, ThreatLevel.OPEN_FOUR, 0);
    }

    /** A cell where the side may make a four and an open three, and the block makes no four; or none. */
    int fourThree(Position position, int side) {
        if (position.threatCount(side, ThreatLevel.FOUR_THREE) == 0) {
            return NO_CELL;
        }
        int cell = nextAllowed(position, side, ThreatLevel.FOUR_THREE, 0);
        while (cell != NO_CELL
                && position.threatAt(position.winningPointAfter(cell, side), opponent(side)) >= ThreatLevel.FOUR) {
            cell = nextAllowed(position, side, ThreatLevel.FOUR_THREE, cell + 1);
        }
        return cell;
    }

    /** The lowest cell, not below {@code from}, that has this threat and is not forbidden to the side. */
    static int nextAllowed(Position position, int side, int threat, int from) {
        int cell = position.nextThreat(side, threat, from);
        while (cell != NO_CELL && position.isForbidden(cell, side)) {
            cell = position.nextThreat(side, threat, cell + 1);
        }
        return cell;
    }

    /** The score of a victory by continuous fours, or {@link #UNDECIDED}. Neither side may have a winning point. */
    int vcf(Position position, int ply, Budget budget) {
        return tryFours(position, ply, NO_CELL, MAX_FOURS, budget);
    }

    /** After the first four, it tries only those in line with the one before, so as not to try every order. */
    private int tryFours(Position position, int ply, int lastFour, int foursLeft, Budget budget) {
        int side = position.toMove();
        boolean anyFour = position.hasFouls(opponent(side));
        int least = anyFour ? ThreatLevel.FOUR : ThreatLevel.FOUR_PLUS;
        for (int threat = ThreatLevel.FOUR_THREE; threat >= least; threat--) {
            int cell = position.threatCount(side, threat) == 0 ? NO_CELL : nextAllowed(position, side, threat, 0);
            for (; cell != NO_CELL; cell = nextAllowed(position, side, threat, cell + 1)) {
                boolean follows = lastFour == NO_CELL || nearness.inLine(cell, lastFour);
                if (follows && (anyFour || preparesBetterFour(position, cell, threat))) {
                    int score = playFour(position, ply, cell, foursLeft, budget);
                    if (score != UNDECIDED) {
                        return score;
                    }
                }
            }
        }
        return UNDECIDED;
    }

    /** Whether the four also sets up a stronger four. Most do not, and looking is far cheaper than playing them. */
    private static boolean preparesBetterFour(Position position, int four, int threat) {
        return threat == ThreatLevel.FOUR_THREE
                || position.raisesThreat(four, position.toMove(), ThreatLevel.FOUR_PLUS);
    }

    private int playFour(Position position, int ply, int four, int foursLeft, Budget budget) {
        if (foursLeft == 0 || budget.spendNode()) {
            return UNDECIDED;
        }
        int side = position.toMove();
        position.play(four);
        int block = position.winningPoint(side);
        int score = Score.winAt(ply + 3);
        if (!position.isForbidden(block)) {
            position.play(block);
            score = afterBlock(position, ply + 2, four, foursLeft - 1, budget);
            position.undo();
        }
        position.undo();
        return score;
    }

    private int afterBlock(Position position, int ply, int lastFour, int foursLeft, Budget budget) {
        int verdict = verdict(position, ply);
        if (verdict != UNDECIDED) {
            return Math.max(verdict, UNDECIDED);
        }
        int side = position.toMove();
        if (position.winningPointCount(opponent(side)) == 0) {
            return tryFours(position, ply, lastFour, foursLeft, budget);
        }
        int forced = position.winningPoint(opponent(side));
        int threat = position.threatAt(forced, side);
        if (threat == ThreatLevel.OPEN_FOUR) {
            return Score.winAt(ply + 3);
        }
        return threat >= ThreatLevel.FOUR ? playFour(position, ply, forced, foursLeft, budget) : UNDECIDED;
    }

    private static boolean winsByDoubleThree(Position position, int side) {
        return position.threatCount(side, ThreatLevel.DOUBLE_THREE) > 0
                && position.threatsPresent(opponent(side)) >>> ThreatLevel.FOUR == 0;
    }
}
