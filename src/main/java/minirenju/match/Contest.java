package minirenju.match;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A match or a tournament, as its {@link Scheduler} sees it: games numbered from 1, and a score. */
public interface Contest {
    /** A game that has been played, and the step that adds it to the score. */
    record Result(PlayedGame game, Runnable count) {}

    int games();

    /** Called for one game at a time, in order. What it returns plays that game, on any thread. */
    Supplier<Result> schedule(int number, BooleanSupplier stop);

    /** The score so far, in a few characters. */
    String brief();
}
