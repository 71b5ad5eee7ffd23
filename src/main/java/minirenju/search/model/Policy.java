package minirenju.search.model;

import static minirenju.search.Pattern.code;
import static minirenju.search.Pattern.threat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import minirenju.search.Pattern;
import minirenju.search.ThreatLevel;

/**
 * Rates a move before it is searched: the log of how likely it is to be best, up to a constant, in units of
 * {@link Weights#ONE}. A rating is a sum of weights for what the move makes, what it blocks, and its nearness to the
 * last two moves. Each weight has one value for quiet positions and one for when the mover must defend.
 */
public final class Policy {
    public static final int QUIET = 0;
    public static final int DEFENDING = 1;
    public static final int SITUATIONS = 2;

    private static final int MAKES = 0;
    private static final int BLOCKS = MAKES + Features.COUNT;
    private static final int MAKES_AND_BLOCKS = BLOCKS + Features.COUNT;
    private static final int NEAR_OWN_MOVE = MAKES_AND_BLOCKS + ThreatLevel.COUNT * ThreatLevel.COUNT;
    private static final int NEAR_LAST_MOVE = NEAR_OWN_MOVE + ThreatLevel.COUNT * Nearness.KINDS;

    public static final int ROWS = NEAR_LAST_MOVE + ThreatLevel.COUNT * Nearness.KINDS;
    public static final int ROWS_PER_MOVE = 2 * Features.PER_CODE + 3;

    private final int[][] rows = new int[SITUATIONS][ROWS];
    private final int[][] makes = new int[SITUATIONS][Pattern.CODES];
    private final int[][] blocks = new int[SITUATIONS][Pattern.CODES];

    public Policy(Weights weights) {
        for (int situation = 0; situation < SITUATIONS; situation++) {
            for (int row = 0; row < ROWS; row++) {
                rows[situation][row] = weights.get(row, situation);
            }
            for (int code = 0; code < Pattern.CODES; code++) {
                makes[situation][code] = sumOfFeatures(rows[situation], MAKES, code);
                blocks[situation][code] = sumOfFeatures(rows[situation], BLOCKS, code);
            }
        }
    }

    public static List<String> rowNames() {
        List<String> names = new ArrayList<>();
        List<String> threats = Features.threatNames();
        Features.names().forEach(name -> names.add("makes " + name));
        Features.names().forEach(name -> names.add("blocks " + name));
        threats.forEach(own -> threats.forEach(other -> names.add("makes " + own + " blocks " + other)));
        threats.forEach(own -> Nearness.NAMES.forEach(near -> names.add("makes " + own + " " + near)));
        threats.forEach(other -> Nearness.NAMES.forEach(near -> names.add("blocks " + other + " " + near)));
        return names;
    }

    /**
     * A move's rating, which means something only beside those of the other moves.
     *
     * @param own the mover's {@link Pattern} at the point, and {@code other} the opponent's
     * @param nearOwn the point's {@link Nearness} to the mover's last move, and {@code nearLast} to the opponent's
     */
    public int rate(int situation, int own, int other, int nearOwn, int nearLast) {
        int[] weights = rows[situation];
        return makes[situation][code(own)]
                + blocks[situation][code(other)]
                + weights[MAKES_AND_BLOCKS + threat(own) * ThreatLevel.COUNT + threat(other)]
                + weights[NEAR_OWN_MOVE + threat(own) * Nearness.KINDS + nearOwn]
                + weights[NEAR_LAST_MOVE + threat(other) * Nearness.KINDS + nearLast];
    }

    /** Names the {@link #ROWS_PER_MOVE} rows whose weights {@link #rate} adds up, for fitting them. */
    public static void listRows(int own, int other, int nearOwn, int nearLast, IntConsumer rows) {
        for (int index = 0; index < Features.PER_CODE; index++) {
            rows.accept(MAKES + Features.of(code(own), index));
            rows.accept(BLOCKS + Features.of(code(other), index));
        }
        rows.accept(MAKES_AND_BLOCKS + threat(own) * ThreatLevel.COUNT + threat(other));
        rows.accept(NEAR_OWN_MOVE + threat(own) * Nearness.KINDS + nearOwn);
        rows.accept(NEAR_LAST_MOVE + threat(other) * Nearness.KINDS + nearLast);
    }

    private static int sumOfFeatures(int[] weights, int first, int code) {
        int sum = 0;
        for (int index = 0; index < Features.PER_CODE; index++) {
            sum += weights[first + Features.of(code, index)];
        }
        return sum;
    }
}
