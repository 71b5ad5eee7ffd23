package minirenju.cli.dev.training;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import minirenju.rules.Rules;
import minirenju.search.model.Model;
import minirenju.search.model.Network;
import minirenju.search.model.Policy;

/** Fits the engine's weights to the games of {@link SelfPlay}, starting from the built-in ones. */
public final class Fitter {
    private static final int VALUE_PASSES = 3;
    private static final int POLICY_PASSES = 2;
    private static final int HELD_OUT_ONE_IN = 20;

    private final Rules rules;
    private final List<ScoredGame> games = new ArrayList<>();

    public Fitter(Rules rules) {
        this.rules = rules;
    }

    /**
     * Add the best games first: the first ones are set aside to measure the fit, and they train the move ratings.
     *
     * @throws IllegalArgumentException if the line is not a game on this board
     */
    public void addGame(String line) {
        ScoredGame game = ScoredGame.parse(line);
        BitSet taken = new BitSet();
        for (ScoredGame.Move move : game.moves()) {
            if (move.cell() < 0 || move.cell() >= rules.rows() * rules.columns() || taken.get(move.cell())) {
                throw new IllegalArgumentException("cell " + move.cell() + " is not free");
            }
            taken.set(move.cell());
        }
        games.add(game);
    }

    /** Writes the files of weights into the folder, and reports a line on each. */
    public void fit(Path folder, Consumer<String> report) throws IOException {
        for (String name : Model.names(rules.variant())) {
            Examples examples = new Examples(rules, name);
            games.forEach(examples::add);

            GradientDescent value = new GradientDescent(Model.valueWeights(name), ValueExample.rowRates());
            report.accept(name + Model.VALUE_FILE + ": " + improve(value, examples.values, VALUE_PASSES));
            Files.write(folder.resolve(name + Model.VALUE_FILE), value.result().format(Network.rowNames()));

            GradientDescent policy = new GradientDescent(Model.policyWeights(name), PolicyExample.rowRates());
            report.accept(name + Model.POLICY_FILE + ": " + improve(policy, examples.choices, POLICY_PASSES));
            Files.write(
                    folder.resolve(name + Model.POLICY_FILE), policy.result().format(Policy.rowNames()));
        }
    }

    private static String improve(
            GradientDescent descent, List<? extends GradientDescent.Example> examples, int passes) {
        List<? extends GradientDescent.Example> heldOut = examples.subList(0, examples.size() / HELD_OUT_ONE_IN);
        if (heldOut.isEmpty()) {
            return "too few positions; left as it was";
        }
        double before = descent.meanLoss(heldOut);
        descent.fit(new ArrayList<>(examples.subList(heldOut.size(), examples.size())), passes, new Random(0));
        return String.format(
                Locale.ROOT,
                "%d positions, held-out loss %.4f before and %.4f after",
                examples.size(),
                before,
                descent.meanLoss(heldOut));
    }
}
