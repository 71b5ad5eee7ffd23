package minirenju.cli.dev.training;

import java.util.Arrays;
import minirenju.search.model.Network;

/**
 * A position, and the chance of winning that the {@link Network} should give it. The position is only a number of moves
 * into a game, so that millions fit in memory.
 */
final class ValueExample implements GradientDescent.Example {
    private static final float FIRST_LAYER_RATE = 0.001f;
    private static final float SECOND_LAYER_RATE = 0.003f;

    private final NetworkLearner learner;
    private final int[] gameCells;
    private final int moves;
    private final float target;

    ValueExample(NetworkLearner learner, int[] gameCells, int moves, double winChance) {
        this.learner = learner;
        this.gameCells = gameCells;
        this.moves = moves;
        target = (float) winChance;
    }

    static float[] rowRates() {
        float[] rates = new float[Network.ROWS];
        Arrays.fill(rates, 0, Network.TILE_BIAS, FIRST_LAYER_RATE);
        Arrays.fill(rates, Network.TILE_BIAS, Network.ROWS, SECOND_LAYER_RATE);
        return rates;
    }

    /** Uses the gradient of the cross-entropy, but returns the squared error, which is easier to read. */
    @Override
    public double learn(float[] weights, float[] gradient) {
        learner.look(gameCells, moves);
        float error = (float) Network.chanceOf(learner.logOdds(weights)) - target;
        learner.addGradient(error, weights, gradient);
        return error * error;
    }
}
