package minirenju.search.engine;

import java.util.ArrayList;
import java.util.List;
import minirenju.search.Position;
import minirenju.search.Threat;

/**
 * Estimates a position for one side to move, with one hidden layer. Its inputs are how many more points have each of
 * the {@link Codes}' features than on the empty board, and which threats exist at all, for the mover and the opponent.
 *
 * <p>The units' sums are kept four to a long, so that one addition serves four of them.
 */
final class Network {
    static final int UNITS = 16;
    static final int UNITS_PER_WORD = Long.SIZE / Short.SIZE;
    static final int WORDS = UNITS / UNITS_PER_WORD;

    static final int OWN_POINTS = 0;
    static final int OTHER_POINTS = OWN_POINTS + Codes.FEATURES;
    static final int OWN_THREATS = OTHER_POINTS + Codes.FEATURES;
    static final int OTHER_THREATS = OWN_THREATS + Threat.COUNT;
    static final int BIAS = OTHER_THREATS + Threat.COUNT;
    static final int OUTPUT = BIAS + 1;
    static final int ROWS = OUTPUT + 1;

    /** Added to every sum, so that a negative one does not borrow from its neighbour. */
    private static final long OFFSETS = 0x8000_8000_8000_8000L;

    private final long[] rows = new long[ROWS * WORDS];
    private final int[] output = new int[UNITS];

    Network(Weights weights) {
        for (int unit = 0; unit < UNITS; unit++) {
            output[unit] = weights.get(OUTPUT, unit);
            for (int row = 0; row < OUTPUT; row++) {
                rows[row * WORDS + unit / UNITS_PER_WORD] +=
                        (long) weights.get(row, unit) << (Short.SIZE * (unit % UNITS_PER_WORD));
            }
        }
    }

    static List<String> rowNames() {
        List<String> names = new ArrayList<>();
        Codes.featureNames().forEach(name -> names.add("own " + name));
        Codes.featureNames().forEach(name -> names.add("other " + name));
        Codes.threatNames().forEach(name -> names.add("own any " + name));
        Codes.threatNames().forEach(name -> names.add("other any " + name));
        names.addAll(List.of("bias", "output"));
        return names;
    }

    /** What one point with this code adds to a word of sums; {@code points} is the first row of its side's features. */
    long pointWord(int points, int code, int word) {
        long sum = 0;
        for (int index = 0; index < Codes.FEATURES_PER_CODE; index++) {
            sum += rows[(points + Codes.feature(code, index)) * WORDS + word];
        }
        return sum;
    }

    /** The score for the side to move, from the {@link #WORDS} sums over all points that begin at {@code first}. */
    int score(Position position, long[] pointSums, int first) {
        int own = position.threatsPresent(position.toMove());
        int other = position.threatsPresent(Position.opponent(position.toMove()));
        long total = 0;
        for (int word = 0; word < WORDS; word++) {
            long sums = pointSums[first + word] + rows[BIAS * WORDS + word] + OFFSETS;
            for (int threats = own | other << Threat.COUNT; threats != 0; threats &= threats - 1) {
                sums += rows[(OWN_THREATS + Integer.numberOfTrailingZeros(threats)) * WORDS + word];
            }
            for (int lane = 0; lane < UNITS_PER_WORD; lane++) {
                int sum = (char) (sums >>> (Short.SIZE * lane)) + Short.MIN_VALUE;
                total += (long) (sum & ~(sum >> 31)) * output[word * UNITS_PER_WORD + lane];
            }
        }
        int score = (int) (total * Score.PER_LOG_ODDS / (Weights.ONE * Weights.ONE));
        return Math.max(-Score.MAX_ESTIMATE, Math.min(score, Score.MAX_ESTIMATE));
    }
}
