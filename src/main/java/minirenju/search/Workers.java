package minirenju.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BiFunction;

/**
 * Runs independent searches side by side. Each gets an equal share of the work whoever runs it, so the results do not
 * depend on the number of threads. Time that one leaves goes to those after it.
 */
public final class Workers {
    private Workers() {}

    /** The results in the order of the items. What a job throws is thrown here, once all have ended. */
    public static <T, R> List<R> map(List<T> items, Budget budget, BiFunction<T, Budget, R> job) {
        int threads = Math.min(budget.limits().threads(), items.size());
        long workEach = budget.workLeft() / Math.max(1, items.size());
        List<FutureTask<R>> tasks = new ArrayList<>();
        for (T item : items) {
            double timePart = Math.min(1, (double) threads / (items.size() - tasks.size()));
            tasks.add(new FutureTask<>(() -> job.apply(item, budget.forJob(workEach, timePart))));
        }
        // A task that another thread has started does nothing, so all can go down the same list.
        Runnable runAll = () -> tasks.forEach(FutureTask::run);
        for (int helper = 1; helper < threads; helper++) {
            Thread thread = new Thread(runAll, "search");
            thread.setDaemon(true);
            thread.start();
        }
        runAll.run();
        return resultsOf(tasks);
    }

    private static <R> List<R> resultsOf(List<FutureTask<R>> tasks) {
        List<R> results = new ArrayList<>();
        Throwable failure = null;
        for (FutureTask<R> task : tasks) {
            try {
                results.add(task.get());
            } catch (ExecutionException e) {
                failure = e.getCause();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                failure = e;
            }
        }
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw failure instanceof RuntimeException e ? e : new IllegalStateException(failure);
        }
        return results;
    }
}
