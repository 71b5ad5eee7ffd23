package minirenju.match;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * The Elo ratings under which a cross table is most likely, by the Bradley-Terry model. Each player is also given one
 * draw against a player of fixed strength, which keeps the rating of a clean sweep finite.
 */
final class Ratings {
    private static final double SETTLED = 1e-10;
    private static final int MAX_SWEEPS = 20_000;

    private Ratings() {}

    /** From each player's results, by the opponent's index. They average 0. One without a game has none. */
    static List<OptionalLong> of(List<Map<Integer, Tally>> results) {
        double[] strengths = new double[results.size()];
        Arrays.fill(strengths, 1);
        double change = 1;
        for (int sweep = 0; sweep < MAX_SWEEPS && change > SETTLED; sweep++) {
            change = 0;
            for (int player = 0; player < results.size(); player++) {
                double better = refit(player, results.get(player), strengths);
                change = Math.max(change, Math.abs(better / strengths[player] - 1));
                strengths[player] = better;
            }
        }
        double mean = IntStream.range(0, results.size())
                .filter(player -> !results.get(player).isEmpty())
                .mapToDouble(player -> elo(strengths[player]))
                .average()
                .orElse(0);
        return IntStream.range(0, results.size())
                .mapToObj(player -> !results.get(player).isEmpty()
                        ? OptionalLong.of(Math.round(elo(strengths[player]) - mean))
                        : OptionalLong.empty())
                .toList();
    }

    /** Newman's step, which has the same fixed point as Zermelo's and reaches it much sooner. */
    private static double refit(int player, Map<Integer, Tally> results, double[] strengths) {
        double own = strengths[player];
        double scored = 0.5 / (own + 1);
        double conceded = scored;
        for (Map.Entry<Integer, Tally> result : results.entrySet()) {
            int other = result.getKey();
            Tally tally = result.getValue();
            scored += tally.points() * strengths[other] / (own + strengths[other]);
            conceded += (tally.games() - tally.points()) / (own + strengths[other]);
        }
        return scored / conceded;
    }

    private static double elo(double strength) {
        return 400 * StrictMath.log10(strength);
    }
}
