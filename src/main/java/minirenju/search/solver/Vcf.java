package minirenju.search.solver;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.NO_CELL;
import static minirenju.search.Position.opponent;

import java.util.Arrays;
import minirenju.search.Budget;
import minirenju.search.Lines;
import minirenju.search.Shape;
import minirenju.search.ThreatLevel;

/**
 * Looks for a win by fours alone, where every reply is forced. What it finds is a proof. It finds every win in two
 * moves, but gives up early on longer ones and leaves them to the full search.
 */
final class Vcf {
    /** How many fours it tries before it gives up. */
    static final int ATTACKER_TRIES = 12;

    /** The defender gets fewer tries: no proof needs its win by fours, though finding one saves some search. */
    static final int DEFENDER_TRIES = 3;

    /** A four is listed as {@code [ how far its threat is below a win | cell ]}, so the most promising sorts first. */
    private static final int CELL_BITS = 10;

    private final ProofBoard board;
    private final Windows windows;
    private final Budget budget;

    /** Fours and their blocks in turn. The last four has none, because it cannot be stopped. */
    private final int[] line;

    /** The fours to try, one list after another, going deeper. */
    private int[] fours = new int[64];

    private int winner;
    private int loser;
    private int triesLeft;

    Vcf(ProofBoard board, Budget budget) {
        this.board = board;
        this.windows = board.windows();
        this.budget = budget;
        this.line = new int[board.cellCount() + 1];
    }

    /**
     * How many moves the side would need if it were to move, or 0 if no win is found. It must have no winning point
     * yet, and its opponent at most one.
     */
    int winLength(int side, int limit, int tries) {
        winner = side;
        loser = opponent(side);
        triesLeft = tries;
        return limit < 2 ? 0 : search(0, 0, limit);
    }

    /** The first move of the win just found. */
    int firstMove() {
        return line[0];
    }

    /** Whether one stone would give the side two winning points. */
    boolean hasOpenFour(int side) {
        winner = side;
        return listFours(0, ThreatLevel.OPEN_FOUR) > 0;
    }

    /** Sets the zone to that of the win just found. */
    void findZone(int length, Zone zone) {
        zone.clear();
        int plies = 2 * length - 3;
        for (int ply = 0; ply < plies; ply++) {
            zone.add(line[ply]);
            if (ply % 2 == 0 && board.hasFouls(winner) && looksLikeDoubleThree(line[ply])) {
                addWhatChangesFoul(line[ply], zone);
            }
            board.put(line[ply], winner ^ (ply & 1));
            if (ply % 2 == 0) {
                zone.addCounterThreats(windows, loser);
            }
        }
        int block = board.winningPoint(winner);
        int second = board.nextWinningPoint(winner, block);
        zone.add(block);
        if (second == NO_CELL) {
            addWhatChangesFoul(block, zone);
        } else {
            zone.add(second);
        }
        if (board.hasFouls(loser) && !blackSurelyHasAMove()) {
            zone.coverEverything();
        }
        for (int ply = 0; ply < plies; ply++) {
            board.lift(line[ply], winner ^ (ply & 1));
        }
    }

    private int search(int ply, int start, int limit) {
        int block = board.winningPoint(loser);
        if (block != NO_CELL) {
            int threat = board.threatAt(block, winner);
            boolean keepsInitiative = threat >= ThreatLevel.FOUR && board.nextWinningPoint(loser, block) == NO_CELL;
            return keepsInitiative ? tryFour(block, threat, ply, start, limit) : 0;
        }
        // A single four wins at once only if the block is forbidden, so every four is tried against Black in Renju.
        // Otherwise a four that builds nothing on its other lines is skipped, as it cannot help the next four.
        boolean complete = limit == 2;
        int least = board.hasFouls(loser)
                ? ThreatLevel.FOUR
                : complete || triesLeft <= 0 ? ThreatLevel.OPEN_FOUR : ThreatLevel.FOUR_PLUS;
        int end = listFours(start, least);
        for (int i = start; i < end; i++) {
            int threat = ThreatLevel.WIN - (fours[i] >>> CELL_BITS);
            if (!complete && threat < ThreatLevel.OPEN_FOUR && triesLeft <= 0) {
                return 0;
            }
            int length = tryFour(fours[i] & ((1 << CELL_BITS) - 1), threat, ply, end, limit);
            if (length > 0) {
                return length;
            }
        }
        return 0;
    }

    /** Lists the winner's fours with at least this threat, and returns where the list ends. */
    private int listFours(int start, int least) {
        int end = start;
        for (int word = 0; word < windows.words(); word++) {
            for (long threes = windows.live(winner, 2, word); threes != 0; threes &= threes - 1) {
                int window = Windows.lowest(word, threes);
                for (int rest = windows.vacancies(window); rest != 0; rest &= rest - 1) {
                    int cell = windows.cellAt(window, rest);
                    int threat = board.threatAt(cell, winner);
                    end = threat < least ? end : insert((ThreatLevel.WIN - threat) << CELL_BITS | cell, start, end);
                }
            }
        }
        return end;
    }

    private int insert(int four, int start, int end) {
        for (int i = start; i < end; i++) {
            if (fours[i] == four) {
                return end;
            }
        }
        if (end == fours.length) {
            fours = Arrays.copyOf(fours, 2 * end);
        }
        int at = end;
        for (; at > start && fours[at - 1] > four; at--) {
            fours[at] = fours[at - 1];
        }
        fours[at] = four;
        return end + 1;
    }

    private int tryFour(int cell, int threat, int ply, int start, int limit) {
        if (board.isForbidden(cell, winner)) {
            return 0;
        }
        triesLeft--;
        budget.spendNode();
        line[ply] = cell;
        if (threat == ThreatLevel.OPEN_FOUR && !board.hasFouls(loser)) {
            return 2;
        }
        board.put(cell, winner);
        int length = afterFour(threat, ply + 1, start, limit);
        board.lift(cell, winner);
        return length;
    }

    private int afterFour(int threat, int ply, int start, int limit) {
        int block = board.winningPoint(winner);
        if (threat == ThreatLevel.OPEN_FOUR || board.isForbidden(block, loser)) {
            // Black, with every vacant point forbidden, draws.
            return board.anyMove(loser) == NO_CELL ? 0 : 2;
        }
        if (limit == 2) {
            return 0;
        }
        line[ply] = block;
        board.put(block, loser);
        int rest = search(ply + 1, start, limit - 1);
        board.lift(block, loser);
        return rest > 0 ? rest + 1 : 0;
    }

    /** Whether the cell has two open threes. Only then could an extra White stone make it forbidden to Black. */
    private boolean looksLikeDoubleThree(int cell) {
        return Shape.count(board.lines().shapes(cell, BLACK), Shape.OPEN_THREE, Shape.WIDE_THREE) > 1;
    }

    /**
     * Adds the cells where one more stone of the loser's would change whether the point is forbidden. Whether a three
     * is real can depend on a stone almost anywhere, so each vacant cell is tried.
     */
    private void addWhatChangesFoul(int point, Zone zone) {
        Lines lines = board.lines();
        boolean foul = lines.isFoul(point);
        // An overline or a double four lies on the point's own lines.
        boolean local = board.threatAt(point, BLACK) == ThreatLevel.FOUL;
        for (int cell = 0; cell < board.cellCount(); cell++) {
            if (cell != point && board.isVacant(cell) && (!local || board.shareALine(cell, point))) {
                lines.toggle(cell, loser);
                if (lines.isFoul(point) != foul) {
                    zone.add(cell);
                }
                lines.toggle(cell, loser);
            }
        }
    }

    /**
     * Whether Black will still have a legal move after one more stone anywhere. A foul needs at least two Black stones
     * within two steps along the point's lines, so it is enough to find two vacant points that have none.
     */
    private boolean blackSurelyHasAMove() {
        int found = 0;
        for (int cell = 0; cell < board.cellCount() && found < 2; cell++) {
            found += board.isVacant(cell) && isFarFromBlack(cell) ? 1 : 0;
        }
        return found == 2;
    }

    private boolean isFarFromBlack(int cell) {
        for (int direction = 0; direction < Shape.DIRECTIONS; direction++) {
            long line = board.lines().line(cell, direction);
            int black = (int) (line & ~(line >>> Integer.SIZE));
            if ((black << 2 >>> board.lines().place(cell, direction) & 0b11111) != 0) {
                return false;
            }
        }
        return true;
    }
}
