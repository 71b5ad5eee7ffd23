package minirenju.console;

import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import minirenju.player.Turn;

/** A player's turn at the console: the session's chance and time limit, and the display's progress and stop signal. */
record WatchedTurn(Random random, Optional<Duration> timeLimit, Work work) implements Turn {

    WatchedTurn(Session session, Work work) {
        this(session.random(), session.timeLimit(), work);
    }

    @Override
    public boolean stopRequested() {
        return work.stopRequested();
    }

    @Override
    public void report(long nodes, String finding) {
        work.report(nodes, finding);
    }
}
