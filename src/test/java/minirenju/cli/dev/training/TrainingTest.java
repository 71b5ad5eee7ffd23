package minirenju.cli.dev.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Position;
import minirenju.search.model.Evaluator;
import minirenju.search.model.Model;
import minirenju.search.model.Nearness;
import minirenju.search.model.Network;
import minirenju.search.model.Policy;
import minirenju.search.model.Weights;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
    private static final Rules RENJU = NamedGames.parse("renju");

    private final Random random = new Random(5);

    @Test
    void theSearchAddsUpTheRatingsThatWereFitted() {
        Weights weights = Model.policyWeights("renju-white");
        Policy policy = new Policy(weights);
        Position position = new Position(RENJU);
        ScoredGame.parse(new SelfPlay(RENJU, 50, random).playGame())
                .moves()
                .forEach(move -> position.play(move.cell()));
        for (int cell = 0; cell < position.cellCount(); cell++) {
            int own = position.patterns().patternAt(cell, Position.WHITE);
            int other = position.patterns().patternAt(cell, Position.BLACK);
            int situation = cell % Policy.SITUATIONS;
            List<Integer> rows = new ArrayList<>();
            Policy.listRows(own, other, cell % Nearness.KINDS, cell % 3, rows::add);
            assertThat(policy.rate(situation, own, other, cell % Nearness.KINDS, cell % 3))
                    .isEqualTo(rows.stream()
                            .mapToInt(row -> weights.get(row, situation))
                            .sum());
        }
    }

    @Test
    void descentLearnsWhichMoveIsChosen() {
        char[] rows = new char[2 * Policy.ROWS_PER_MOVE];
        rows[0] = 1;
        List<PolicyExample> examples = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            examples.add(new PolicyExample(rows, Policy.QUIET, i % 4 == 0 ? 1 : 0));
        }
        Weights zeros = new Weights(Policy.SITUATIONS, new int[Policy.ROWS * Policy.SITUATIONS]);
        GradientDescent descent = new GradientDescent(zeros, PolicyExample.rowRates());
        descent.fit(examples, 150, random);
        int lead = descent.result().get(1, Policy.QUIET) - descent.result().get(0, Policy.QUIET);
        assertThat((double) lead / Weights.ONE).isCloseTo(Math.log(3), within(0.1));
    }

    @Test
    void fittingWritesWeightsThatCanBeReadBack(@TempDir Path folder) throws IOException {
        SelfPlay selfPlay = new SelfPlay(RENJU, 100, random);
        Fitter fitter = new Fitter(RENJU);
        for (int game = 0; game < 20; game++) {
            fitter.addGame(selfPlay.playGame());
        }
        List<String> report = new ArrayList<>();
        fitter.fit(folder, report::add);
        assertThat(report).hasSize(4).allMatch(line -> line.contains("held-out loss"));
        byte[] text = Files.readAllBytes(folder.resolve("renju-black-value.txt"));
        assertThat(Weights.parse(text, Network.ROWS, Network.UNITS).format(Network.rowNames()))
                .isEqualTo(text);
    }

    @Test
    void refusesALineThatIsNoGame() {
        for (String line : List.of("1 2 x", "1 2:", "3 4 3", "225", "-1")) {
            assertThatIllegalArgumentException().as(line).isThrownBy(() -> new Fitter(RENJU).addGame(line));
        }
    }

    @Test
    void theNetworkThatIsFittedIsTheOneThatTheSearchRunsAndItsGradientIsRight() {
        int[] cells = {112, 113, 97, 127, 98, 82, 99};
        Position position = new Position(RENJU);
        Arrays.stream(cells).forEach(position::play);
        Weights fitted = Model.valueWeights("renju-white");
        float[] weights = new float[Network.ROWS * Network.UNITS];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) fitted.get(i / Network.UNITS, i % Network.UNITS) / Weights.ONE;
        }
        NetworkLearner learner = new NetworkLearner(RENJU);
        learner.look(cells, cells.length);
        float logOdds = learner.logOdds(weights);
        float[] gradient = new float[weights.length];
        learner.addGradient(1, weights, gradient);

        assertThat(logOdds).isCloseTo(new Evaluator(RENJU, 2).evaluate(position, 1), within(0.001f));
        float predicted = 0;
        for (int i = 0; i < weights.length; i++) {
            float nudge = 2e-5f * (float) random.nextGaussian();
            weights[i] += nudge;
            predicted += nudge * gradient[i];
        }
        assertThat(learner.logOdds(weights) - logOdds).isCloseTo(predicted, withinPercentage(5));
    }
}
