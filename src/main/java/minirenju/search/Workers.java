package minirenju.search;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import minirenju.threads.Daemon;

/** Runs searches side by side. */
public final class Workers {
    private Workers() {}

    /**
     * Runs the job on each item and returns the results in the items' order. Every item gets an equal share of the
     * work, so the results do not depend on the number of threads. Clock time that one item does not use goes to later
     * ones. If a job throws, that is rethrown here once all have ended.
     */
    public static <T, R> List<R> map(List<T> items, Budget budget, BiFunction<T, Budget, R> job) {
        int threads = Math.min(budget.limits().threads(), items.size());
        long workEach = budget.workLeft() / Math.max(1, items.size());
        List<FutureTask<R>> tasks = new ArrayList<>();
        for (T item : items) {
            double timePart = Math.min(1, (double) threads / (items.size() - tasks.size()));
            tasks.add(new FutureTask<>(() -> job.apply(item, budget.forJob(workEach, timePart))));
        }
        // Running a FutureTask that another thread has started does nothing, so every thread can run the whole list.
        Runnable runAll = () -> tasks.forEach(FutureTask::run);
        for (int helper = 1; helper < threads; helper++) {
            Daemon.start("search", runAll);
        }
        runAll.run();
        return resultsOf(tasks);
    }

    /**
     * Runs the job, which spends the budget, with each helper on a thread of its own for as long as the job lasts. The
     * helpers have ended when it returns, and what one throws is thrown here.
     */
    public static <R> R withHelp(Supplier<R> job, List<Consumer<Budget>> helpers, Budget budget) {
        List<Budget> shares = new ArrayList<>();
        List<FutureTask<Budget>> tasks = new ArrayList<>();
        try {
            for (Consumer<Budget> helper : helpers) {
                Budget share = budget.forJob(budget.workLeft(), 1);
                FutureTask<Budget> task = new FutureTask<>(() -> helper.accept(share), share);
                Daemon.start("search", task);
                shares.add(share);
                tasks.add(task);
            }
            return job.get();
        } finally {
            shares.forEach(Budget::cancel);
            resultsOf(tasks);
        }
    }

    /** Waits even when interrupted, since a task left running would still write to its table. */
    private static <R> List<R> resultsOf(List<FutureTask<R>> tasks) {
        List<R> results = new ArrayList<>();
        Throwable failure = null;
        boolean interrupted = false;
        for (int ended = 0; ended < tasks.size(); ) {
            try {
                results.add(tasks.get(ended).get());
                ended++;
            } catch (ExecutionException e) {
                failure = e.getCause();
                ended++;
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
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
