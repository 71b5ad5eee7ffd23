package minirenju.guest.plugin;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minirenju.guest.plugin.Wire.Answer;
import minirenju.guest.process.Launcher;
import minirenju.guest.process.PlayerProcess;
import minirenju.player.Deadline;
import minirenju.player.PlayerFailure;

/** The referee's end of one JVM that runs a {@link Host}. A JVM that is late or out of memory is killed. */
final class HostProcess {
    private static final Duration TIME_TO_LAUNCH = Duration.ofMinutes(1);
    private static final Duration TIME_TO_SAY_WHERE = Duration.ofMillis(500);
    private static final int MAX_TRACE_LINES = 200;
    private static final String HEAP_FULL = "Terminating due to java.lang.OutOfMemoryError";
    private static final Pattern ANSWER = Pattern.compile(
            Wire.MARK + Stream.of(Answer.values()).map(Answer::name).collect(Collectors.joining("|", "(", ") ?(.*)")));

    private final String name;
    private final int heapMegabytes;
    private final BiConsumer<PlayerFailure, List<String>> traces;
    private final PlayerProcess process;

    /**
     * Returns once the JVM is ready. No code of the plug-in's has run by then, so a failure is not the plug-in's.
     *
     * @param traces is given each failure of the player's own code, with the lines of its stack trace
     */
    HostProcess(String name, Launcher jvm, int heapMegabytes, BiConsumer<PlayerFailure, List<String>> traces) {
        this.name = name;
        this.heapMegabytes = heapMegabytes;
        this.traces = traces;
        try {
            this.process = new PlayerProcess(name, jvm);
            await(Deadline.forGuest(TIME_TO_LAUNCH), report -> {});
        } catch (PlayerFailure e) {
            throw new PlayerFailure(
                    name,
                    "could not be given a JVM with " + heapMegabytes + " MB of heap: it " + e.whatItDid(),
                    PlayerFailure.Blame.UNKNOWN);
        }
    }

    void send(String request) {
        process.send(request + "\n");
    }

    /** @throws PlayerFailure in place of the answer to the last request */
    String await(Deadline deadline, Consumer<String> reports) {
        List<String> trace = new ArrayList<>();
        for (Optional<String> line = process.nextLine(deadline); line.isPresent(); line = process.nextLine(deadline)) {
            Matcher answer = ANSWER.matcher(line.get());
            if (answer.matches()) {
                String text = answer.group(2);
                switch (Answer.valueOf(answer.group(1))) {
                    case DONE -> {
                        return text;
                    }
                    case REPORT -> reports.accept(text);
                    case THREW -> throw traced(new PlayerFailure(name, text), trace);
                    case ENDED -> throw killed(new PlayerFailure(name, text));
                    default -> addTo(trace, answer);
                }
            } else if (line.get().contains(HEAP_FULL)) {
                throw killed(new PlayerFailure(name, "ran out of its " + heapMegabytes + " MB of memory"));
            }
        }
        PlayerFailure silence = process.silenceAfter("");
        throw killed(silence.blame() == PlayerFailure.Blame.LATENESS ? traced(silence, whereItIs()) : silence);
    }

    void pauseAfter(Duration delay) {
        process.pauseAfter(delay);
    }

    boolean isAlive() {
        return process.isAlive();
    }

    void kill() {
        process.kill();
    }

    private List<String> whereItIs() {
        send("where");
        List<String> trace = new ArrayList<>();
        Deadline deadline = Deadline.forGuest(TIME_TO_SAY_WHERE);
        Stream.generate(() -> process.nextLine(deadline))
                .takeWhile(line -> line.isPresent() && !line.get().equals(Wire.MARK + Answer.PLACED))
                .map(line -> ANSWER.matcher(line.orElseThrow()))
                .filter(answer -> answer.matches() && answer.group(1).equals(Answer.FRAME.name()))
                .forEach(answer -> addTo(trace, answer));
        return trace;
    }

    private static void addTo(List<String> trace, Matcher answer) {
        if (trace.size() < MAX_TRACE_LINES) {
            trace.add((answer.group(1).equals(Answer.CAUSE.name()) ? "Caused by: " : "    at ") + answer.group(2));
        }
    }

    private PlayerFailure traced(PlayerFailure failure, List<String> trace) {
        traces.accept(failure, trace);
        return failure;
    }

    private PlayerFailure killed(PlayerFailure failure) {
        kill();
        return failure;
    }
}
