package minirenju.search;

import java.time.Duration;
import java.util.Optional;

/**
 * How far a search may go. It stops at whichever limit comes first.
 *
 * @param time by the clock
 * @param work what the search would take on one core of a typical machine. It is counted in nodes, so the answer is
 *     the same on every machine and with any number of threads
 * @param depth in plies, for the engine
 */
public record Limits(Duration time, Duration work, int depth, int threads) {
    /** Longer than any time that can be asked for, and still safe to add to a clock in nanoseconds. */
    public static final Duration FOR_EVER = Duration.ofSeconds(2_000_000_000);

    public static Limits ofWork(Duration work) {
        return new Limits(FOR_EVER, work, Integer.MAX_VALUE, 1);
    }

    /** The time if there is one, and otherwise the work. */
    public static Limits of(Optional<Duration> time, Duration work) {
        return time.isPresent() ? new Limits(time.get(), FOR_EVER, Integer.MAX_VALUE, 1) : ofWork(work);
    }

    public Limits withThreads(int count) {
        return new Limits(time, work, depth, count);
    }

    public boolean isTimed() {
        return time.compareTo(FOR_EVER) < 0;
    }
}
