package minirenju.match;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Plays a fixture's games, side by side if asked, and keeps the score. It keeps no game. */
public final class Match {
    /** Told of each game as it ends, one at a time. */
    public interface Listener {
        void gameEnded(PlayedGame game, Scoresheet score) throws IOException;
    }

    private final Fixture fixture;
    private final int games;
    private final Listener listener;
    private final Scoresheet score;
    private final AtomicLong started = new AtomicLong();
    private volatile boolean stopped;

    public Match(Fixture fixture, int games, Listener listener) {
        this.fixture = fixture;
        this.games = games;
        this.listener = listener;
        this.score = new Scoresheet(fixture.first(), fixture.second());
    }

    /**
     * Returns when every game is over, or soon after {@link #stop}.
     *
     * @throws IOException if the listener does, which stops the match
     */
    public void play(int threads) throws IOException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Callable<@Nullable Void>> tables = Collections.nCopies(threads, this::playWhileGamesRemain);
            for (Future<@Nullable Void> table : pool.invokeAll(tables)) {
                table.get();
            }
        } catch (InterruptedException e) {
            stop();
            Thread.currentThread().interrupt();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException cause) {
                throw cause;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } finally {
            pool.shutdown();
        }
    }

    /** Gives the final score. Games still under way do not count, and the listener hears of no more. */
    public synchronized Scoresheet stop() {
        stopped = true;
        return score;
    }

    private @Nullable Void playWhileGamesRemain() throws IOException {
        try {
            for (long number = started.incrementAndGet();
                    number <= games && !stopped;
                    number = started.incrementAndGet()) {
                Optional<PlayedGame> game = fixture.play((int) number, () -> stopped);
                if (game.isPresent()) {
                    count(game.get());
                }
            }
            return null;
        } catch (IOException | RuntimeException e) {
            stop();
            throw e;
        }
    }

    private synchronized void count(PlayedGame game) throws IOException {
        if (!stopped) {
            score.add(game);
            listener.gameEnded(game, score);
        }
    }
}
