package minirenju.terminal.screen;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import minirenju.search.Monitor;
import minirenju.search.SearchReport;
import minirenju.terminal.prompt.Keyboard;
import minirenju.terminal.prompt.LiveLine;
import minirenju.terminal.screen.KeyReader.Press;
import minirenju.threads.Daemon;
import org.jspecify.annotations.Nullable;

/**
 * Reads the full screen's keys while the computer thinks. The cursor moves, a click or Enter places nothing, and other
 * keys wait their turn, as they do at the prompt.
 */
final class BusyScreen {
    /** The end of the work is noticed between two waits for a key, so this is what it adds to a reply. */
    private static final long POLL_MILLIS = 15;

    private final AlternateScreen window;
    private final ScreenState state;
    private final Keyboard keyboard;
    private final StringBuilder typedAhead = new StringBuilder();
    private CompletableFuture<Void> reading = CompletableFuture.completedFuture(null);
    private @Nullable LiveLine liveLine;
    private volatile boolean stopRequested;
    private volatile boolean over;

    BusyScreen(AlternateScreen window, ScreenState state, Keyboard keyboard) {
        this.window = window;
        this.state = state;
        this.keyboard = keyboard;
        show("");
    }

    /** From now until {@link #end}, the state belongs to other threads. */
    Monitor start(Function<SearchReport.News, String> wording) {
        reading = CompletableFuture.runAsync(() -> readUntil(() -> over), task -> Daemon.start("keys", task));
        liveLine = new LiveLine(wording, () -> stopRequested, this::show);
        return liveLine;
    }

    /** Lets the time pass, and says whether that was cut short. */
    boolean waitOut(Duration time) {
        long start = System.nanoTime();
        readUntil(() -> stopRequested || System.nanoTime() - start >= time.toNanos());
        end();
        return stopRequested;
    }

    void end() {
        over = true;
        reading.join();
        if (liveLine != null) {
            liveLine.close();
        }
        state.liveLine = null;
        window.retype(typedAhead.toString());
    }

    private void show(String progress) {
        state.liveLine = progress;
        window.paint();
    }

    /** Keys that are already waiting are read too, so that an early Enter places nothing. */
    private void readUntil(BooleanSupplier done) {
        Press press;
        do {
            press = keyboard.awaitInterrupt(Duration.ZERO) ? new Press(Key.INTERRUPT) : window.next(POLL_MILLIS);
            if (press != null) {
                handle(press);
            }
            if (press != null || window.isStale()) {
                window.paint();
            }
        } while ((press != null && !stopRequested) || !done.getAsBoolean());
    }

    private void handle(Press press) {
        Key key = press.key();
        if (key == Key.INTERRUPT || key == Key.HANG_UP) {
            typedAhead.setLength(0);
            stopRequested = true;
        } else if (!typedAhead.isEmpty()
                || state.situation.commandFor(press.text()).isPresent()) {
            typedAhead.append(press.text());
        } else if (!state.moveCursor(key) && key != Key.ENTER && key != Key.SPACE && key != Key.OTHER) {
            // The colon keeps a paste from being taken for keys.
            typedAhead.append(key == Key.TEXT ? ":" : "").append(press.text());
            stopRequested |= key == Key.ESCAPE || key == Key.QUIT;
        }
    }
}
