package minirenju.match;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minirenju.board.Stone;

/**
 * A round robin or a gauntlet. Every pair plays the same openings from both sides, and both games of an opening have
 * the same luck. So it makes no difference which of two entrants comes first, and equal players get equal points.
 * An entrant that cannot play has a line in the standings, and no games.
 */
public final class Tournament implements Contest {
    /** An entrant and its games to come. */
    private static final class Participant {
        final Entrant entrant;

        /** An entry plays one game at a time, so that it needs only one JVM. */
        final boolean oneGameAtATime;

        final AtomicInteger gamesLeft = new AtomicInteger();
        CompletableFuture<Boolean> latestGame = CompletableFuture.completedFuture(true);

        Participant(Entrant entrant, boolean oneGameAtATime) {
            this.entrant = entrant;
            this.oneGameAtATime = oneGameAtATime;
        }

        /** Returns the game that this one must wait for. */
        CompletableFuture<Boolean> queue(CompletableFuture<Boolean> game) {
            CompletableFuture<Boolean> before = latestGame;
            if (oneGameAtATime) {
                latestGame = game;
            }
            return before;
        }

        void gameEnded() {
            if (gamesLeft.decrementAndGet() == 0) {
                entrant.release().run();
            }
        }
    }

    private final List<Participant> field;
    private final Pairings pairings;
    private final GameSettings settings;
    private final int gamesAPair;
    private final int games;
    private final Standings standings;

    /**
     * @param opponents if there are any, each entrant plays only these, as in a gauntlet
     * @param gamesAPair an odd number is rounded up, since one more game with Black would be an advantage
     * @throws IllegalArgumentException if that makes too many games
     */
    public Tournament(List<Entrant> entrants, List<Entrant> opponents, GameSettings settings, int gamesAPair) {
        this.field = Stream.concat(
                        entrants.stream().map(entrant -> new Participant(entrant, !entrant.builtIn())),
                        opponents.stream().map(opponent -> new Participant(opponent, false)))
                .toList();
        List<Integer> playing = playing(0, entrants.size());
        this.pairings = opponents.isEmpty()
                ? Pairings.roundRobin(playing)
                : Pairings.gauntlet(playing, playing(entrants.size(), field.size()));
        long even = gamesAPair + gamesAPair % 2L;
        if (even * Math.max(1, pairings.pairs().size()) > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("that makes more than " + Integer.MAX_VALUE + " games in all");
        }
        this.settings = settings;
        this.gamesAPair = (int) even;
        this.games = pairings.pairs().size() * this.gamesAPair;
        this.standings = new Standings(entrants, opponents);
        for (Pairings.Pair pair : pairings.pairs()) {
            field.get(pair.first()).gamesLeft.addAndGet(this.gamesAPair);
            field.get(pair.second()).gamesLeft.addAndGet(this.gamesAPair);
        }
    }

    public Standings standings() {
        return standings;
    }

    public int gamesAPair() {
        return gamesAPair;
    }

    @Override
    public int games() {
        return games;
    }

    @Override
    public Supplier<Result> schedule(int number, BooleanSupplier stop) {
        Pairings.Fixture fixture = pairings.fixture(number, gamesAPair);
        Participant first = field.get(fixture.pair().first());
        Participant second = field.get(fixture.pair().second());
        CompletableFuture<Boolean> over = new CompletableFuture<>();
        CompletableFuture<Void> bothFree = CompletableFuture.allOf(first.queue(over), second.queue(over));
        return () -> {
            try {
                bothFree.join();
                int inPair = fixture.numberInPair();
                int luck = GameSettings.pairOf(inPair) + 1;
                PlayedGame game = settings.play(first.entrant, second.entrant, inPair, luck, stop);
                return new Result(game, () -> count(fixture, number, game));
            } finally {
                first.gameEnded();
                second.gameEnded();
                over.complete(true);
            }
        };
    }

    @Override
    public String brief() {
        return standings.leader() + " leads";
    }

    private void count(Pairings.Fixture fixture, int number, PlayedGame game) {
        Pairings.Pair pair = fixture.pair();
        Stone side = GameSettings.sideOfFirstPlayer(fixture.numberInPair());
        standings.add(pair.first(), pair.second(), number, game, side);
        standings.add(pair.second(), pair.first(), number, game, side.opponent());
    }

    private List<Integer> playing(int from, int to) {
        return IntStream.range(from, to)
                .filter(index -> field.get(index).entrant.plays())
                .boxed()
                .toList();
    }
}
