package minirenju.search.model;

import java.util.ArrayList;
import java.util.List;
import minirenju.search.Pattern;
import minirenju.search.PatternMap;
import minirenju.search.Position;
import minirenju.search.ThreatLevel;

/**
 * A neural network that estimates a position for one side to move. It has two hidden layers.
 *
 * <p>The first looks at each of the board's {@link Tiles} alone, with the same weights for all, and so sees which
 * patterns lie near each other. Its inputs are the number of points in the tile with each of the mover's
 * {@link Features}, the same for the opponent, and the number with each pair of threats (the mover's and the
 * opponent's). The second layer has each first-layer unit's total over the tiles, and a flag for each threat that a
 * side has anywhere. Counts and totals are taken less those of the empty board, so that the weights suit any size.
 */
public final class Network {
    /** In each hidden layer. */
    public static final int UNITS = 15;

    // The rows of the weights; each has a column for every unit.
    public static final int OWN_POINTS = 0;
    public static final int OTHER_POINTS = OWN_POINTS + Features.COUNT;
    private static final int SHARED_POINTS = OTHER_POINTS + Features.COUNT;
    public static final int TILE_BIAS = SHARED_POINTS + ThreatLevel.COUNT * ThreatLevel.COUNT;
    public static final int TOTALS = TILE_BIAS + 1;
    public static final int OWN_THREATS = TOTALS + UNITS;
    public static final int OTHER_THREATS = OWN_THREATS + ThreatLevel.COUNT;
    public static final int BIAS = OTHER_THREATS + ThreatLevel.COUNT;
    public static final int OUTPUT = BIAS + 1;
    public static final int ROWS = OUTPUT + 1;

    /** The longs that one tile's sums take, as {@link Lanes}. */
    static final int WORDS = UNITS / Lanes.PER_WORD;

    /** The weights for the threats that exist are summed in advance, for every subset of a group of seven. */
    private static final int GROUP = ThreatLevel.COUNT / 2;

    private static final int GROUPS = 2 * ThreatLevel.COUNT / GROUP;
    private static final int SUBSETS = 1 << GROUP;

    private final int[][] rows = new int[ROWS][UNITS];
    private final int[][] threatGroups = new int[GROUPS * SUBSETS][UNITS];

    // The first layer, packed: by row, and then summed over the features of each pattern.
    private final long[][] packedRows = new long[TOTALS][WORDS];
    private final long[][] ownPoints = new long[Pattern.CODES][WORDS];
    private final long[][] otherPoints = new long[Pattern.CODES][WORDS];

    Network(Weights weights) {
        for (int row = 0; row < ROWS; row++) {
            for (int unit = 0; unit < UNITS; unit++) {
                rows[row][unit] = weights.get(row, unit);
            }
        }
        for (int row = 0; row < packedRows.length; row++) {
            for (int word = 0; word < WORDS; word++) {
                packedRows[row][word] = Lanes.pack(rows[row], word * Lanes.PER_WORD);
            }
        }
        for (int code = 0; code < Pattern.CODES; code++) {
            addFeatures(code, OWN_POINTS, ownPoints[code]);
            addFeatures(code, OTHER_POINTS, otherPoints[code]);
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
        names.add("tile bias");
        for (int unit = 0; unit < UNITS; unit++) {
            names.add("total " + (char) ('a' + unit));
        }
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

    /** Updates each tile's sums with the map's changes from index {@code from} up to {@code to}. */
    void follow(PatternMap map, int from, int to, int mover, Tiles tiles, long[] sums) {
        int other = Position.opponent(mover);
        for (int change = from; change < to; change++) {
            int before = map.patternsBefore(change);
            int after = map.patternsAfter(change);
            long[] ownBefore = ownPoints[code(mover, before)];
            long[] ownAfter = ownPoints[code(mover, after)];
            long[] otherBefore = otherPoints[code(other, before)];
            long[] otherAfter = otherPoints[code(other, after)];
            long[] sharedBefore = packedRows[sharedRow(mover, before)];
            long[] sharedAfter = packedRows[sharedRow(mover, after)];
            int tile = WORDS * tiles.of(map.cellOf(change));
            for (int word = 0; word < WORDS; word++) {
                long gained = ownAfter[word] + otherAfter[word] + sharedAfter[word];
                sums[tile + word] += gained - ownBefore[word] - otherBefore[word] - sharedBefore[word];
            }
        }
    }

    /** The log odds for the side to move, given the tiles' sums. {@code totals} is room to work in. */
    float logOdds(Position position, long[] sums, int[] totals) {
        addUpTiles(sums, totals);
        int own = position.threatsPresent(position.toMove());
        int other = position.threatsPresent(Position.opponent(position.toMove()));
        int[] ownSmall = threatGroups[own % SUBSETS];
        int[] ownGreat = threatGroups[SUBSETS + own / SUBSETS];
        int[] otherSmall = threatGroups[2 * SUBSETS + other % SUBSETS];
        int[] otherGreat = threatGroups[3 * SUBSETS + other / SUBSETS];
        long output = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            int threats = ownSmall[unit] + ownGreat[unit] + otherSmall[unit] + otherGreat[unit];
            long sum = (long) Weights.ONE * (threats + rows[BIAS][unit]);
            int[] weights = rows[TOTALS + unit];
            for (int input = 0; input < UNITS; input++) {
                sum += (long) totals[input] * weights[input];
            }
            output += (sum & ~(sum >> 63)) * rows[OUTPUT][unit];
        }
        return (float) output / (Weights.ONE * Weights.ONE * Weights.ONE);
    }

    private void addUpTiles(long[] sums, int[] totals) {
        for (int word = 0; word < WORDS; word++) {
            long bias = packedRows[TILE_BIAS][word];
            long total = 0;
            for (int at = word; at < sums.length; at += WORDS) {
                total += Lanes.positivePart(sums[at] + bias);
            }
            long ofEmptyBoard = sums.length / WORDS * Lanes.positivePart(bias);
            for (int lane = 0; lane < Lanes.PER_WORD; lane++) {
                totals[word * Lanes.PER_WORD + lane] = Lanes.get(total, lane) - Lanes.get(ofEmptyBoard, lane);
            }
        }
    }

    private void addFeatures(int code, int firstRow, long[] sums) {
        for (int index = 0; index < Features.PER_CODE; index++) {
            int row = firstRow + Features.of(code, index);
            for (int word = 0; word < WORDS; word++) {
                sums[word] += packedRows[row][word];
            }
        }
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
