package minirenju.cli;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import minirenju.guest.entry.Confinement;
import minirenju.guest.entry.Entry;
import minirenju.guest.entry.Export;
import minirenju.guest.entry.Submission;
import minirenju.text.Text;

/** The flags that bring in a class's work, whatever the assignment. */
final class EntryOptions {
    private final Flag<Optional<String>> entries;
    private final Flag<Optional<String>> build;
    private final Flag<Optional<String>> run;
    private final Flag<Boolean> trust;

    EntryOptions(Flags flags, String runHelp) {
        entries = flags.optional(
                "--entries DIR", text -> text, "A class's work: a folder or a zip, such as a course system's export.");
        build = flags.optional("--build COMMAND", text -> text, "Is run once by sh in each entry's folder.");
        run = flags.optional("--run COMMAND", text -> text, runHelp);
        trust = flags.toggle("--trust", "Runs entries without confinement, with all your rights.");
    }

    /** Whether there are entries. A command for them is refused without them. */
    boolean given() {
        if (entries.get().isEmpty() && (build.get().isPresent() || run.get().isPresent())) {
            throw new BadFlag((build.get().isPresent() ? "--build" : "--run") + " needs --entries DIR");
        }
        return entries.get().isPresent();
    }

    Optional<String> runCommand() {
        return run.get();
    }

    /** Runs the command of {@code --build}, if there is one. A build that fails is refused with the reason. */
    void build(Entry entry) {
        build.get().ifPresent(command -> entry.build(command, Entry.TIME_TO_BUILD));
    }

    /**
     * Unpacks each student's work, and makes something of it. No entry runs unless the flags and the confinement work.
     *
     * @param takenNames those of any other rows in the results
     * @param prepare may refuse an entry with an {@link IllegalArgumentException}
     * @param refused is given the reason, if an entry cannot be unpacked or is refused
     */
    <T> List<T> prepareEach(
            Collection<String> takenNames,
            ShownJobs jobs,
            BiFunction<Submission, Entry, T> prepare,
            BiFunction<Submission, String, T> refused) {
        String path = entries.get().orElseThrow();
        try (Export export = BadFlag.unless("--entries", path, () -> Export.open(Path.of(path)))) {
            Confinement confinement = confinement(path);
            List<Submission> submissions = BadFlag.unless(
                    "--entries",
                    path,
                    () -> export.submissions(
                            takenNames, file -> Main.complain("skipped " + file + ", which is not a program")));
            String commands = build.get().orElse("") + "\n" + run.get().orElse("");
            return jobs.map("Preparing", submissions, submission -> {
                try {
                    return prepare.apply(submission, Entry.unpack(submission, confinement, commands));
                } catch (IllegalArgumentException e) {
                    return refused.apply(submission, Text.printable(String.valueOf(e.getMessage())));
                }
            });
        }
    }

    private Confinement confinement(String path) {
        Confinement confinement = trust.get()
                ? Confinement.trusted()
                : BadFlag.unless("--entries", path, () -> Confinement.bubblewrap(Path.of(path)));
        build.get().ifPresent(command -> requireProgram("--build", command, confinement));
        run.get().ifPresent(command -> requireProgram("--run", command, confinement));
        return confinement;
    }

    private static void requireProgram(String flag, String command, Confinement confinement) {
        try {
            confinement.requireProgram(command);
        } catch (IllegalArgumentException e) {
            throw new BadFlag(flag, command, String.valueOf(e.getMessage()));
        }
    }
}
