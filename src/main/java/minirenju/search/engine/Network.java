package minirenju.search.engine;

import java.util.ArrayList;
import java.util.List;
import minirenju.search.Pattern;
import minirenju.search.Points;
import minirenju.search.Position;
import minirenju.search.Threat;

/**
 * Estimates a position for one side to move, with one hidden layer. Its inputs count the points that have each of the
 * {@link Features} for the mover, each for the opponent, and each pair of threats for the two; and say which threats
 * exist at all. Counts are taken less those of the empty board, so that the weights suit any size.
 *
 * <p>The units' sums are kept four to a long, so that one addition serves four of them.
 */
final class Network {
    static final int UNITS = 16;
    private static final int UNITS_PER_WORD = Long.SIZE / Short.SIZE;
    static final int WORDS = UNITS / UNITS_PER_WORD;

    // The rows of the weights; each has a column for every unit.
    static final int OWN_POINTS = 0;
    static final int OTHER_POINTS = OWN_POINTS + Features.COUNT;
    private static final int SHARED_POINTS = OTHER_POINTS + Features.COUNT;
    static final int OWN_THREATS = SHARED_POINTS + Threat.COUNT * Threat.COUNT;
    static final int OTHER_THREATS = OWN_THREATS + Threat.COUNT;
    static final int BIAS = OTHER_THREATS + Threat.COUNT;
    static final int OUTPUT = BIAS + 1;
    static final int ROWS = OUTPUT + 1;

    /** Added to every sum, so that a negative one does not borrow from its neighbour. */
    private static final long OFFSETS = 0x8000_8000_8000_8000L;

    /** Which threats exist is looked up seven at a time. */
    private static final int GROUP = Threat.COUNT / 2;

    private static final int GROUPS = 2 * Threat.COUNT / GROUP;
    private static final int SUBSETS = 1 << GROUP;

    private final long[] rows = new long[ROWS * WORDS];
    private final long[] ownPoints = new long[Pattern.CODES * WORDS];
    private final long[] otherPoints = new long[Pattern.CODES * WORDS];
    private final long[] threatGroups = new long[GROUPS * SUBSETS * WORDS];
    private final int[] output = new int[UNITS];

    Network(Weights weights) {
        for (int unit = 0; unit < UNITS; unit++) {
            output[unit] = weights.get(OUTPUT, unit);
            for (int row = 0; row < OUTPUT; row++) {
                rows[row * WORDS + unit / UNITS_PER_WORD] +=
                        (long) weights.get(row, unit) << (Short.SIZE * (unit % UNITS_PER_WORD));
            }
        }
        for (int code = 0; code < Pattern.CODES; code++) {
            tabulateCode(code);
        }
        for (int group = 0; group < GROUPS; group++) {
            tabulateThreatGroup(group);
        }
    }

    static List<String> rowNames() {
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

    /** The row for the two threats that meet at a point with these patterns. */
    static int sharedRow(int mover, int patterns) {
        int own = Pattern.threat(Points.half(mover, patterns));
        return SHARED_POINTS + own * Threat.COUNT + Pattern.threat(Points.half(Position.opponent(mover), patterns));
    }

    /** Adds a stretch of the points' changes to the sums. */
    void follow(Points points, int from, int to, int mover, long[] sums) {
        int other = Position.opponent(mover);
        for (int change = from; change < to; change++) {
            int before = points.patternsBefore(change);
            int after = points.patternsAfter(change);
            int ownBefore = firstWord(mover, before);
            int ownAfter = firstWord(mover, after);
            int otherBefore = firstWord(other, before);
            int otherAfter = firstWord(other, after);
            int sharedBefore = sharedRow(mover, before) * WORDS;
            int sharedAfter = sharedRow(mover, after) * WORDS;
            for (int word = 0; word < WORDS; word++) {
                sums[word] += rows[sharedAfter + word] - rows[sharedBefore + word];
                sums[word] += ownPoints[ownAfter + word] - ownPoints[ownBefore + word];
                sums[word] += otherPoints[otherAfter + word] - otherPoints[otherBefore + word];
            }
        }
    }

    /** The score for the side to move, given the sums over all its points' changes. */
    int score(Position position, long[] pointSums) {
        int threats = position.threatsPresent(position.toMove())
                | position.threatsPresent(Position.opponent(position.toMove())) << Threat.COUNT;
        long total = 0;
        for (int word = 0; word < WORDS; word++) {
            long sums = pointSums[word] + rows[BIAS * WORDS + word] + OFFSETS;
            for (int group = 0; group < GROUPS; group++) {
                int subset = (threats >>> (GROUP * group)) & (SUBSETS - 1);
                sums += threatGroups[(group * SUBSETS + subset) * WORDS + word];
            }
            for (int lane = 0; lane < UNITS_PER_WORD; lane++) {
                int sum = (char) (sums >>> (Short.SIZE * lane)) + Short.MIN_VALUE;
                int ifPositive = sum & ~(sum >> 31);
                total += (long) ifPositive * output[word * UNITS_PER_WORD + lane];
            }
        }
        return Score.ofLogOdds((float) total / (Weights.ONE * Weights.ONE));
    }

    private void tabulateCode(int code) {
        for (int index = 0; index < Features.PER_CODE; index++) {
            addRow(OWN_POINTS + Features.of(code, index), ownPoints, code);
            addRow(OTHER_POINTS + Features.of(code, index), otherPoints, code);
        }
    }

    private void tabulateThreatGroup(int group) {
        int firstRow = OWN_THREATS + group * GROUP;
        for (int subset = 0; subset < SUBSETS; subset++) {
            for (int bits = subset; bits != 0; bits &= bits - 1) {
                addRow(firstRow + Integer.numberOfTrailingZeros(bits), threatGroups, group * SUBSETS + subset);
            }
        }
    }

    private void addRow(int row, long[] table, int entry) {
        for (int word = 0; word < WORDS; word++) {
            table[entry * WORDS + word] += rows[row * WORDS + word];
        }
    }

    private static int firstWord(int side, int patterns) {
        return Pattern.code(Points.half(side, patterns)) * WORDS;
    }
}
