package minirenju.guest.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import minirenju.player.Deadline;
import minirenju.threads.Daemon;
import org.apache.commons.io.IOUtils;

/**
 * One run of a program that is given all its input at the start, within limits on its time and its output.
 *
 * @param status its exit status, if it {@link Ending#EXITED}
 * @param errors the start of its standard error
 */
public record BatchRun(Ending ending, int status, String errors) {
    public enum Ending {
        EXITED,
        OUT_OF_TIME,
        TOO_MUCH_OUTPUT
    }

    private static final int MAX_ERROR_BYTES = 64 << 10;
    private static final Duration TIME_TO_DRAIN = Duration.ofSeconds(5);

    /** Runs a program that gets no input, and whose standard output is not wanted. */
    public static BatchRun of(Launcher program, Duration time) throws IOException {
        return of(program, InputStream.nullInputStream(), OutputStream.nullOutputStream(), Long.MAX_VALUE, time);
    }

    /** Runs the program, and copies its standard output. Nothing of it is left running afterwards. */
    public static BatchRun of(Launcher program, InputStream input, OutputStream output, long maxBytes, Duration time)
            throws IOException {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        AtomicBoolean tooMuch = new AtomicBoolean();
        Child child = program.start();
        Process process = child.process();
        Daemon.start("child input", () -> feed(input, process));
        Thread outputReader = Daemon.start(
                "child output", () -> keep(process.getInputStream(), output, maxBytes, () -> tooMuch.set(true)));
        Thread errorReader =
                Daemon.start("child errors", () -> keep(process.getErrorStream(), errors, MAX_ERROR_BYTES, () -> {}));
        Deadline deadline = Deadline.forGuest(time);
        boolean exited = false;
        try (child) {
            while (!exited
                    && !tooMuch.get()
                    && !deadline.hasPassed()
                    && !Thread.currentThread().isInterrupted()) {
                exited = child.awaitExit(Duration.ofNanos(deadline.nanosToNextCheck()));
            }
        }
        try {
            outputReader.join(TIME_TO_DRAIN.toMillis());
            errorReader.join(TIME_TO_DRAIN.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Ending ending = tooMuch.get() ? Ending.TOO_MUCH_OUTPUT : exited ? Ending.EXITED : Ending.OUT_OF_TIME;
        return new BatchRun(ending, exited ? process.exitValue() : -1, errors.toString(StandardCharsets.UTF_8));
    }

    public boolean succeeded() {
        return ending == Ending.EXITED && status == 0;
    }

    private static void feed(InputStream input, Process process) {
        try (OutputStream pipe = process.getOutputStream()) {
            input.transferTo(pipe);
        } catch (IOException stoppedReading) {
            // A program need not read all its input.
        }
    }

    /** Copies so many bytes and drops the rest, so that the program is never held up by a full pipe. */
    private static void keep(InputStream pipe, OutputStream copy, long maxBytes, Runnable onExcess) {
        try (pipe) {
            IOUtils.copyLarge(pipe, copy, 0, maxBytes);
            if (pipe.read() >= 0) {
                onExcess.run();
                pipe.transferTo(OutputStream.nullOutputStream());
            }
        } catch (IOException closed) {
            // The program has been ended, and what it wrote until then is kept.
        }
    }
}
