package minirenju.gomocup;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import minirenju.player.Deadline;
import minirenju.player.PlayerFailure;

/** A running engine. Each of its three pipes has a thread, so nothing that it does or fails to do can block ours. */
final class EngineProcess implements AutoCloseable {
    private static final Duration TIME_TO_LEAVE = Duration.ofMillis(700);

    /** Rapfi drops commands that arrive just after it has moved. */
    private static final Duration TIME_TO_SETTLE = Duration.ofMillis(10);

    /** A process that a signal ends has this status plus the signal's number. */
    private static final int SIGNALLED = 128;

    private static final int SIGINT = 2;
    private static final Duration SIGNAL_DELAY = Duration.ofMillis(250);

    private final String name;
    private final Process process;
    private final Inbox output;
    private final Thread errorReader = daemon(this::readErrors);
    private final ExecutorService writer = Executors.newSingleThreadExecutor(EngineProcess::daemon);
    private volatile String lastError = "";
    private long settledNanos = System.nanoTime();
    private boolean failed;

    EngineProcess(String name, List<String> command) {
        this.name = name;
        try {
            this.process = Children.start(command);
        } catch (IOException e) {
            throw new PlayerFailure(name, "could not be started: " + e.getMessage());
        }
        this.output = new Inbox(process.getInputStream());
        errorReader.start();
    }

    /** Lines end as Piskvork ends them, which every engine accepts. */
    void send(List<String> lines) {
        byte[] bytes = (String.join("\r\n", lines) + "\r\n").getBytes(StandardCharsets.US_ASCII);
        pause(Duration.ofNanos(settledNanos - System.nanoTime()));
        writer.execute(() -> write(bytes));
    }

    /**
     * Waits for the first line that reads as a reply, past any banners and messages. An {@code ERROR} may be about an
     * {@code INFO}, with the reply still to come, so it counts only if none does.
     *
     * @throws PlayerFailure if the engine refuses, exits or is late
     */
    <T> T await(Function<String, Optional<T>> reader, Deadline deadline) {
        String lastLine = "";
        String refusal = "";
        for (Optional<String> line = output.next(deadline); line.isPresent(); line = output.next(deadline)) {
            lastLine = line.get();
            Optional<T> reply = reader.apply(lastLine);
            if (reply.isPresent()) {
                settledNanos = System.nanoTime() + TIME_TO_SETTLE.toNanos();
                return reply.get();
            }
            if (Protocol.Line.of(lastLine).word().equals("ERROR")) {
                refusal = lastLine;
            }
        }
        if (!refusal.isEmpty()) {
            throw failure("answered", refusal);
        }
        throw output.hasEnded()
                ? departure()
                : failure("ran out of time" + (lastLine.isEmpty() ? "" : " after"), lastLine);
    }

    /** Ctrl-C at a terminal reaches the engine too, which is no fault of its own. */
    boolean wasInterrupted() {
        return !process.isAlive() && process.exitValue() == SIGNALLED + SIGINT;
    }

    @Override
    public void close() {
        Children.end(process, this::sayGoodbye, failed ? Duration.ZERO : TIME_TO_LEAVE);
        output.close();
    }

    private void sayGoodbye() {
        send(List.of("END"));
        writer.execute(this::closeInput);
        writer.shutdown();
    }

    private PlayerFailure departure() {
        if (!Children.awaitExit(process, TIME_TO_LEAVE)) {
            return failure("closed its output", "");
        }
        if (process.exitValue() > SIGNALLED) {
            // The same signal may be on its way to us, and a match that it stops must not count this as a forfeit.
            pause(SIGNAL_DELAY);
        }
        if (wasInterrupted()) {
            return failure("was interrupted", "");
        }
        try {
            errorReader.join(TIME_TO_LEAVE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return failure("exited with status " + process.exitValue() + (lastError.isEmpty() ? "" : " after"), lastError);
    }

    private PlayerFailure failure(String whatItDid, String quotation) {
        failed = true;
        return new PlayerFailure(name, quotation.isEmpty() ? whatItDid : whatItDid + " \"" + quotation + "\"");
    }

    private void readErrors() {
        InputStream errors = process.getErrorStream();
        for (String line = Inbox.readLine(errors); !line.isEmpty(); line = Inbox.readLine(errors)) {
            lastError = line;
        }
    }

    private void write(byte[] bytes) {
        OutputStream input = process.getOutputStream();
        try {
            input.write(bytes);
            input.flush();
        } catch (IOException ignored) {
            // An engine that has stopped reading is found out when its reply does not come.
        }
    }

    private void closeInput() {
        try {
            process.getOutputStream().close();
        } catch (IOException ignored) {
            // It has gone already.
        }
    }

    private static void pause(Duration time) {
        try {
            TimeUnit.NANOSECONDS.sleep(time.toNanos());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static Thread daemon(Runnable job) {
        Thread thread = new Thread(job, "engine pipe");
        thread.setDaemon(true);
        return thread;
    }
}
