package minirenju.search.model;

import java.util.ArrayList;
import java.util.List;
import minirenju.search.Pattern;
import minirenju.search.PatternMap;
import minirenju.search.Position;
import minirenju.search.ThreatLevel;

/**
 * A neural network with one hidden layer, which estimates a position for one side to move. Its inputs are the number of
 * points with each of the mover's {@link Features}, the same for the opponent, the number with each pair of threats
 * (the mover's and the opponent's), and a flag for each threat that a side has anywhere. The counts of the empty board
 * are subtracted, so that the weights suit any board size.
 *
 * <p>A unit's sum outgrows sixteen bits in ordinary games, so it needs a whole int.
 */
public final class Network {
    public static final int UNITS = 16;

    // The rows of the weights; each has a column for every unit.
    public static final int OWN_POINTS = 0;
    public static final int OTHER_POINTS = OWN_POINTS + Features.COUNT;
    private static final int SHARED_POINTS = OTHER_POINTS + Features.COUNT;
    public static final int OWN_THREATS = SHARED_POINTS + ThreatLevel.COUNT * ThreatLevel.COUNT;
    public static final int OTHER_THREATS = OWN_THREATS + ThreatLevel.COUNT;
    public static final int BIAS = OTHER_THREATS + ThreatLevel.COUNT;
    public static final int OUTPUT = BIAS + 1;
    public static final int ROWS = OUTPUT + 1;

    /** The weights for the threats that exist are summed in advance, for every subset of a group of seven. */
    private static final int GROUP = ThreatLevel.COUNT / 2;

    private static final int GROUPS = 2 * ThreatLevel.COUNT / GROUP;
    private static final int SUBSETS = 1 << GROUP;

    private final int[][] rows = new int[ROWS][UNITS];
    private final int[][] ownPoints = new int[Pattern.CODES][UNITS];
    private final int[][] otherPoints = new int[Pattern.CODES][UNITS];
    private final int[][] threatGroups = new int[GROUPS * SUBSETS][UNITS];

    Network(Weights weights) {
        for (int row = 0; row < ROWS; row++) {
            for (int unit = 0; unit < UNITS; unit++) {
                rows[row][unit] = weights.get(row, unit);
            }
        }
        for (int code = 0; code < Pattern.CODES; code++) {
            for (int index = 0; index < Features.PER_CODE; index++) {
                addRow(OWN_POINTS + Features.of(code, index), ownPoints[code]);
                addRow(OTHER_POINTS + Features.of(code, index), otherPoints[code]);
            }
        }
        for (int entry = 0; entry < threatGroups.length; entry++) {
            int firstRow = OWN_THREATS + entry / SUBSETS * GROUP;
            for (int bits = entry % SUBSETS; bits != 0; bits &= bits - 1) {
                addRow(firstRow + Integer.numberOfTrailingZeros(bits), threatGroups[entry]);
            }
        }
    }

    public static List<String> rowNames() {
        List<String> names = new ArrayList<>();
        List<String> threats = Features.threatNames();
        Features.names().forEach(name -> names.add("own " + name));
        Features.names().forEach(name -> names.add("other " + name));
        threats.forEach(own -> threats.forEach(other -> names.add("own " + own + " other " + other)));
        threats.forEach(name -> names.add("own any " + name));
        threats.forEach(name -> names.add("other any " + name));
        names.addAll(List.of("bias", "output"));
        return names;
    }

    public static double chanceOf(double logOdds) {
        return 1 / (1 + StrictMath.exp(-logOdds));
    }

    /** The row for the two threats that meet at a point with these patterns. */
    public static int sharedRow(int mover, int patterns) {
        int own = Pattern.threat(PatternMap.half(mover, patterns));
        return SHARED_POINTS
                + own * ThreatLevel.COUNT
                + Pattern.threat(PatternMap.half(Position.opponent(mover), patterns));
    }

    /** Updates the hidden units' sums with the map's changes from index {@code from} up to {@code to}. */
    void follow(PatternMap map, int from, int to, int mover, int[] sums) {
        int other = Position.opponent(mover);
        for (int change = from; change < to; change++) {
            int before = map.patternsBefore(change);
            int after = map.patternsAfter(change);
            int[] ownBefore = ownPoints[code(mover, before)];
            int[] ownAfter = ownPoints[code(mover, after)];
            int[] otherBefore = otherPoints[code(other, before)];
            int[] otherAfter = otherPoints[code(other, after)];
            int[] sharedBefore = rows[sharedRow(mover, before)];
            int[] sharedAfter = rows[sharedRow(mover, after)];
            for (int unit = 0; unit < UNITS; unit++) {
                int gained = ownAfter[unit] + otherAfter[unit] + sharedAfter[unit];
                sums[unit] += gained - ownBefore[unit] - otherBefore[unit] - sharedBefore[unit];
            }
        }
    }

    /** The log odds for the side to move, given the sums over all its points' changes. */
    float logOdds(Position position, int[] pointSums) {
        int own = position.threatsPresent(position.toMove());
        int other = position.threatsPresent(Position.opponent(position.toMove()));
        int[] ownSmall = threatGroups[own % SUBSETS];
        int[] ownGreat = threatGroups[SUBSETS + own / SUBSETS];
        int[] otherSmall = threatGroups[2 * SUBSETS + other % SUBSETS];
        int[] otherGreat = threatGroups[3 * SUBSETS + other / SUBSETS];
        long total = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            int threats = ownSmall[unit] + ownGreat[unit] + otherSmall[unit] + otherGreat[unit];
            int sum = pointSums[unit] + threats + rows[BIAS][unit];
            total += (long) (sum & ~(sum >> 31)) * rows[OUTPUT][unit];
        }
        return (float) total / (Weights.ONE * Weights.ONE);
    }

    private void addRow(int row, int[] sums) {
        for (int unit = 0; unit < UNITS; unit++) {
            sums[unit] += rows[row][unit];
        }
    }

    private static int code(int side, int patterns) {
        return Pattern.code(PatternMap.half(side, patterns));
    }
}
