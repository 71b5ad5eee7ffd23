package minirenju.search.solver;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.WHITE;
import static minirenju.search.Position.opponent;

import minirenju.rules.Variant;
import minirenju.search.CellSet;
import minirenju.search.Pattern;
import minirenju.search.ThreatLevel;
import minirenju.search.model.Model;
import minirenju.search.model.Nearness;
import minirenju.search.model.Policy;
import minirenju.search.model.Weights;

/**
 * Lists the moves of a VCT search: every defence, and the attacks that may be threats. The work that each will take is
 * guessed from the attacker's live windows and from the move's <em>surprise</em>: the natural logarithm of how much
 * less likely the fitted {@link Policy} finds it than the best move.
 *
 * <p>The numbers were chosen by node counts on Renju problems. They change how long a proof takes, never what is
 * proven.
 */
final class VctMoves {
    /** A defender's four mostly just puts things off, so it is left until the real defences are refuted. */
    private static final int COUNTER_FOUR_PENALTY = 2 * Weights.ONE;

    /** An attacker's four has only one reply, but uses up a three. The penalty doubles if it builds nothing else. */
    private static final int FOUR_PENALTY = Weights.ONE;

    /**
     * An open two seldom threatens a win by fours, so it looks this many times harder to win by and easier to refute.
     */
    private static final float OPEN_TWO_DOUBT = 4;

    /** What a move's rating gains each time that its successes double. */
    private static final double SUCCESS_BONUS = 0.2 * Weights.ONE;

    /** Each further attack makes a line look this much harder, so short wins come first. */
    private static final float COST_OF_A_MOVE = 1.4f;

    /** In an ordinary attack, the live windows that miss at most three stones, plus FREE_MATERIAL, number this many. */
    private static final float USUAL_MATERIAL = 30;

    private static final int FREE_MATERIAL = 4;

    private static final int SURPRISE_SCALE = 16;
    private static final int MOST_SURPRISE = 12 * SURPRISE_SCALE;

    /** By surprise, how much harder a move looks than the best: guesses before it is searched, and weights after. */
    private static final float[] ATTACK_GUESSES = powers(0.8);

    private static final float[] ATTACK_WEIGHTS = powers(0.2);
    private static final float[] DEFENCE_GUESSES = powers(0.4);
    private static final float[] DEFENCE_WEIGHTS = powers(0.1);

    private final ProofBoard board;
    private final Nearness nearness;
    private final Policy[] policies;
    private final CellSet attacks;
    private final int[] cells;
    private final int[] ratings;

    /** By side and cell, how often the move has succeeded. */
    private final int[][] successes;

    VctMoves(ProofBoard board) {
        this.board = board;
        Variant variant = board.rules().variant();
        nearness = new Nearness(board.rules());
        policies = new Policy[] {
            Model.of(variant, BLACK).policy(), Model.of(variant, WHITE).policy()
        };
        attacks = new CellSet(board.cellCount());
        cells = new int[board.cellCount()];
        ratings = new int[board.cellCount()];
        successes = new int[2][board.cellCount()];
    }

    void noteSuccess(int move) {
        successes[board.toMove()][move]++;
    }

    /** @param mustPlay moves outside its core are known to fail */
    void list(int attacker, boolean threatened, Zone mustPlay, Branches branches) {
        int mover = board.toMove();
        boolean attacking = mover == attacker;
        int count = 0;
        int best = Integer.MIN_VALUE;
        // Under threat, list every block: one that makes no threat itself may still leave an earlier threat standing.
        for (int i = 0, listed = threatened ? listVacancies(mustPlay) : listAttacks(); i < listed; i++) {
            int cell = cells[i];
            if (!board.isForbidden(cell, mover)) {
                cells[count] = cell;
                ratings[count] = rate(cell, attacking, threatened);
                best = Math.max(best, ratings[count++]);
            }
        }
        float scarcity = scarcityOf(attacker);
        for (int i = 0; i < count; i++) {
            int surprise = Math.min(MOST_SURPRISE, (best - ratings[i]) * SURPRISE_SCALE / Weights.ONE);
            if (attacking) {
                boolean openTwo = !threatened && board.threatAt(cells[i], mover) == ThreatLevel.OPEN_TWO;
                float doubt = openTwo ? OPEN_TWO_DOUBT : 1;
                float guess = 3 * doubt * scarcity * ATTACK_GUESSES[surprise];
                branches.add(cells[i], ratings[i], COST_OF_A_MOVE * ATTACK_WEIGHTS[surprise], guess, 1 / doubt);
            } else {
                branches.add(cells[i], ratings[i], DEFENCE_WEIGHTS[surprise], DEFENCE_GUESSES[surprise], scarcity);
            }
        }
    }

    /** The moves that make at least an open two. */
    private int listAttacks() {
        attacks.clear();
        board.windows().addVacancies(board.toMove(), 4, attacks);
        int count = 0;
        for (int i = 0, listed = attacks.list(cells); i < listed; i++) {
            if (board.threatAt(cells[i], board.toMove()) >= ThreatLevel.OPEN_TWO) {
                cells[count++] = cells[i];
            }
        }
        return count;
    }

    private int listVacancies(Zone mustPlay) {
        int count = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            if (mustPlay.inCore(cell) && board.isVacant(cell)) {
                cells[count++] = cell;
            }
        }
        return count;
    }

    private int rate(int cell, boolean attacking, boolean threatened) {
        int mover = board.toMove();
        int own = board.lines().pattern(cell, mover);
        int rating = policies[mover].rate(
                threatened ? Policy.DEFENDING : Policy.QUIET,
                own,
                board.lines().pattern(cell, opponent(mover)),
                nearness.between(cell, board.moveBack(1)),
                nearness.between(cell, board.moveBack(0)));
        rating += (int) (SUCCESS_BONUS * (Integer.SIZE - Integer.numberOfLeadingZeros(successes[mover][cell])));
        int threat = Pattern.threat(own);
        if (threat < ThreatLevel.FOUR) {
            return rating;
        }
        return rating
                - (!attacking ? COUNTER_FOUR_PENALTY : threat == ThreatLevel.FOUR ? 2 * FOUR_PENALTY : FOUR_PENALTY);
    }

    /** An attack with half the material is guessed to take four times the work. */
    private float scarcityOf(int attacker) {
        float lack = USUAL_MATERIAL / (FREE_MATERIAL + board.windows().liveCount(attacker, 3));
        return lack * lack;
    }

    /** A table of e^(steepness * surprise). It uses {@code StrictMath}, which rounds alike on every machine. */
    private static float[] powers(double steepness) {
        float[] powers = new float[MOST_SURPRISE + 1];
        for (int surprise = 0; surprise < powers.length; surprise++) {
            powers[surprise] = (float) StrictMath.exp(steepness * surprise / SURPRISE_SCALE);
        }
        return powers;
    }
}
