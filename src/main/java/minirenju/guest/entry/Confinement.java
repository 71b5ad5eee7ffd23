package minirenju.guest.entry;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import minirenju.guest.process.BatchRun;
import minirenju.guest.process.Child;
import minirenju.guest.process.TemporaryFolder;
import minirenju.player.Deadline;

/**
 * How a student's code is run. It always works in a private copy of the student's files, and the folder that holds that
 * copy is private too.
 */
public interface Confinement {
    /** Nothing but the private copy: the code has all the user's rights. */
    static Confinement trusted() {
        return new Trusted();
    }

    /**
     * Confinement by bubblewrap. Where that cannot be had, it is refused with a line that says what to do.
     *
     * @param export stays out of sight even if it lies among the system's folders
     */
    static Confinement bubblewrap(Path export) {
        return Bubblewrap.tried(export);
    }

    /**
     * Starts a command in a fresh copy of the files, which is thrown away when the child is closed.
     *
     * @param inside where the command starts, relative to the files
     */
    Child start(Path files, Path inside, List<String> command) throws IOException;

    /** Runs a shell's command line, and keeps what it has made of the files. All that it prints counts as errors. */
    BatchRun build(Path files, Path inside, String command, Duration time) throws IOException;

    /** Refuses a shell's command line that starts with a program which no entry could find. */
    default void requireProgram(String command) {
        String program = command.strip().split("\\s+", 2)[0];
        if (program.isEmpty()) {
            throw new IllegalArgumentException("the command is empty");
        }
        // Any other word may be one of the entry's own files, or syntax that only the shell can judge.
        if (!program.matches("[\\w+.-]+|/[\\w+./-]+")) {
            return;
        }
        List<String> lookUp = List.of("sh", "-c", "command -v \"$1\"", "sh", program);
        try {
            if (!BatchRun.of(() -> start(TemporaryFolder.create(), Path.of(""), lookUp), Deadline.START_UP)
                    .succeeded()) {
                throw new IllegalArgumentException("there is no program \"" + program + "\" that an entry can reach"
                        + (program.startsWith("/") ? "" : ". For one of its own files, write ./" + program));
            }
        } catch (IOException e) {
            throw new IllegalArgumentException("sh cannot be started: " + e.getMessage(), e);
        }
    }
}
