package minirenju.guest.gomocup;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import minirenju.guest.process.Launcher;
import minirenju.guest.process.PlayerProcess;
import minirenju.player.Deadline;
import minirenju.player.PlayerFailure;

/** A running engine: commands go in, and replies are picked out of whatever else it says. */
final class EngineProcess implements AutoCloseable {
    /** Rapfi drops commands that arrive just after it has moved. */
    private static final Duration TIME_TO_SETTLE = Duration.ofMillis(10);

    /** Lines end as Piskvork ends them, which every engine accepts. */
    private static final String LINE_END = "\r\n";

    private final String name;
    private final PlayerProcess process;
    private long settledNanos = System.nanoTime();
    private boolean failed;
    private boolean hasMoved;

    EngineProcess(String name, Launcher launcher) {
        this.name = name;
        this.process = new PlayerProcess(name, launcher);
    }

    void send(List<String> lines) {
        letSettle();
        process.send(String.join(LINE_END, lines) + LINE_END);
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
        for (Optional<String> line = process.nextLine(deadline); line.isPresent(); line = process.nextLine(deadline)) {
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
        failed = true;
        if (!refusal.isEmpty()) {
            throw new PlayerFailure(name, "answered " + quoted(refusal));
        }
        PlayerFailure silence = process.silenceAfter(lastLine);
        throw silence.blame() == PlayerFailure.Blame.LATENESS && lastLine.isEmpty() && !hasMoved ? noReply() : silence;
    }

    /** From now on, silence is taken for slowness and not for a forgotten flush. */
    void noteMove() {
        hasMoved = true;
    }

    void pauseAfter(Duration delay) {
        process.pauseAfter(delay);
    }

    static String quoted(String line) {
        return "\"" + PlayerFailure.oneLine(line) + "\"";
    }

    boolean wasInterrupted() {
        return process.wasInterrupted();
    }

    @Override
    public void close() {
        if (failed) {
            process.kill();
        } else {
            letSettle();
            process.dismiss("END" + LINE_END);
        }
    }

    private PlayerFailure noReply() {
        String error = process.lastError();
        return new PlayerFailure(
                name,
                "gave no reply in time" + (error.isEmpty() ? "" : ", but wrote " + quoted(error) + " to standard error")
                        + "; check that it flushes standard output after each line",
                PlayerFailure.Blame.LATENESS);
    }

    private void letSettle() {
        PlayerProcess.sleep(Duration.ofNanos(settledNanos - System.nanoTime()));
    }
}
