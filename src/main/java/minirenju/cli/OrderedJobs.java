package minirenju.cli;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;
import minirenju.threads.Daemon;
import org.jspecify.annotations.Nullable;

/** Runs a stream of jobs side by side, and hands over their results in order, each as soon as it can. */
final class OrderedJobs {
    /** How many results may wait behind a slow job. The limit keeps memory flat. */
    private static final int MAX_AHEAD = 1024;

    private OrderedJobs() {}

    /**
     * @param jobs gives the next job, or null at the end. It may wait, so it is asked on a thread of its own
     * @param beforeWaiting runs whenever the next result is not ready, and at the end
     */
    static <T> void run(
            Supplier<@Nullable Callable<T>> jobs, int threads, Consumer<T> results, Runnable beforeWaiting) {
        BlockingQueue<Future<@Nullable T>> pending = new ArrayBlockingQueue<>(MAX_AHEAD);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        Thread feeder = Daemon.start("feeder", () -> feed(jobs, pool, pending));
        try {
            while (true) {
                Future<@Nullable T> next = pending.peek();
                if (next == null || !next.isDone()) {
                    beforeWaiting.run();
                }
                T result = pending.take().get();
                if (result == null) {
                    return;
                }
                results.accept(result);
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } finally {
            feeder.interrupt();
            pool.shutdownNow();
            beforeWaiting.run();
        }
    }

    private static <T> void feed(
            Supplier<@Nullable Callable<T>> jobs, ExecutorService pool, BlockingQueue<Future<@Nullable T>> pending) {
        try {
            try {
                for (Callable<T> job = jobs.get(); job != null; job = jobs.get()) {
                    pending.put(pool.submit(job));
                }
                pending.put(CompletableFuture.completedFuture(null));
            } catch (RuntimeException | OutOfMemoryError e) {
                pending.put(CompletableFuture.failedFuture(e));
            }
        } catch (InterruptedException ignored) {
            // Nobody wants the results any more.
        }
    }
}
