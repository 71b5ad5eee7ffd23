package minirenju.search.solver;

/**
 * How readily a side leaves its best-looking move for another. These numbers change how long a proof takes, never
 * what is proven. They were chosen by node counts on a mix of wins and draws.
 */
enum Bias {
    ATTACK(4, 4, 2),
    /** The move that spoils most windows nearly always holds if any does, so the defender sticks to it. */
    DEFENCE(10, 2, 2.5),
    /** For an attack that will probably fail. All its moves must then be refuted, so changing move gains little. */
    DOUBTFUL_ATTACK(4, 4, 8),
    /** The two sides when the attacker has few live windows left, so that a draw is likely. */
    CRAMPED_ATTACK(4, 8, 30),
    CRAMPED_DEFENCE(8, 1, 1.5),
    /** Against five or more in a row, the defence that looks best holds more often still. */
    CRAMPED_DEFENCE_OF_LONG_RUNS(20, 1, 1.2),
    /** A long win by fours has so many orders of moves that it pays to follow each line to its end. */
    FOURS(4, 4, 1000),
    /** The two sides of a VCT search, in which {@link VctMoves} makes the guesses for all but a forced block. */
    THREAT_ATTACK(0, 4, 5),
    THREAT_DEFENCE(0, 2, 8);

    /** The unit of estimated work. It is also the first guess for the killer, the last move to succeed at a depth. */
    static final int UNIT = 4;

    private static final int HIGHEST_GUESS = 1_000_000;

    /** A move with half the best score is guessed to take two to this power as much work. */
    private final int steepness;

    /** The move that last succeeded at the same depth is guessed to take this many times less than any other. */
    private final int killerAdvantage;

    /** A move is searched until its estimate is this many times that of the next best. */
    private final double persistence;

    Bias(int steepness, int killerAdvantage, double persistence) {
        this.steepness = steepness;
        this.killerAdvantage = killerAdvantage;
        this.persistence = persistence;
    }

    /**
     * Guesses the work to prove that a move other than the killer succeeds, from its score and the best score. It
     * multiplies in a loop, because {@code Math.pow} may round differently on another machine.
     */
    int guess(int score, int bestScore) {
        double ratio = (bestScore + 1.0) / (score + 1.0);
        double work = UNIT * killerAdvantage;
        for (int i = 0; i < steepness; i++) {
            work *= ratio;
        }
        return (int) Math.min(work, HIGHEST_GUESS);
    }

    int capGiven(int nextBest) {
        return (int) Math.min(nextBest * persistence + 1, Finding.INFINITE);
    }
}
