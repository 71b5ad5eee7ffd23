package minirenju.player;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import minirenju.threads.Daemon;

/** A thread for work in this JVM that may not end in time, so that whoever waits for it can give up. */
public final class AbandonableThread implements AutoCloseable {
    private final String name;
    private final ExecutorService executor;

    public AbandonableThread(String name) {
        this.name = name;
        this.executor = Executors.newSingleThreadExecutor(job -> Daemon.unstarted(name, job));
    }

    /**
     * Runs the job after any earlier one has ended. A job that misses its deadline is interrupted and left to itself.
     *
     * @throws PlayerFailure if the job is late, or with what it threw as the cause
     */
    public <T> T call(Callable<T> job, Deadline deadline) {
        Future<T> answer = executor.submit(job);
        try {
            do {
                try {
                    return answer.get(deadline.nanosToNextCheck(), TimeUnit.NANOSECONDS);
                } catch (TimeoutException notYet) {
                    // Check the deadline, and wait again.
                }
            } while (!deadline.hasPassed());
        } catch (ExecutionException e) {
            throw PlayerFailure.threw(name, e.getCause() == null ? e : e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        answer.cancel(true);
        throw PlayerFailure.overran(name, "");
    }

    @Override
    public void close() {
        executor.shutdown();
    }
}
