package minirenju.player;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** The moment to give up waiting for a player. Its clock starts when it is made. */
public final class Deadline {
    /** A busy machine can hold up an honest player, so it may overrun by this much in a game. */
    public static final Duration GRACE = Duration.ofSeconds(1);

    /** For loading code and tables, which a move's time does not cover. */
    public static final Duration START_UP = Duration.ofSeconds(10);

    private static final Duration BETWEEN_CHECKS = Duration.ofMillis(20);

    /** So long between two checks means that this process was suspended, as by Ctrl-Z, and the guest with it. */
    private static final Duration SUSPENSION = Duration.ofMillis(500);

    private final boolean skipsSuspension;
    private final BooleanSupplier stop;
    private long lastCheckNanos = System.nanoTime();
    private long endNanos;
    private boolean stopped;

    private Deadline(Duration wait, boolean skipsSuspension, BooleanSupplier stop) {
        this.endNanos = lastCheckNanos + wait.toNanos();
        this.skipsSuspension = skipsSuspension;
        this.stop = stop;
    }

    /** In real time, which goes on while the program is suspended. */
    public static Deadline in(Duration wait) {
        return new Deadline(wait, false, () -> false);
    }

    /** By a clock that stands still while the program is suspended, like those for start-up and for a move. */
    public static Deadline forGuest(Duration wait) {
        return new Deadline(wait, true, () -> false);
    }

    public static Deadline forStartUp() {
        return forGuest(START_UP);
    }

    /** Once {@code stop} says yes it is not asked again, and at most the grace is left. */
    public static Deadline forMove(Duration wait, BooleanSupplier stop) {
        return new Deadline(wait, true, stop);
    }

    Duration timeLeft() {
        return Duration.ofNanos(Math.max(0, endNanos - System.nanoTime()));
    }

    /** How long to wait before asking again whether it {@link #hasPassed}. */
    public long nanosToNextCheck() {
        return Math.min(endNanos - System.nanoTime(), BETWEEN_CHECKS.toNanos());
    }

    public boolean hasPassed() {
        long now = System.nanoTime();
        if (skipsSuspension && now - lastCheckNanos > SUSPENSION.toNanos()) {
            endNanos += now - lastCheckNanos - BETWEEN_CHECKS.toNanos();
        }
        lastCheckNanos = now;
        if (!stopped && stop.getAsBoolean()) {
            stopped = true;
            endNanos = now + Math.min(endNanos - now, GRACE.toNanos());
        }
        return now - endNanos > 0;
    }
}
