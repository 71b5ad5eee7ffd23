package minirenju.match;

import java.util.Map;
import java.util.function.ToDoubleFunction;

/** The difference in rating that a result suggests, and its 95% interval. A clean sweep has no upper limit. */
record Elo(double difference, double low, double high) {
    /** Standard deviations that cover 95% of a normal distribution. */
    private static final double Z = 1.959964;

    /**
     * What eight independent games at even odds would add to a sum of squares. It is added to both the measured and the
     * expected one, so that games count as independent until there are enough decisive ones to show otherwise.
     */
    private static final double PRIOR_SQUARES = 2;

    /**
     * Uses Wilson's interval, which unlike the usual one does not shrink to nothing at 10-0. The two games of an
     * opening are one sample: if the pairs vary less than independent games would, they count as that many more games.
     *
     * @param pairs how many pairs of games had each result. A pair may be unfinished
     */
    static Elo of(Map<Tally, Integer> pairs) {
        double played = sum(pairs, Tally::games);
        double share = sum(pairs, Tally::points) / played;
        double variance = share * (1 - share);
        double squares = sum(pairs, pair -> Math.pow(pair.points() - share * pair.games(), 2));
        double games = played * (played * variance + PRIOR_SQUARES) / (squares + PRIOR_SQUARES);
        double pull = Z * Z / games;
        double centre = (share + pull / 2) / (1 + pull);
        double reach = Math.sqrt(pull * variance + pull * pull / 4) / (1 + pull);
        return new Elo(
                forShare(share), forShare(share == 0 ? 0 : centre - reach), forShare(share == 1 ? 1 : centre + reach));
    }

    private static double sum(Map<Tally, Integer> pairs, ToDoubleFunction<Tally> measure) {
        return pairs.entrySet().stream()
                .mapToDouble(kind -> kind.getValue() * measure.applyAsDouble(kind.getKey()))
                .sum();
    }

    private static double forShare(double share) {
        return 400 * Math.log10(share / (1 - share));
    }

    @Override
    public String toString() {
        return text(difference) + " (95% interval " + text(low) + " to " + text(high) + ")";
    }

    private static String text(double elo) {
        if (Double.isInfinite(elo)) {
            return elo > 0 ? "+inf" : "-inf";
        }
        long rounded = Math.round(elo);
        return (rounded > 0 ? "+" : "") + rounded;
    }
}
