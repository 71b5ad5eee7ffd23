package minirenju.console;

import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import minirenju.player.Seeds;
import org.jspecify.annotations.Nullable;

/** What the computer may use when it thinks: time, cores and random numbers. */
public final class Thinking {
    private final long seed;
    private final int threads;
    private Optional<Duration> timeLimit;
    private @Nullable Random random;
    private int deals;

    public Thinking(long seed, Optional<Duration> timeLimit, int threads) {
        this.seed = seed;
        this.timeLimit = timeLimit;
        this.threads = threads;
    }

    public int threads() {
        return threads;
    }

    /** The time for each move, if one was given. */
    public Optional<Duration> timeLimit() {
        return timeLimit;
    }

    public void setTimeLimit(Optional<Duration> limit) {
        timeLimit = limit;
    }

    /** The one generator that all players draw from. */
    public Random random() {
        if (random == null) {
            random = Seeds.generator(seed);
        }
        return random;
    }

    /**
     * The generator that picks the next opening or puzzle. It gives the same numbers until {@link #advanceDeal} is
     * called, so a command that is refused after using it has changed nothing.
     */
    public Random nextDeal() {
        return Seeds.generator(Seeds.generator(seed).nextLong() + deals);
    }

    public void advanceDeal() {
        deals++;
    }
}
