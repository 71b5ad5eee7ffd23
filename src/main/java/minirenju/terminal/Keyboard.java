package minirenju.terminal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import minirenju.console.Completions;
import minirenju.console.Input;
import org.jspecify.annotations.Nullable;

/** The person's end of the terminal. The line editor is slow to load, so it waits until the first screen is up. */
public final class Keyboard implements Input, AutoCloseable {
    private static final int USUAL_WIDTH = 80;

    private final Completions completions;
    private final Look look;

    /** Holds a permit for each Ctrl-C since the last prompt. */
    private final Semaphore interrupts = new Semaphore(0);

    private @Nullable LineEditor editor;
    private long lineNumber;

    public Keyboard(Completions completions, Look look) {
        this.completions = completions;
        this.look = look;
    }

    @Override
    public @Nullable String read(String prompt) {
        String line = editor().read(prompt);
        interrupts.drainPermits();
        lineNumber++;
        return line;
    }

    @Override
    public long lineNumber() {
        return lineNumber;
    }

    /** From now on Ctrl-C is a request to stop, and does not end the program. */
    void listen() {
        editor();
    }

    boolean isInterrupted() {
        return interrupts.availablePermits() > 0;
    }

    /** Waits for the time to pass or for Ctrl-C, and says whether it was Ctrl-C. */
    boolean awaitInterrupt(Duration time) {
        listen();
        try {
            return interrupts.tryAcquire(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }

    int windowWidth() {
        int width = editor == null ? widthFromStty() : editor.windowWidth();
        return width > 0 ? width : USUAL_WIDTH;
    }

    /** Leaves the terminal as it was found. */
    @Override
    public void close() {
        if (editor != null) {
            editor.close();
        }
    }

    private LineEditor editor() {
        if (editor == null) {
            editor = new LineEditor(completions, look, interrupts::release);
        }
        return editor;
    }

    /** Gives 0 where there is no {@code stty}. */
    private static int widthFromStty() {
        try {
            Process stty = new ProcessBuilder(List.of("stty", "size"))
                    .redirectInput(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String size = new String(stty.getInputStream().readAllBytes(), StandardCharsets.US_ASCII).strip();
            return Integer.parseInt(size.substring(size.indexOf(' ') + 1));
        } catch (IOException | NumberFormatException e) {
            return 0;
        }
    }
}
