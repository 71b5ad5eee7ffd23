package minirenju.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import minirenju.player.Deadline;
import org.jspecify.annotations.Nullable;

/** One line on a terminal that is written over as work goes on. Without a terminal it shows nothing. */
final class ProgressLine {
    private static final Duration BETWEEN_UPDATES = Duration.ofMillis(100);

    /** A line that wrapped could not be written over. */
    private static final int MAX_WIDTH = 60;

    private final @Nullable PrintStream terminal;
    private Deadline nextUpdate = Deadline.in(Duration.ZERO);
    private int width;

    private ProgressLine(@Nullable FileDescriptor terminal) {
        this.terminal = terminal == null ? null : new PrintStream(new FileOutputStream(terminal));
    }

    static ProgressLine onOutput() {
        return new ProgressLine(Play.isAtTerminal() ? FileDescriptor.out : null);
    }

    /** For work whose output often goes to a file while a person waits. */
    static ProgressLine onOutputOrErrors() {
        return errorsGoToTerminal() ? new ProgressLine(FileDescriptor.err) : onOutput();
    }

    boolean isDue() {
        return terminal != null && nextUpdate.hasPassed();
    }

    /** Writes over the last text with spaces, which every terminal understands. */
    void show(String text) {
        if (terminal != null) {
            String line = text.substring(0, Math.min(text.length(), MAX_WIDTH));
            terminal.print("\r" + " ".repeat(width + "^C".length()) + "\r" + line);
            terminal.flush();
            width = line.length();
            nextUpdate = Deadline.in(BETWEEN_UPDATES);
        }
    }

    /** Java cannot ask this, but Linux shows it. */
    private static boolean errorsGoToTerminal() {
        try {
            return new File("/proc/self/fd/2").getCanonicalPath().matches("/dev/(pts/|tty).*");
        } catch (IOException e) {
            return false;
        }
    }
}
