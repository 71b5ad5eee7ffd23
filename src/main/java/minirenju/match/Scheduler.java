package minirenju.match;

import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import minirenju.player.PlayerFailure;
import minirenju.threads.Daemon;
import org.jspecify.annotations.Nullable;

/** Plays a contest's games on one or more threads, and counts each as it ends. No game stays in memory. */
public final class Scheduler {
    /** Told of each game once it is counted, one at a time. */
    public interface Listener {
        void gameEnded(int number, PlayedGame game) throws IOException;
    }

    private final Contest contest;
    private final Listener listener;
    private int scheduled;
    private int counted;
    private volatile boolean stopped;
    private @Nullable Throwable failure;

    public Scheduler(Contest contest, Listener listener) {
        this.contest = contest;
        this.listener = listener;
    }

    /**
     * Returns when every game is over, or soon after {@link #stop}. Either exception means that it stopped early.
     *
     * @throws IOException if the listener does
     * @throws PlayerFailure if a game could not be given a true result
     */
    public void play(int threads) throws IOException {
        List<Thread> running = Stream.generate(() -> Daemon.start("games", this::playWhileGamesRemain))
                .limit(threads)
                .toList();
        try {
            for (Thread thread : running) {
                thread.join();
            }
        } catch (InterruptedException e) {
            stop();
            Thread.currentThread().interrupt();
        }
        if (failure instanceof IOException cause) {
            throw cause;
        }
        if (failure != null) {
            throw PlayerFailure.threw("the referee", failure);
        }
    }

    /** Makes the score final, and returns how many games are in it. Games still under way do not count. */
    public synchronized int stop() {
        stopped = true;
        return counted;
    }

    public synchronized int counted() {
        return counted;
    }

    private void playWhileGamesRemain() {
        try {
            while (true) {
                int number;
                Supplier<Contest.Result> game;
                synchronized (this) {
                    if (stopped || scheduled == contest.games()) {
                        return;
                    }
                    number = ++scheduled;
                    game = contest.schedule(number, () -> stopped);
                }
                count(number, game.get());
            }
        } catch (IOException | RuntimeException | Error e) {
            fail(e);
        }
    }

    private synchronized void count(int number, Contest.Result result) throws IOException {
        if (!stopped) {
            result.count().run();
            counted++;
            listener.gameEnded(number, result.game());
        }
    }

    private synchronized void fail(Throwable cause) {
        if (!stopped) {
            failure = cause;
        }
        stopped = true;
    }
}
