package minirenju.guest.entry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import minirenju.Homework;
import minirenju.guest.process.BatchRun;
import minirenju.guest.process.Child;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Building and starting an entry, with confinement and without. */
@DisabledOnOs(OS.WINDOWS)
class EntryTest {
    private static final Duration LONG = Duration.ofSeconds(30);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whatIsBuiltIsKeptAndEachStartHasAFreshCopy(boolean confined) throws IOException {
        Entry entry = entry(confined);
        entry.build("echo chatter; cp main.sh game; ln -s game link; rm main.sh", LONG);
        for (String name : List.of("Ada", "Ben")) {
            ByteArrayOutputStream said = new ByteArrayOutputStream();
            InputStream input = new ByteArrayInputStream((name + "\n").getBytes(UTF_8));
            assertThat(BatchRun.of(entry.launcher("./link"), input, said, 100, LONG))
                    .isEqualTo(new BatchRun(BatchRun.Ending.EXITED, 3, "oops\n"));
            assertThat(said).hasToString(name + " game link\n");
        }
        assertThat(folder.resolve("ada/work").toFile().list()).containsExactly("main.sh");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBuildThatFailsOrNeverEndsIsRefusedWithTheReason(boolean confined) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> entry(confined).build("echo In main; echo a.c:3: error: no; echo Stop; false", LONG))
                .withMessageMatching("its build failed with \"a.c:3: error: no\"; run \".*\" in its folder to see why");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> entry(confined).build("sleep 600", Duration.ofMillis(200)))
                .withMessageStartingWith("its build did not end within 0.2 s");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> entry(confined).build("rm main.sh; cd ..; rmdir work", LONG))
                .withMessageStartingWith("its build left its folder missing");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFloodIsCutShortAndNothingIsLeftRunning(boolean confined) throws Exception {
        assumeTrue(OS.LINUX.isCurrentOs());
        String seconds = "600." + System.nanoTime();
        BatchRun run = BatchRun.of(
                entry(confined).launcher("(setsid sleep " + seconds + " &); sleep 0.1; yes"),
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                1000,
                LONG);
        assertThat(run.ending()).isEqualTo(BatchRun.Ending.TOO_MUCH_OUTPUT);
        for (int look = 0;
                ProcessHandle.allProcesses()
                        .anyMatch(process ->
                                process.info().commandLine().orElse("").contains(seconds));
                look++) {
            assertThat(look).isLessThan(500);
            Thread.sleep(20);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"head -c 150M /dev/zero >big", "head -c 150M /dev/zero >/tmp/big"})
    void aBuildCannotFillTheDisk(String command) {
        Entry entry = entry(true);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> entry.build(command, LONG))
                .withMessage("its build filled its disk; it may write up to 100 MB");
    }

    @Test
    void aSandboxOutlivesTheThreadThatAskedForIt() throws Exception {
        Entry entry = entry(true);
        CompletableFuture<Child> started = new CompletableFuture<>();
        Thread asker = new Thread(() -> {
            try {
                Child child = entry.launcher("echo; read line; exit 7").start();
                child.process().getInputStream().read();
                started.complete(child);
            } catch (IOException e) {
                started.completeExceptionally(e);
            }
        });
        asker.start();
        asker.join();
        Thread.sleep(100);
        try (Child child = started.get()) {
            child.process().getOutputStream().close();
            assertThat(child.process().waitFor()).isEqualTo(7);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCommandThatNoEntryCouldRunIsRefused(boolean confined) {
        Confinement confinement = confinement(confined);
        List.of("./game", "cd src && make", "X=1 ./game", "cat x").forEach(confinement::requireProgram);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> confinement.requireProgram("my-game --fast"))
                .withMessage("there is no program \"my-game\" that an entry can reach. For one of its own files, write"
                        + " ./my-game");
    }

    private Entry entry(boolean confined) {
        Homework.write(
                folder, Map.of("ada/work/main.sh", "read name; echo $name $(ls); touch notes; echo oops >&2; exit 3"));
        try (Export export = Export.open(folder)) {
            return Entry.unpack(export.submissions(List.of(), file -> {}).get(0), confinement(confined), "");
        }
    }

    private Confinement confinement(boolean confined) {
        assumeTrue(!confined || Homework.canConfine(), "needs bubblewrap");
        return confined ? Confinement.bubblewrap(folder) : Confinement.trusted();
    }
}
