package minirenju.cli.dev.training;

import static minirenju.search.Position.opponent;

import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import minirenju.rules.Rules;
import minirenju.search.Position;
import minirenju.search.engine.Training;
import minirenju.search.model.Model;
import minirenju.search.model.Nearness;
import minirenju.search.model.Policy;

/** What one set of weights can learn from games: the positions in which the search would consult it. */
final class Examples {
    /** A position's target blends its own search's score with later ones in the game. This is the later share. */
    private static final double LATER_WEIGHT = 0.6;

    /** A policy example takes 2 KB, and this many are enough for the policy's few weights. */
    private static final int MAX_CHOICES = 250_000;

    private static final double UNKNOWN = Double.NaN;

    final List<ValueExample> values = new ArrayList<>();
    final List<PolicyExample> choices = new ArrayList<>();

    private final String name;
    private final Position position;
    private final Nearness nearness;
    private final Training engine;
    private final NetworkLearner learner;

    /** For the weights with this name in the {@link Model}. */
    Examples(Rules rules, String name) {
        this.name = name;
        position = new Position(rules);
        nearness = new Nearness(rules);
        engine = new Training(rules, 0);
        learner = new NetworkLearner(rules);
    }

    /** Goes through the game backwards, since each position's target depends on the one after it. */
    void add(ScoredGame game) {
        List<ScoredGame.Move> moves = game.moves();
        int[] cells = moves.stream().mapToInt(ScoredGame.Move::cell).toArray();
        Arrays.stream(cells).forEach(position::play);
        double chance = UNKNOWN;
        for (int index = moves.size() - 1; index >= 0; index--) {
            position.undo();
            chance = chanceBefore(moves.get(index), 1 - chance);
            if (moves.get(index).winChance().isPresent() && index >= 2 && isForTheseWeights()) {
                addValue(cells, index, chance);
                addChoice(moves.get(index - 2).cell(), moves.get(index - 1).cell(), moves.get(index));
            }
        }
    }

    /** A random move breaks the chain: how the game went after it says nothing of the position before it. */
    private double chanceBefore(ScoredGame.Move move, double later) {
        if (move.winChance().isEmpty()) {
            return UNKNOWN;
        }
        double own = move.winChance().getAsDouble();
        return Double.isNaN(later) || own == 0 || own == 1 ? own : LATER_WEIGHT * later + (1 - LATER_WEIGHT) * own;
    }

    private boolean isForTheseWeights() {
        return Model.name(position.rules().variant(), position.toMove()).equals(name)
                && engine.consultsPolicy(position);
    }

    private void addValue(int[] gameCells, int moves, double chance) {
        if (engine.consultsNetwork(position)) {
            values.add(new ValueExample(learner, gameCells, moves, chance));
        }
    }

    private void addChoice(int ownLastMove, int lastMove, ScoredGame.Move chosen) {
        if (chosen.winChance().orElse(0) == 0 || choices.size() >= MAX_CHOICES) {
            return;
        }
        Training.Options options = engine.options(position);
        int[] cells = options.cells();
        CharBuffer rows = CharBuffer.allocate(cells.length * Policy.ROWS_PER_MOVE);
        for (int i = 0; i < cells.length; i++) {
            int own = position.patterns().patternAt(cells[i], position.toMove());
            int other = position.patterns().patternAt(cells[i], opponent(position.toMove()));
            int nearOwn = nearness.between(cells[i], ownLastMove);
            Policy.listRows(own, other, nearOwn, nearness.between(cells[i], lastMove), row -> rows.put((char) row));
        }
        int index = Arrays.binarySearch(cells, chosen.cell());
        if (index >= 0) {
            choices.add(new PolicyExample(rows.array(), options.situation(), index));
        }
    }
}
