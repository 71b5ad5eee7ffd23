package minirenju.match;

import java.util.HashMap;
import java.util.Map;

/** How many pairs of games ended each way. Only a pair with one game still to come is remembered by its number. */
final class PairScores {
    private final Map<Integer, Tally> halfPlayed = new HashMap<>();
    private final Map<Tally, Integer> counts = new HashMap<>();

    void add(int pair, Tally game) {
        Tally other = halfPlayed.remove(pair);
        if (other == null) {
            halfPlayed.put(pair, game);
        } else {
            counts.merge(other.plus(game), 1, Integer::sum);
        }
    }

    /** With each game that has no partner as a pair of its own. */
    Map<Tally, Integer> counts() {
        Map<Tally, Integer> all = new HashMap<>(counts);
        halfPlayed.values().forEach(game -> all.merge(game, 1, Integer::sum));
        return all;
    }
}
