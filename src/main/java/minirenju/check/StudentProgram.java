package minirenju.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import minirenju.guest.process.BatchRun;
import minirenju.guest.process.Launcher;
import minirenju.text.Decoder;

/** The program that is checked. */
public interface StudentProgram {
    /** Room for a large board in colour after each line of input. */
    int BYTES_PER_LINE = 32 << 10;

    record Run(String output, BatchRun end) {}

    /** Starts it afresh, with all its input. Several threads may call this at once. */
    Run run(String input, Duration limit);

    /**
     * A real program. The first run shows whether it prompts on standard error.
     *
     * @param merged starts it with standard error sent to standard output, for one that does
     */
    static StudentProgram startedBy(Launcher usual, Launcher merged) {
        AtomicReference<Launcher> chosen = new AtomicReference<>();
        return (input, limit) -> {
            Run run = run(Objects.requireNonNullElse(chosen.get(), usual), input, limit);
            Predicate<String> prompts = Transcript.PROMPT_ANYWHERE.asPredicate();
            Launcher fitting = prompts.test(run.end().errors()) && !prompts.test(run.output()) ? merged : usual;
            return chosen.compareAndSet(null, fitting) && fitting == merged ? run(merged, input, limit) : run;
        };
    }

    private static Run run(Launcher launcher, String input, Duration limit) {
        InputStream in = new ByteArrayInputStream(input.getBytes(UTF_8));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            BatchRun end = BatchRun.of(
                    launcher, in, out, BYTES_PER_LINE * input.lines().count(), limit);
            // In another encoding we need not read the words, but different words must stay different.
            String text = out.toString(UTF_8);
            boolean isUtf8 = text.indexOf(Decoder.UNDECODED) < 0 || end.ending() != BatchRun.Ending.EXITED;
            return new Run(isUtf8 ? text : out.toString(ISO_8859_1), end);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }
}
