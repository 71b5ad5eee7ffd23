package minirenju.search.solver;

import java.util.Arrays;
import minirenju.rules.Rules;
import minirenju.search.Position;
import minirenju.search.Threat;

/** Lists the moves worth searching in a position where nothing is forced, ordered by the windows that they touch. */
final class Candidates {
    /** What a window adds to the score of each vacant point in it, by the number of stones that it misses. */
    private static final int[] ATTACKER_WEIGHTS = weightsFallingBy(1.7);

    private static final int[] DEFENDER_WEIGHTS = weightsFallingBy(2);
    private static final int WEIGHT_MISSING_TWO = 1024;

    private final ProofBoard board;
    private final Windows windows;
    private final int[] score;
    private final int[] windowCount;
    private final int[] lowestWindow;
    private final int[] highestWindow;

    Candidates(ProofBoard board) {
        this.board = board;
        this.windows = board.windows();
        int cells = board.position().cellCount();
        score = new int[cells];
        windowCount = new int[cells];
        lowestWindow = new int[cells];
        highestWindow = new int[cells];
    }

    /**
     * @param mustPlay moves outside its core are known to fail
     * @param zone gets the cells that the reasons for leaving moves out depend on
     */
    void list(int attacker, int limit, Zone mustPlay, Branches branches, Zone zone) {
        boolean attacking = board.position().toMove() == attacker;
        // Where stones never hurt, a move in no window that matters is a pass, and any other is at least as good.
        boolean pruning = board.stonesNeverHurt();
        if (pruning && attacking && limit == 3) {
            listThreats(attacker, mustPlay, branches);
            return;
        }
        Arrays.fill(score, 0);
        Arrays.fill(windowCount, 0);
        // The attacker's windows matter only if they can be filled within the limit.
        survey(attacker, limit, ATTACKER_WEIGHTS);
        survey(Position.opponent(attacker), Prover.UNLIMITED, DEFENDER_WEIGHTS);
        Symmetry symmetry = board.symmetry();
        if (symmetry.exists()) {
            // An extra stone would break the symmetry.
            zone.coverEverything();
        }
        for (int cell = 0; cell < score.length; cell++) {
            if (!mustPlay.inCore(cell) || (pruning ? windowCount[cell] == 0 : !board.isLegal(cell))) {
                continue;
            }
            int better = pruning ? dominator(cell) : Position.NO_CELL;
            if (better != Position.NO_CELL) {
                zone.add(better);
            } else if (symmetry.lowestTwin(cell) == cell) {
                branches.add(cell, score[cell] * (attacking ? urgency(cell, attacker) : 1));
            }
        }
    }

    /**
     * With no win in two, the first of three moves must threaten one, or the defender could afford to pass. So it makes
     * a four, an open three, or a closed three that shares a window with a point that makes a four already.
     */
    private void listThreats(int attacker, Zone mustPlay, Branches branches) {
        Position position = board.position();
        Arrays.fill(score, 0);
        for (int window = windows.nextLive(attacker, 0); window >= 0; window = windows.nextLive(attacker, window + 1)) {
            int vacancies = windows.vacancies(window, attacker);
            if (Integer.bitCount(vacancies) > 3) {
                continue;
            }
            boolean meetsFour = false;
            for (int rest = vacancies; rest != 0; rest &= rest - 1) {
                meetsFour |= position.threatAt(windows.cellAt(window, rest), attacker) >= Threat.FOUR;
            }
            for (int rest = vacancies; rest != 0; rest &= rest - 1) {
                int cell = windows.cellAt(window, rest);
                if (meetsFour || position.threatAt(cell, attacker) >= Threat.OPEN_THREE) {
                    score[cell] += ATTACKER_WEIGHTS[Integer.bitCount(vacancies)];
                }
            }
        }
        for (int cell = 0; cell < score.length; cell++) {
            if (score[cell] > 0 && mustPlay.inCore(cell)) {
                branches.add(cell, score[cell] * urgency(cell, attacker));
            }
        }
    }

    /** An open three leaves the defender few replies and, unlike a four, does not use itself up. */
    private int urgency(int cell, int attacker) {
        return switch (board.position().threatAt(cell, attacker)) {
            case Threat.DOUBLE_THREE -> 3;
            case Threat.OPEN_THREE, Threat.OPEN_THREE_PLUS -> 2;
            default -> 1;
        };
    }

    private void survey(int side, int reach, int[] weights) {
        for (int window = windows.nextLive(side, 0); window >= 0; window = windows.nextLive(side, window + 1)) {
            int vacancies = windows.vacancies(window, side);
            int missing = Integer.bitCount(vacancies);
            for (int rest = missing <= reach ? vacancies : 0; rest != 0; rest &= rest - 1) {
                int cell = windows.cellAt(window, rest);
                boolean first = windowCount[cell]++ == 0;
                score[cell] += weights[missing];
                lowestWindow[cell] = first ? window : Math.min(lowestWindow[cell], window);
                highestWindow[cell] = first ? window : Math.max(highestWindow[cell], window);
            }
        }
    }

    /**
     * A vacant point that lies in every window that this one does, for both sides. Playing there is at least as good:
     * swap the two points in any strategy that starts here, and it fills and spoils no fewer windows. Of two points in
     * just the same windows the lower dominates, so one is always kept.
     */
    private int dominator(int cell) {
        int lowest = lowestWindow[cell];
        for (int rest = windows.overlap(lowest, highestWindow[cell]); rest != 0; rest &= rest - 1) {
            int other = windows.cellAt(lowest, rest);
            if (windowCount[other] > windowCount[cell] || (windowCount[other] == windowCount[cell] && other < cell)) {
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
