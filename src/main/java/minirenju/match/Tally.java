package minirenju.match;

/** One player's wins, losses and draws. */
record Tally(int wins, int losses, int draws) {
    static final Tally NONE = new Tally(0, 0, 0);
    static final Tally WIN = new Tally(1, 0, 0);
    static final Tally LOSS = new Tally(0, 1, 0);
    static final Tally DRAW = new Tally(0, 0, 1);

    Tally plus(Tally other) {
        return new Tally(wins + other.wins, losses + other.losses, draws + other.draws);
    }

    int games() {
        return wins + losses + draws;
    }

    double points() {
        return wins + draws / 2.0;
    }

    /** The share of the points, from 0 to 1. There must have been a game. */
    double share() {
        return points() / games();
    }
}
