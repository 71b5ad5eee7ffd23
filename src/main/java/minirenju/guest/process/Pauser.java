package minirenju.guest.process;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import minirenju.threads.Daemon;
import org.jspecify.annotations.Nullable;

/** Freezes a child and all that it has started, so that it uses no core while it is not its turn. */
final class Pauser {
    /**
     * Java cannot send these signals. The pause lasts until the shell's input is closed, so nothing stays frozen even
     * if this program is killed.
     */
    private static final String PAUSE = "trap '' HUP INT TERM; kill -STOP \"$@\"; read -r line; kill -CONT \"$@\"";

    private static final ScheduledThreadPoolExecutor TIMER =
            new ScheduledThreadPoolExecutor(1, job -> Daemon.unstarted("pauser", job));

    static {
        TIMER.setRemoveOnCancelPolicy(true);
    }

    private final Child child;
    private @Nullable Future<?> planned;
    private @Nullable Process shell;

    Pauser(Child child) {
        this.child = child;
    }

    /** A pause costs a few milliseconds, which the delay saves when the next turn comes at once. */
    synchronized void pauseAfter(Duration delay) {
        if (planned == null) {
            planned = TIMER.schedule(this::pause, delay.toNanos(), TimeUnit.NANOSECONDS);
        }
    }

    /** Returns once the child can run. */
    synchronized void resume() {
        if (planned != null) {
            planned.cancel(false);
            planned = null;
        }
        if (shell != null) {
            try {
                shell.getOutputStream().close();
                shell.waitFor();
            } catch (IOException shellHasGone) {
                // Then there is nobody left to ask.
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            shell = null;
        }
    }

    private synchronized void pause() {
        if (planned == null || shell != null) {
            return;
        }
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", PAUSE, "sh"));
        child.workers().forEach(worker -> command.add(Long.toString(worker.pid())));
        try {
            shell = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException noShell) {
            // Windows has neither the shell nor the signals, so there the child runs on.
        }
    }
}
