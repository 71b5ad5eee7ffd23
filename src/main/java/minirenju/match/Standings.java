package minirenju.match;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minirenju.board.Stone;
import minirenju.player.PlayerFailure;

/** How a tournament stands. The order in which the games end makes no difference to it. */
public final class Standings {
    /**
     * One entrant's line. Entrants with equal points share a rank.
     *
     * @param elo nothing if it has played no game
     * @param problems why it did not play, or a sentence for each kind of forfeit
     * @param against its results against those that it has met, by their names
     */
    record Line(
            int rank,
            Entrant entrant,
            Tally total,
            int forfeits,
            OptionalLong elo,
            List<String> problems,
            Map<String, Tally> against) {

        String name() {
            return entrant.name();
        }
    }

    private static final int MAX_PROBLEMS = 5;

    /** All that is known of one entrant. */
    private static final class Results {
        final Entrant entrant;
        final Map<Integer, Tally> against = new TreeMap<>();
        final Forfeits forfeits = new Forfeits();
        Tally total = Tally.NONE;

        Results(Entrant entrant) {
            this.entrant = entrant;
        }

        List<String> problems() {
            return entrant.plays()
                    ? forfeits.groups().stream()
                            .limit(MAX_PROBLEMS)
                            .map(Forfeits.Group::toString)
                            .toList()
                    : List.of("Did not play: " + entrant.absence() + ".");
        }
    }

    private final List<Results> results;

    /** The first so many results are the entrants'. The rest are a gauntlet's opponents, which are not ranked. */
    private final int ranked;

    Standings(List<Entrant> entrants, List<Entrant> opponents) {
        results = Stream.concat(entrants.stream(), opponents.stream())
                .map(Results::new)
                .toList();
        ranked = entrants.size();
    }

    void add(int entrant, int opponent, int number, PlayedGame game, Stone side) {
        Results own = results.get(entrant);
        own.against.merge(opponent, game.resultFor(side), Tally::plus);
        own.total = own.total.plus(game.resultFor(side));
        PlayerFailure failure = game.failureOf(side);
        if (failure != null) {
            own.forfeits.add(number, side, failure.whatItDid());
        }
    }

    String leader() {
        return results.get(order().get(0)).entrant.name();
    }

    /** Best first. */
    List<Line> lines() {
        return linesOf(order());
    }

    /** A gauntlet's opponents, in the order in which they were named. A round robin has none. */
    List<Line> opponents() {
        return linesOf(IntStream.range(ranked, results.size()).boxed().toList());
    }

    private List<Line> linesOf(List<Integer> indexes) {
        List<OptionalLong> ratings =
                Ratings.of(results.stream().map(own -> own.against).toList());
        return indexes.stream()
                .map(index -> line(results.get(index), ratings.get(index)))
                .toList();
    }

    private Line line(Results own, OptionalLong elo) {
        long ahead = results.subList(0, ranked).stream()
                .filter(other -> other.total.points() > own.total.points())
                .count();
        Map<String, Tally> against = new HashMap<>();
        own.against.forEach(
                (opponent, tally) -> against.put(results.get(opponent).entrant.name(), tally));
        return new Line((int) ahead + 1, own.entrant, own.total, own.forfeits.count(), elo, own.problems(), against);
    }

    private List<Integer> order() {
        return IntStream.range(0, ranked)
                .boxed()
                .sorted(Comparator.comparingDouble(
                                (Integer index) -> -results.get(index).total.points())
                        .thenComparing(index -> !results.get(index).entrant.plays()))
                .toList();
    }
}
