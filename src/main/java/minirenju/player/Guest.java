package minirenju.player;

import java.time.Duration;

/** A player that runs in a process of its own: a plug-in or an outside engine. */
public interface Guest extends Player {

    /** Freezes its process until it is next asked something, unless that happens within the delay. */
    void pauseAfter(Duration delay);
}
