package minirenju.guest.plugin;

import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import minirenju.player.PlayerFailure;
import minirenju.player.Turn;
import org.jspecify.annotations.Nullable;

/** A turn as a plug-in sees it in its own JVM. A player may report at every node, so only the latest report is kept. */
final class HostedTurn implements Turn {
    private record Report(long nodes, String finding) {}

    private final Random random;
    private final Optional<Duration> timeLimit;
    private volatile boolean stopRequested;
    private volatile @Nullable Report latest;
    private @Nullable Report sent;
    private boolean over;

    HostedTurn(Random random, Optional<Duration> timeLimit) {
        this.random = random;
        this.timeLimit = timeLimit;
    }

    @Override
    public Random random() {
        return random;
    }

    @Override
    public Optional<Duration> timeLimit() {
        return timeLimit;
    }

    @Override
    public boolean stopRequested() {
        return stopRequested;
    }

    @Override
    public void report(long nodes, String finding) {
        latest = new Report(nodes, String.valueOf(finding));
    }

    void requestStop() {
        stopRequested = true;
    }

    synchronized void sendNewReport(Consumer<String> send) {
        Report report = latest;
        if (!over && report != null && !report.equals(sent)) {
            sent = report;
            send.accept(report.nodes() + " " + PlayerFailure.oneLine(report.finding()));
        }
    }

    /** Sends the last report. A thread that the player has left running is asked to stop, and is not heard again. */
    synchronized void end(Consumer<String> send) {
        sendNewReport(send);
        over = true;
        requestStop();
    }
}
