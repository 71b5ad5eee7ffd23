package minirenju.search.solver;

import java.util.Arrays;
import minirenju.rules.Rules;
import minirenju.search.CellSet;
import minirenju.search.Position;
import minirenju.search.ThreatLevel;

/** Lists the moves worth searching in a position where nothing is forced, ordered by the windows that they touch. */
final class Candidates {
    /** What a window adds to the score of each vacant point in it, by the number of stones that it misses. */
    private static final int[] ATTACKER_WEIGHTS = weightsFallingBy(2);

    private static final int[] DEFENDER_WEIGHTS = weightsFallingBy(2.5);
    private static final int WEIGHT_MISSING_TWO = 1024;

    /** In a win by fours, each usually uses the stone of the one before. */
    private static final int FOLLOW_ON_BONUS = 6;

    private final ProofBoard board;
    private final Windows windows;
    private final int[] score;

    /** The part of each score that comes from the mover's own windows. */
    private final int[] ownScore;

    private final int runLength;
    private final CellSet fours;

    /** Sets of windows: those that matter to either side, and those that hold no stone. */
    private final long[] relevant;

    private final long[] blank;

    Candidates(ProofBoard board) {
        this.board = board;
        this.windows = board.windows();
        runLength = board.rules().runLength();
        score = new int[board.cellCount()];
        ownScore = new int[board.cellCount()];
        fours = new CellSet(board.cellCount());
        relevant = new long[windows.words()];
        blank = new long[windows.words()];
    }

    /**
     * @param mustPlay moves outside its core are known to fail
     * @param zone gets the cells that the reasons for leaving moves out depend on
     */
    void list(int attacker, int limit, Zone mustPlay, Branches branches, Zone zone) {
        boolean attacking = board.toMove() == attacker;
        // Skipping a move because another dominates it is sound only where an extra stone never hurts its owner.
        boolean pruning = board.stonesNeverHurt();
        if (pruning && attacking && limit == 3) {
            listThreats(attacker, mustPlay, branches);
            addZoneOfQuietMoves(attacker, zone);
            return;
        }
        if (attacking && limit < runLength) {
            // An extra stone could bring a window that is ignored here within the limit.
            zone.coverEverything();
        }
        Arrays.fill(score, 0);
        Arrays.fill(ownScore, 0);
        int defender = Position.opponent(attacker);
        for (int word = 0; word < relevant.length; word++) {
            // The attacker's windows matter only if they can be filled within the limit.
            long attacks = windows.live(attacker, limit, word);
            long defences = windows.live(defender, runLength, word);
            // An attacker need not spoil a window that the defender has no time to fill.
            relevant[word] = attacks | (attacking ? windows.live(defender, limit - 1, word) : defences);
            blank[word] = defences & windows.live(attacker, runLength, word);
            addScores(word, attacks & ~blank[word], ATTACKER_WEIGHTS, attacking ? ownScore : score);
            addScores(word, defences & ~blank[word], DEFENDER_WEIGHTS, attacking ? score : ownScore);
        }
        int blankWeight = DEFENDER_WEIGHTS[runLength] + (runLength <= limit ? ATTACKER_WEIGHTS[runLength] : 0);
        Symmetry symmetry = board.symmetry();
        if (symmetry.exists()) {
            // An extra stone would break the symmetry.
            zone.coverEverything();
        }
        for (int cell = 0; cell < score.length; cell++) {
            if (!mustPlay.inCore(cell) || !board.isLegal(cell)) {
                continue;
            }
            int better = pruning ? dominator(cell) : Position.NO_CELL;
            if (better != Position.NO_CELL) {
                zone.add(better);
            } else if (symmetry.lowestImage(cell) == cell) {
                int total = score[cell] + ownScore[cell] + blankWeight * windows.countThrough(cell, blank);
                // Looking up a threat is slow, and a cell that shares no window with the mover's stones makes none.
                if (ownScore[cell] > 0 && (attacking || limit != Prover.UNLIMITED)) {
                    total *= attacking ? attackFactor(cell, attacker) : defenceFactor(cell, defender);
                }
                branches.add(cell, total);
            }
        }
    }

    /**
     * With no win in two, the first of three moves must threaten one, or the defender could afford to pass. So it makes
     * a four, an open three, or a closed three that shares a window with a point that makes a four already.
     */
    private void listThreats(int attacker, Zone mustPlay, Branches branches) {
        Arrays.fill(score, 0);
        for (int word = 0; word < windows.words(); word++) {
            for (long twos = windows.live(attacker, 3, word); twos != 0; twos &= twos - 1) {
                scoreThreats(Windows.lowest(word, twos), attacker);
            }
        }
        for (int cell = 0; cell < score.length; cell++) {
            if (score[cell] > 0 && mustPlay.inCore(cell)) {
                branches.add(cell, score[cell] * attackFactor(cell, attacker));
            }
        }
    }

    /**
     * Adds what keeps the moves that {@link #listThreats} leaves out from winning in three, if the attacker gets one
     * extra stone. This is what lets a search with a limit dismiss far-away attacking moves together.
     *
     * <p>Suppose that the attacker has no move that makes a four, and that the extra stone E makes no three. After a
     * move M that threatened nothing, a new win in two needs a window that holds both E and M, and all such windows lie
     * on one line. The defender answers on that line:
     *
     * <pre>
     * K = 4     . E d M .      between the two if there is room, which spoils all those windows;
     *           . . E M d      or else on the first vacant point past M.
     * </pre>
     *
     * <p>The windows that are left then all miss the same two points, so they give one four at most. A second four
     * from either point would need another window that misses two. One without M would have allowed a four before. One
     * with M holds E too, which lies between, so it is among those counted. So the attacker still has no win in two.
     */
    private void addZoneOfQuietMoves(int attacker, Zone zone) {
        zone.addThrees(windows, attacker);
        if (windows.liveCount(attacker, 2) > 0) {
            zone.coverEverything();
        }
    }

    void listFours(int attacker, Branches branches) {
        fours.clear();
        windows.addVacancies(attacker, 2, fours);
        int lastFour = board.moveBack(1);
        for (int i = 0, count = fours.list(score); i < count; i++) {
            int threat = board.threatAt(score[i], attacker);
            if (threat >= ThreatLevel.FOUR && board.isLegal(score[i])) {
                boolean followsOn = lastFour != Position.NO_CELL && board.shareALine(score[i], lastFour);
                branches.add(score[i], threat + (followsOn ? FOLLOW_ON_BONUS : 0));
            }
        }
    }

    private void scoreThreats(int window, int attacker) {
        int vacancies = windows.vacancies(window);
        int threes = 0;
        for (int rest = vacancies; rest != 0; rest &= rest - 1) {
            int threat = board.threatAt(windows.cellAt(window, rest), attacker);
            threes |= threat >= ThreatLevel.FOUR
                    ? vacancies
                    : threat >= ThreatLevel.OPEN_THREE ? Integer.lowestOneBit(rest) : 0;
        }
        for (; threes != 0; threes &= threes - 1) {
            score[windows.cellAt(window, threes)] += ATTACKER_WEIGHTS[Integer.bitCount(vacancies)];
        }
    }

    /** A multiplier for an attacking move's score. An open three leaves few replies, and wastes less than a four. */
    private int attackFactor(int cell, int attacker) {
        return switch (board.threatAt(cell, attacker)) {
            case ThreatLevel.DOUBLE_THREE -> 3;
            case ThreatLevel.OPEN_THREE, ThreatLevel.OPEN_THREE_PLUS -> 2;
            default -> 1;
        };
    }

    /** A multiplier for a defending move's score. A threat costs the attacker one of its limited moves to answer. */
    private int defenceFactor(int cell, int defender) {
        int threat = board.threatAt(cell, defender);
        return threat >= ThreatLevel.FOUR ? 4 : threat >= ThreatLevel.OPEN_THREE ? 2 : 1;
    }

    private void addScores(int word, long set, int[] weights, int[] scores) {
        for (; set != 0; set &= set - 1) {
            int window = Windows.lowest(word, set);
            int vacancies = windows.vacancies(window);
            int weight = weights[Integer.bitCount(vacancies)];
            for (int rest = vacancies; rest != 0; rest &= rest - 1) {
                scores[windows.cellAt(window, rest)] += weight;
            }
        }
    }

    /**
     * Another vacant point that lies in every relevant window through this cell, or {@link Position#NO_CELL}. Playing
     * there is at least as good: swap the two points in any strategy that starts here, and it fills and spoils no fewer
     * windows. If two points lie in exactly the same windows, the lower cell dominates, so one is always kept.
     */
    private int dominator(int cell) {
        int lowest = windows.lowestOnOneLine(cell, relevant);
        if (lowest < 0) {
            return Position.NO_CELL;
        }
        int count = windows.countThrough(cell, relevant);
        int shared = windows.overlap(cell, relevant, lowest) & windows.vacancies(lowest);
        for (; shared != 0; shared &= shared - 1) {
            int other = windows.cellAt(lowest, shared);
            if (other < cell || windows.countThrough(other, relevant) > count) {
                return other;
            }
        }
        return Position.NO_CELL;
    }

    private static int[] weightsFallingBy(double factor) {
        int[] weights = new int[Rules.MAX_SIDE + 1];
        double weight = WEIGHT_MISSING_TWO * factor;
        for (int missing = 1; missing < weights.length; missing++) {
            weights[missing] = (int) Math.max(1, weight);
            weight /= factor;
        }
        return weights;
    }
}
