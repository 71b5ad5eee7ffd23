package minirenju.cli.dev.training;

import static minirenju.search.Position.opponent;
import static minirenju.search.model.Network.UNITS;

import java.util.Arrays;
import java.util.List;
import minirenju.search.Pattern;
import minirenju.search.PatternMap;
import minirenju.search.Position;
import minirenju.search.ThreatLevel;
import minirenju.search.model.Features;
import minirenju.search.model.Network;

/** A position as the {@link Network}'s inputs, and the chance of winning that it should give. */
final class ValueExample implements GradientDescent.Example {
    private static final float RATE = 0.002f;

    /** Pairs of a row of weights and how many times it counts. */
    private final short[] inputs;

    private final float target;

    ValueExample(Position position, double winChance) {
        int[] counts = countInputs(position);
        short[] pairs = new short[2 * counts.length];
        int size = 0;
        for (int row = 0; row < counts.length; row++) {
            if (counts[row] != 0) {
                pairs[size++] = (short) row;
                pairs[size++] = (short) counts[row];
            }
        }
        inputs = Arrays.copyOf(pairs, size);
        target = (float) winChance;
    }

    /** Some features are counted in hundreds and some in ones, so each row learns at a rate that suits its counts. */
    static float[] rowRates(List<ValueExample> examples) {
        double[] squares = new double[Network.ROWS];
        for (ValueExample example : examples) {
            for (int i = 0; i < example.inputs.length; i += 2) {
                squares[example.inputs[i]] += example.inputs[i + 1] * example.inputs[i + 1];
            }
        }
        float[] rates = new float[Network.ROWS];
        for (int row = 0; row < rates.length; row++) {
            rates[row] = RATE / (float) Math.sqrt(1 + squares[row] / examples.size());
        }
        return rates;
    }

    /** Uses the gradient of the cross-entropy, but returns the squared error, which is easier to read. */
    @Override
    public double learn(float[] weights, float[] gradient) {
        float[] sums = new float[UNITS];
        for (int i = 0; i < inputs.length; i += 2) {
            int first = inputs[i] * UNITS;
            float count = inputs[i + 1];
            for (int unit = 0; unit < UNITS; unit++) {
                sums[unit] += count * weights[first + unit];
            }
        }
        float logOdds = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            logOdds += Math.max(0, sums[unit]) * weights[Network.OUTPUT * UNITS + unit];
        }
        float error = (float) Network.chanceOf(logOdds) - target;
        float[] unitGradient = new float[UNITS];
        for (int unit = 0; unit < UNITS; unit++) {
            if (sums[unit] > 0) {
                gradient[Network.OUTPUT * UNITS + unit] += error * sums[unit];
                unitGradient[unit] = error * weights[Network.OUTPUT * UNITS + unit];
            }
        }
        for (int i = 0; i < inputs.length; i += 2) {
            int first = inputs[i] * UNITS;
            float count = inputs[i + 1];
            for (int unit = 0; unit < UNITS; unit++) {
                gradient[first + unit] += count * unitGradient[unit];
            }
        }
        return error * error;
    }

    private static int[] countInputs(Position position) {
        int mover = position.toMove();
        int[] counts = new int[Network.OUTPUT];
        PatternMap map = position.patterns();
        for (int change = 0; change < map.changeCount(); change++) {
            countPoint(mover, map.patternsBefore(change), -1, counts);
            countPoint(mover, map.patternsAfter(change), 1, counts);
        }
        for (int threat = 0; threat < ThreatLevel.COUNT; threat++) {
            counts[Network.OWN_THREATS + threat] = Math.min(1, position.threatCount(mover, threat));
            counts[Network.OTHER_THREATS + threat] = Math.min(1, position.threatCount(opponent(mover), threat));
        }
        counts[Network.BIAS] = 1;
        return counts;
    }

    private static void countPoint(int mover, int patterns, int sign, int[] counts) {
        int own = Pattern.code(PatternMap.half(mover, patterns));
        int other = Pattern.code(PatternMap.half(opponent(mover), patterns));
        for (int index = 0; index < Features.PER_CODE; index++) {
            counts[Network.OWN_POINTS + Features.of(own, index)] += sign;
            counts[Network.OTHER_POINTS + Features.of(other, index)] += sign;
        }
        counts[Network.sharedRow(mover, patterns)] += sign;
    }
}
