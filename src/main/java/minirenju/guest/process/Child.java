package minirenju.guest.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import minirenju.threads.Daemon;
import org.jspecify.annotations.Nullable;

/** A process that we started. Closing it kills it and whatever it started, and so does the end of this program. */
public final class Child implements AutoCloseable {
    private static final Duration TIME_TO_DIE = Duration.ofMillis(500);

    /** Linux ends a sandbox when the thread that started it ends, so one lasting thread starts every child. */
    private static final Executor STARTER =
            Executors.newSingleThreadExecutor(job -> Daemon.unstarted("child starter", job));

    private static final Set<Child> RUNNING = new HashSet<>();
    private static boolean exiting;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(Child::closeAll));
        } catch (IllegalStateException alreadyExiting) {
            exiting = true;
        }
    }

    private final Process process;

    /** Null for a sandbox, which leaves no orphans. */
    private final @Nullable OrphanFinder orphanFinder;

    private final Runnable tidy;

    private Child(Process process, @Nullable OrphanFinder orphanFinder, Runnable tidy) {
        this.process = process;
        this.orphanFinder = orphanFinder;
        this.tidy = tidy;
    }

    public static Child start(ProcessBuilder program) throws IOException {
        return start(program, () -> {});
    }

    /** Starts a child that is tidied up after, once it has been closed. */
    public static Child start(ProcessBuilder program, Runnable tidy) throws IOException {
        return start(program, new OrphanFinder(program), tidy);
    }

    private static synchronized Child start(ProcessBuilder program, @Nullable OrphanFinder finder, Runnable tidy)
            throws IOException {
        if (exiting) {
            throw new IOException("the program is exiting");
        }
        try {
            Process process =
                    CompletableFuture.supplyAsync(() -> spawn(program), STARTER).join();
            Child child = new Child(process, finder, tidy);
            RUNNING.add(child);
            return child;
        } catch (CompletionException e) {
            throw e.getCause() instanceof UncheckedIOException failure ? failure.getCause() : new IOException(e);
        }
    }

    /** For a program that only supervises others, which all end when it does. */
    public static Child startSandbox(ProcessBuilder sandbox) throws IOException {
        return start(sandbox, null, () -> {});
    }

    /** Keeps from a child the variables that give options to every JVM, such as a heap that is meant for ours. */
    public static ProcessBuilder withoutJvmOptions(ProcessBuilder program) {
        program.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return program;
    }

    public Process process() {
        return process;
    }

    @Override
    public void close() {
        closeAfter(() -> {});
    }

    /** Closes it after a last chance to exit by itself. */
    void closeAfter(Runnable lastChance) {
        // Once the process is gone, its children are no longer its descendants.
        List<ProcessHandle> descendants =
                process.isAlive() ? process.descendants().toList() : List.of();
        lastChance.run();
        // Unlike the Process, its handle does not try to close a pipe on which another thread is stuck.
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        awaitExit(TIME_TO_DIE);
        if (orphanFinder != null) {
            orphanFinder.orphans().forEach(ProcessHandle::destroyForcibly);
        }
        synchronized (Child.class) {
            RUNNING.remove(this);
        }
        tidy.run();
    }

    /** The processes that run the guest's code. */
    List<ProcessHandle> workers() {
        Stream<ProcessHandle> own = orphanFinder == null ? Stream.empty() : Stream.of(process.toHandle());
        return process.isAlive() ? Stream.concat(own, process.descendants()).toList() : List.of();
    }

    boolean awaitExit(Duration patience) {
        try {
            return process.waitFor(patience.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    static synchronized void closeAll() {
        exiting = true;
        List.copyOf(RUNNING).forEach(Child::close);
    }

    private static Process spawn(ProcessBuilder program) {
        try {
            return program.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
