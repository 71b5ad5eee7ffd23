package minirenju.player;

import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;

/** A turn that nobody is watching. */
public record QuietTurn(Random random, Optional<Duration> timeLimit, BooleanSupplier stop) implements Turn {

    @Override
    public boolean stopRequested() {
        return stop.getAsBoolean();
    }

    @Override
    public void report(long nodes, String finding) {}
}
