package minirenju.player;

import java.time.Duration;

/** A player that runs in a process of its own: a plug-in or an outside engine. */
public interface Guest extends Player {
    /** How long a plug-in's move may take when no time was set. */
    Duration UNTIMED_LIMIT = Duration.ofSeconds(30);

    /** Freezes its process until it is next asked something, unless that happens within the delay. */
    void pauseAfter(Duration delay);
}
