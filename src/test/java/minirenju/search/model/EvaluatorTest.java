package minirenju.search.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Pattern;
import minirenju.search.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sums that are kept move by move, against a recount of the whole board in floating point. */
class EvaluatorTest {
    private static final double ONE = Weights.ONE;
    private static final float ROUNDING = 0.001f;
    private static final Map<String, Weights> WEIGHTS = new HashMap<>();

    @Test
    void aCrowdOfOpenLinesDoesNotOverflow() {
        Position position =
                Position.of(Games.game("20,20,5", "7 9, 11 12, 7 11, 11 7, 8 10, 7 10, 8 9, 9 9, 8 11, 8 12, 9 11"));
        assertThat(evaluatorFor(position.rules()).evaluate(position, 1))
                .isCloseTo(recount(position), within(ROUNDING))
                .isNegative();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mini",
                "gomoku",
                "standard",
                "renju",
                "gomoku:26",
                "standard:26",
                "renju:26",
                "26,26,4",
                "26,26,7"
            })
    void agreesWithARecountOverRealGames(String name) {
        Rules rules = NamedGames.parse(name);
        Random random = new Random(5);
        for (int round = 0; round < 3; round++) {
            Evaluator evaluator = evaluatorFor(rules);
            Position position = new Position(rules);
            int level = 0;
            for (Point move : Games.played(rules, random).moves()) {
                // A search looks at a side line first, and skips the estimate of a forced move.
                int cell = random.nextInt(position.cellCount());
                if (position.stoneAt(cell) == Position.EMPTY) {
                    position.play(cell);
                    assertThat(evaluator.evaluate(position, level + 1)).isCloseTo(recount(position), within(ROUNDING));
                    position.undo();
                }
                position.play(position.cell(move));
                if (random.nextInt(4) > 0) {
                    assertThat(evaluator.evaluate(position, ++level)).isCloseTo(recount(position), within(ROUNDING));
                }
            }
        }
    }

    private static Evaluator evaluatorFor(Rules rules) {
        return new Evaluator(rules, 200);
    }

    private static float recount(Position position) {
        int mover = position.toMove();
        Weights weights = WEIGHTS.computeIfAbsent(Model.name(position.rules().variant(), mover), Model::valueWeights);
        int[][][] tiles = new int[9][9][Network.TOTALS];
        countPoints(position, mover, 1, tiles);
        countPoints(new Position(position.rules()), mover, -1, tiles);
        double[] totals = new double[Network.UNITS];
        for (int[] counts : Stream.of(tiles).flatMap(Stream::of).toList()) {
            for (int unit = 0; unit < Network.UNITS; unit++) {
                double bias = weights.get(Network.TILE_BIAS, unit) / ONE;
                totals[unit] += Math.max(0, bias + sum(counts, weights, unit)) - Math.max(0, bias);
            }
        }
        int[] flags = new int[Network.OUTPUT];
        for (int cell = 0; cell < position.cellCount(); cell++) {
            flags[Network.OWN_THREATS + position.threatAt(cell, mover)] = 1;
            flags[Network.OTHER_THREATS + position.threatAt(cell, 1 - mover)] = 1;
        }
        flags[Network.BIAS] = 1;
        double logOdds = 0;
        for (int unit = 0; unit < Network.UNITS; unit++) {
            double sum = sum(flags, weights, unit);
            for (int input = 0; input < Network.UNITS; input++) {
                sum += totals[input] * weights.get(Network.TOTALS + unit, input) / ONE;
            }
            logOdds += Math.max(0, sum) * weights.get(Network.OUTPUT, unit) / ONE;
        }
        return (float) logOdds;
    }

    private static double sum(int[] counts, Weights weights, int unit) {
        double sum = 0;
        for (int row = 0; row < counts.length; row++) {
            sum += counts[row] == 0 ? 0 : counts[row] * weights.get(row, unit) / ONE;
        }
        return sum;
    }

    private static void countPoints(Position position, int mover, int sign, int[][][] tiles) {
        for (int cell = 0; cell < position.cellCount(); cell++) {
            int[] counts =
                    tiles[position.point(cell).row() / 3][position.point(cell).column() / 3];
            int own = position.patterns().patternAt(cell, mover);
            int other = position.patterns().patternAt(cell, 1 - mover);
            for (int index = 0; index < Features.PER_CODE; index++) {
                counts[Network.OWN_POINTS + Features.of(Pattern.code(own), index)] += sign;
                counts[Network.OTHER_POINTS + Features.of(Pattern.code(other), index)] += sign;
            }
            counts[Network.sharedRow(Position.BLACK, own | other << 16)] += sign;
        }
    }
}
