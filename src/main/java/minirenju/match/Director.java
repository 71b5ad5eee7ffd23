package minirenju.match;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import minirenju.player.PlayerFailure;
import org.jspecify.annotations.Nullable;

/** Has a contest's games played, side by side if asked, and counted. It keeps no game. */
public final class Director {
    /** Told of each game once it is counted, one at a time. There is no game if it was decided without play. */
    public interface Listener {
        void gameEnded(int number, @Nullable PlayedGame game) throws IOException;
    }

    private static final int RESERVE_BYTES = 2 << 20;

    private final Contest contest;
    private final Listener listener;
    private int dealt;
    private int counted;
    private volatile boolean stopped;
    private @Nullable Throwable failure;

    /** Given up after a failure, so that there is room to report it even if a plug-in has filled the heap. */
    @SuppressWarnings("UnusedVariable")
    private byte @Nullable [] reserve = new byte[RESERVE_BYTES];

    public Director(Contest contest, Listener listener) {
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
        List<Thread> boards = new ArrayList<>();
        while (boards.size() < threads) {
            Thread board = new Thread(this::playWhileGamesRemain, "board");
            board.setDaemon(true);
            boards.add(board);
        }
        boards.forEach(Thread::start);
        try {
            for (Thread board : boards) {
                board.join();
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
                    if (stopped || dealt == contest.games()) {
                        return;
                    }
                    number = ++dealt;
                    game = contest.deal(number, () -> stopped);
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
        reserve = null;
        if (!stopped) {
            failure = cause;
        }
        stopped = true;
    }
}
