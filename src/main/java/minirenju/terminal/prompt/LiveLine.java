package minirenju.terminal.prompt;

import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import minirenju.search.Monitor;
import minirenju.search.SearchReport;
import minirenju.text.Text;
import minirenju.threads.Daemon;

/**
 * Says how long a search has gone on and what it has found, at the prompt or on the full screen. It keeps its own
 * time, so it moves even for a player that never reports.
 */
public final class LiveLine implements Monitor {
    private static final long QUIET_MILLIS = 300;

    private final Function<SearchReport.News, String> wording;
    private final BooleanSupplier stop;
    private final Consumer<String> show;
    private final long startNanos = System.nanoTime();
    private volatile SearchReport progress = new SearchReport(0, new SearchReport.NothingYet());
    private boolean shown;
    private boolean closed;

    /** @param show is given each text from another thread, and an empty one at the end. Quick work gives it none */
    public LiveLine(Function<SearchReport.News, String> wording, BooleanSupplier stop, Consumer<String> show) {
        this.wording = wording;
        this.stop = stop;
        this.show = show;
        Daemon.start("progress", this::tickUntilClosed);
    }

    @Override
    public boolean stopRequested() {
        return stop.getAsBoolean();
    }

    @Override
    public void report(SearchReport latest) {
        progress = latest;
    }

    public synchronized void close() {
        closed = true;
        if (shown) {
            show.accept("");
        }
    }

    private void tickUntilClosed() {
        do {
            LockSupport.parkNanos((shown ? ProgressLine.REDRAW_MILLIS : QUIET_MILLIS) * 1_000_000);
        } while (tick());
    }

    private synchronized boolean tick() {
        if (!closed) {
            shown = true;
            String finding = wording.apply(progress.news());
            show.accept(String.format(Locale.ROOT, "Thinking %.1f s", (System.nanoTime() - startNanos) / 1e9)
                    + (progress.nodes() == 0 ? "" : String.format(Locale.ROOT, ", %,d nodes", progress.nodes()))
                    + (finding.isBlank() ? "" : ": " + Text.printable(finding))
                    + " (Ctrl-C stops)");
        }
        return !closed;
    }
}
