package minirenju.player;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A thread for one player's code, so that the program can walk away from a call that does not return. */
public final class Worker implements AutoCloseable {
    private final String player;
    private final ExecutorService thread;

    public Worker(String player, ClassLoader loader) {
        this.player = player;
        this.thread = Executors.newSingleThreadExecutor(job -> {
            Thread daemon = new Thread(job, player);
            daemon.setDaemon(true);
            daemon.setContextClassLoader(loader);
            return daemon;
        });
    }

    /**
     * Runs the job after any earlier one has ended. A job that misses its deadline is interrupted and left to itself.
     *
     * @throws PlayerFailure if the job throws or is late
     */
    public <T> T call(Callable<T> job, Deadline deadline) {
        Future<T> answer = thread.submit(job);
        try {
            do {
                try {
                    return answer.get(deadline.nanosToNextLook(), TimeUnit.NANOSECONDS);
                } catch (TimeoutException notYet) {
                    // Look at the deadline, and wait again.
                }
            } while (!deadline.hasPassed());
        } catch (ExecutionException e) {
            throw PlayerFailure.threw(player, e.getCause() == null ? e : e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        answer.cancel(true);
        throw PlayerFailure.overran(player, "");
    }

    @Override
    public void close() {
        thread.shutdown();
    }
}
