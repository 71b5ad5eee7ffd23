package minirenju.cli;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import minirenju.terminal.prompt.ProgressLine;

/** Does one job for each of a class's entries, side by side, and counts them off on a terminal. */
record ShownJobs(int threads, ProgressLine progress) {

    /** The results in order. While it works, the line is such as {@code Preparing 3 of 30}. */
    <A, B> List<B> map(String doing, List<A> inputs, Function<A, B> job) {
        List<B> results = new ArrayList<>();
        Iterator<A> waiting = inputs.iterator();
        try {
            OrderedJobs.<B>run(
                    () -> {
                        A input = waiting.hasNext() ? waiting.next() : null;
                        return input == null ? null : () -> job.apply(input);
                    },
                    threads,
                    results::add,
                    () -> progress.show(
                            doing + " " + Math.min(results.size() + 1, inputs.size()) + " of " + inputs.size()));
        } finally {
            progress.show("");
        }
        return results;
    }
}
