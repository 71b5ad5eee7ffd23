package minirenju.guest.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import minirenju.player.Deadline;
import minirenju.player.PlayerFailure;
import minirenju.threads.Daemon;

/** A player's process. Each of its three pipes has a thread, so nothing that it does or fails to do can block ours. */
public final class PlayerProcess {
    private static final Duration TIME_TO_EXIT = Duration.ofMillis(700);

    /** A process that a signal ends has this status plus the signal's number. */
    private static final int SIGNALLED = 128;

    private static final int SIGINT = 2;
    private static final int SIGTERM = 15;
    private static final Duration SIGNAL_DELAY = Duration.ofMillis(250);

    private final String name;
    private final Child child;
    private final Process process;
    private final Pauser pauser;

    /** A PrintStream throws nothing. A child that has stopped reading is found out when its reply does not come. */
    private final PrintStream input;

    private final Inbox output;
    private final Thread errorReader;
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(job -> Daemon.unstarted("child input", job));
    private volatile String lastError = "";

    /** @throws PlayerFailure if it cannot be started */
    public PlayerProcess(String name, Launcher program) {
        this.name = name;
        try {
            this.child = program.start();
        } catch (IOException e) {
            sleep(SIGNAL_DELAY);
            throw new PlayerFailure(name, "could not be started: " + e.getMessage());
        }
        this.process = child.process();
        this.pauser = new Pauser(child);
        this.input = new PrintStream(process.getOutputStream(), true, StandardCharsets.US_ASCII);
        this.output = new Inbox(process.getInputStream());
        this.errorReader = Daemon.start("child errors", this::readErrors);
    }

    /** Ends any pause first. */
    public void send(String text) {
        pauser.resume();
        writer.execute(() -> input.print(text));
    }

    /** Freezes it until it is next sent something, unless that happens within the delay. */
    public void pauseAfter(Duration delay) {
        pauser.pauseAfter(delay);
    }

    /** The last line of its standard error, or nothing. */
    public String lastError() {
        return lastError;
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** Its next line, or nothing if it has gone or is late. */
    public Optional<String> nextLine(Deadline deadline) {
        return output.next(deadline, () -> !process.isAlive());
    }

    /** The failure to report when no reply came after this line: the process has gone, or it is late. */
    public PlayerFailure silenceAfter(String lastLine) {
        return output.hasEnded() || !process.isAlive() ? howItEnded() : PlayerFailure.overran(name, lastLine);
    }

    /** Ctrl-C at a terminal reaches the child too, which is no fault of its own. */
    public boolean wasInterrupted() {
        return !process.isAlive() && process.exitValue() == SIGNALLED + SIGINT;
    }

    /** Sends a last command, and gives the process a moment to exit before it is killed. */
    public void dismiss(String lastCommand) {
        child.closeAfter(() -> {
            send(lastCommand);
            writer.execute(input::close);
            writer.shutdown();
            child.awaitExit(TIME_TO_EXIT);
        });
        output.close();
    }

    public void kill() {
        child.close();
        pauser.resume();
        writer.shutdown();
        output.close();
    }

    public static void sleep(Duration time) {
        try {
            TimeUnit.NANOSECONDS.sleep(time.toNanos());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private PlayerFailure howItEnded() {
        if (!child.awaitExit(TIME_TO_EXIT)) {
            return new PlayerFailure(name, "closed its output");
        }
        if (process.exitValue() > SIGNALLED && process.exitValue() <= SIGNALLED + SIGTERM) {
            // The same signal may be on its way to us, and a match that it stops must not count this as a forfeit.
            sleep(SIGNAL_DELAY);
        }
        if (wasInterrupted()) {
            return new PlayerFailure(name, "was interrupted");
        }
        try {
            errorReader.join(TIME_TO_EXIT.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return new PlayerFailure(name, "exited with status " + process.exitValue() + PlayerFailure.after(lastError));
    }

    private void readErrors() {
        InputStream errors = process.getErrorStream();
        for (String line = Inbox.readLine(errors); !line.isEmpty(); line = Inbox.readLine(errors)) {
            lastError = line;
        }
    }
}
