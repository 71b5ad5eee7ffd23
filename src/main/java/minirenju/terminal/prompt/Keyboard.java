package minirenju.terminal.prompt;

import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import minirenju.console.Input;
import minirenju.console.commands.Completions;
import minirenju.terminal.draw.Appearance;
import org.jspecify.annotations.Nullable;

/** The person's end of the terminal. While it is open, Ctrl-C asks work to stop and does not end the program. */
public final class Keyboard implements Input, AutoCloseable {
    private static final int USUAL_WIDTH = 80;

    /** Holds a permit for each Ctrl-C since the last prompt. */
    private final Semaphore interrupts = new Semaphore(0);

    private final LineEditor editor;
    private long lineNumber;

    public Keyboard(InputStream keys, Completions completions, Appearance appearance) {
        editor = new LineEditor(keys, completions, appearance, interrupts::release);
    }

    @Override
    public @Nullable String read(String prompt) {
        String line = editor.read(prompt);
        interrupts.drainPermits();
        lineNumber++;
        return line;
    }

    @Override
    public long lineNumber() {
        return lineNumber;
    }

    public LineEditor editor() {
        return editor;
    }

    boolean isInterrupted() {
        return interrupts.availablePermits() > 0;
    }

    /** Waits for the time to pass or for Ctrl-C, and says whether it was Ctrl-C. */
    public boolean awaitInterrupt(Duration time) {
        try {
            return interrupts.tryAcquire(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    int windowWidth() {
        int width = editor.reader().getTerminal().getSize().getColumns();
        return width > 0 ? width : USUAL_WIDTH;
    }

    /** Leaves the terminal as it was found. */
    @Override
    public void close() {
        editor.close();
    }
}
