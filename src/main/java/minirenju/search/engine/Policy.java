package minirenju.search.engine;

import java.util.ArrayList;
import java.util.List;
import minirenju.search.Position;
import minirenju.search.Threat;

/**
 * Rates a move before it is searched: the log of how likely it is to be best, up to a constant, in units of
 * {@link Weights#ONE}. A rating is a sum of weights for what the move makes, what it blocks, and its nearness to the
 * last two moves. Each weight has one value for quiet positions and one for when the mover must defend.
 */
final class Policy {
    static final int QUIET = 0;
    static final int DEFENDING = 1;
    static final int SITUATIONS = 2;

    private static final int MAKES = 0;
    private static final int BLOCKS = MAKES + Codes.FEATURES;
    private static final int MAKES_AND_BLOCKS = BLOCKS + Codes.FEATURES;
    private static final int NEAR_OWN_MOVE = MAKES_AND_BLOCKS + Threat.COUNT * Threat.COUNT;
    private static final int NEAR_LAST_MOVE = NEAR_OWN_MOVE + Threat.COUNT * Nearness.KINDS;

    static final int ROWS = NEAR_LAST_MOVE + Threat.COUNT * Nearness.KINDS;
    static final int ROWS_PER_MOVE = 2 * Codes.FEATURES_PER_CODE + 3;

    private final int[][] rows = new int[SITUATIONS][ROWS];
    private final int[][] makes = new int[SITUATIONS][Codes.COUNT];
    private final int[][] blocks = new int[SITUATIONS][Codes.COUNT];

    Policy(Weights weights) {
        for (int situation = 0; situation < SITUATIONS; situation++) {
            for (int row = 0; row < ROWS; row++) {
                rows[situation][row] = weights.get(row, situation);
            }
            for (int code = 0; code < Codes.COUNT; code++) {
                makes[situation][code] = sumOfFeatures(rows[situation], MAKES, code);
                blocks[situation][code] = sumOfFeatures(rows[situation], BLOCKS, code);
            }
        }
    }

    static List<String> rowNames() {
        List<String> names = new ArrayList<>();
        List<String> threats = Codes.threatNames();
        Codes.featureNames().forEach(name -> names.add("makes " + name));
        Codes.featureNames().forEach(name -> names.add("blocks " + name));
        threats.forEach(own -> threats.forEach(other -> names.add("makes " + own + " blocks " + other)));
        threats.forEach(own -> Nearness.NAMES.forEach(near -> names.add("makes " + own + " " + near)));
        threats.forEach(other -> Nearness.NAMES.forEach(near -> names.add("blocks " + other + " " + near)));
        return names;
    }

    /** The {@code near} arguments are the cell's {@link Nearness} to the mover's last move and to the opponent's. */
    int rate(Position position, int situation, int cell, int nearOwn, int nearLast) {
        int side = position.toMove();
        int own = position.threatAt(cell, side);
        int other = position.threatAt(cell, Position.opponent(side));
        int[] weights = rows[situation];
        return makes[situation][Codes.of(position.shapesAt(cell, side))]
                + blocks[situation][Codes.of(position.shapesAt(cell, Position.opponent(side)))]
                + weights[MAKES_AND_BLOCKS + own * Threat.COUNT + other]
                + weights[NEAR_OWN_MOVE + own * Nearness.KINDS + nearOwn]
                + weights[NEAR_LAST_MOVE + other * Nearness.KINDS + nearLast];
    }

    /** Writes the {@link #ROWS_PER_MOVE} rows whose weights {@link #rate} adds up, for fitting them. */
    static void listRows(Position position, int cell, int nearOwn, int nearLast, char[] into, int first) {
        int side = position.toMove();
        int own = position.threatAt(cell, side);
        int other = position.threatAt(cell, Position.opponent(side));
        int next = first;
        for (int index = 0; index < Codes.FEATURES_PER_CODE; index++) {
            into[next++] = (char) (MAKES + Codes.feature(Codes.of(position.shapesAt(cell, side)), index));
            into[next++] =
                    (char) (BLOCKS + Codes.feature(Codes.of(position.shapesAt(cell, Position.opponent(side))), index));
        }
        into[next++] = (char) (MAKES_AND_BLOCKS + own * Threat.COUNT + other);
        into[next++] = (char) (NEAR_OWN_MOVE + own * Nearness.KINDS + nearOwn);
        into[next] = (char) (NEAR_LAST_MOVE + other * Nearness.KINDS + nearLast);
    }

    private static int sumOfFeatures(int[] weights, int first, int code) {
        int sum = 0;
        for (int index = 0; index < Codes.FEATURES_PER_CODE; index++) {
            sum += weights[first + Codes.feature(code, index)];
        }
        return sum;
    }
}
