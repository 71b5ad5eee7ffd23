package minirenju.match;

/** The difference in rating that a result suggests, and its 95% interval. A clean sweep has no upper limit. */
record Elo(double difference, double low, double high) {
    /** Standard deviations that cover 95% of a normal distribution. */
    private static final double Z = 1.959964;

    /** A variance is believed in full once this many games were decisive, or this share of them. */
    private static final double ENOUGH_DECISIVE = 10;

    private static final double ENOUGH_DECISIVE_SHARE = 0.2;

    /**
     * Uses Wilson's interval, which unlike the usual one does not shrink to nothing at 10-0. Draws lower the variance,
     * and so count as that many more games, but only as far as there are decisive games to measure it by.
     */
    static Elo of(Tally tally) {
        double share = tally.share();
        double varianceWithoutDraws = share * (1 - share);
        double enough = Math.min(ENOUGH_DECISIVE, ENOUGH_DECISIVE_SHARE * tally.games());
        double belief = Math.min(1, (tally.wins() + tally.losses()) / enough);
        double variance = varianceWithoutDraws - belief * tally.draws() / (4.0 * tally.games());
        double games = tally.draws() == 0 ? tally.games() : tally.games() * varianceWithoutDraws / variance;
        double pull = Z * Z / games;
        double centre = (share + pull / 2) / (1 + pull);
        double reach = Math.sqrt(pull * varianceWithoutDraws + pull * pull / 4) / (1 + pull);
        return new Elo(
                forShare(share), forShare(share == 0 ? 0 : centre - reach), forShare(share == 1 ? 1 : centre + reach));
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
