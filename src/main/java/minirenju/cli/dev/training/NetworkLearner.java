package minirenju.cli.dev.training;

import static minirenju.search.Position.opponent;
import static minirenju.search.model.Network.OUTPUT;
import static minirenju.search.model.Network.TILE_BIAS;
import static minirenju.search.model.Network.TOTALS;
import static minirenju.search.model.Network.UNITS;

import java.util.Arrays;
import minirenju.rules.Rules;
import minirenju.search.Pattern;
import minirenju.search.PatternMap;
import minirenju.search.Position;
import minirenju.search.ThreatLevel;
import minirenju.search.model.Features;
import minirenju.search.model.Network;
import minirenju.search.model.Tiles;

/** The {@link Network} in floating point, run forwards and then backwards on one position at a time. */
final class NetworkLearner {
    private final Position position;
    private final Position emptyBoard;
    private final Tiles tiles;

    /** By tile, how many times each row of the first layer counts. */
    private final int[][] counts;

    /** The rows of the second layer that count once: the threats that exist, and the bias. */
    private final int[] flags = new int[Network.ROWS];

    private final float[][] tileSums;
    private final float[] totals = new float[UNITS];
    private final float[] sums = new float[UNITS];

    NetworkLearner(Rules rules) {
        position = new Position(rules);
        emptyBoard = new Position(rules);
        tiles = new Tiles(rules);
        counts = new int[tiles.count()][TILE_BIAS];
        tileSums = new float[tiles.count()][UNITS];
    }

    /** Takes its inputs from the position after so many of a game's moves. */
    void look(int[] gameCells, int moves) {
        Arrays.stream(gameCells, 0, moves).forEach(position::play);
        int mover = position.toMove();
        Arrays.stream(counts).forEach(ofTile -> Arrays.fill(ofTile, 0));
        for (int cell = 0; cell < position.cellCount(); cell++) {
            int patterns = position.patterns().patternsAt(cell);
            int whenEmpty = emptyBoard.patterns().patternsAt(cell);
            if (patterns != whenEmpty) {
                countPoint(mover, patterns, 1, counts[tiles.of(cell)]);
                countPoint(mover, whenEmpty, -1, counts[tiles.of(cell)]);
            }
        }
        for (int threat = 0; threat < ThreatLevel.COUNT; threat++) {
            flags[Network.OWN_THREATS + threat] = Math.min(1, position.threatCount(mover, threat));
            flags[Network.OTHER_THREATS + threat] = Math.min(1, position.threatCount(opponent(mover), threat));
        }
        flags[Network.BIAS] = 1;
        for (int move = 0; move < moves; move++) {
            position.undo();
        }
    }

    float logOdds(float[] weights) {
        Arrays.fill(totals, 0);
        for (int tile = 0; tile < counts.length; tile++) {
            System.arraycopy(weights, TILE_BIAS * UNITS, tileSums[tile], 0, UNITS);
            addRows(counts[tile], weights, tileSums[tile]);
            for (int unit = 0; unit < UNITS; unit++) {
                totals[unit] += Math.max(0, tileSums[tile][unit]) - Math.max(0, weights[TILE_BIAS * UNITS + unit]);
            }
        }
        Arrays.fill(sums, 0);
        addRows(flags, weights, sums);
        float logOdds = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            for (int input = 0; input < UNITS; input++) {
                sums[unit] += totals[input] * weights[(TOTALS + unit) * UNITS + input];
            }
            logOdds += Math.max(0, sums[unit]) * weights[OUTPUT * UNITS + unit];
        }
        return logOdds;
    }

    /** Adds to the gradient, given the derivative of the loss by the last {@link #logOdds}. */
    void addGradient(float error, float[] weights, float[] gradient) {
        float[] bySum = new float[UNITS];
        float[] byTotal = new float[UNITS];
        for (int unit = 0; unit < UNITS; unit++) {
            gradient[OUTPUT * UNITS + unit] += error * Math.max(0, sums[unit]);
            bySum[unit] = sums[unit] > 0 ? error * weights[OUTPUT * UNITS + unit] : 0;
            for (int input = 0; input < UNITS; input++) {
                gradient[(TOTALS + unit) * UNITS + input] += bySum[unit] * totals[input];
                byTotal[input] += bySum[unit] * weights[(TOTALS + unit) * UNITS + input];
            }
        }
        addToRows(flags, bySum, gradient);
        float[] byTileSum = new float[UNITS];
        for (int tile = 0; tile < counts.length; tile++) {
            for (int unit = 0; unit < UNITS; unit++) {
                int bias = TILE_BIAS * UNITS + unit;
                byTileSum[unit] = tileSums[tile][unit] > 0 ? byTotal[unit] : 0;
                gradient[bias] += byTileSum[unit] - (weights[bias] > 0 ? byTotal[unit] : 0);
            }
            addToRows(counts[tile], byTileSum, gradient);
        }
    }

    private static void addRows(int[] rowCounts, float[] weights, float[] sums) {
        for (int row = 0; row < rowCounts.length; row++) {
            if (rowCounts[row] != 0) {
                for (int unit = 0; unit < UNITS; unit++) {
                    sums[unit] += rowCounts[row] * weights[row * UNITS + unit];
                }
            }
        }
    }

    private static void addToRows(int[] rowCounts, float[] byUnit, float[] gradient) {
        for (int row = 0; row < rowCounts.length; row++) {
            if (rowCounts[row] != 0) {
                for (int unit = 0; unit < UNITS; unit++) {
                    gradient[row * UNITS + unit] += rowCounts[row] * byUnit[unit];
                }
            }
        }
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
