package minirenju.cli;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import minirenju.check.Checker;
import minirenju.check.Report;
import minirenju.check.StudentProgram;
import minirenju.guest.entry.Entry;
import minirenju.guest.entry.Submission;
import minirenju.guest.gomocup.EngineCommand;
import minirenju.guest.process.Child;
import minirenju.terminal.prompt.ProgressLine;
import minirenju.text.Output;
import minirenju.text.table.TableFormat;

/** {@code minirenju check}. */
final class CheckCommand extends Subcommand {
    private final Flag<List<String>> command =
            flags.commandToRun("COMMAND", "Starts your program, such as ./game or java -jar game.jar.");
    private final EntryOptions entries = new EntryOptions(flags, "Starts each entry, such as ./game.");
    private final Flag<TableFormat> format =
            flags.choice("--format FORMAT", TableFormat.TEXT, "For --entries: text (the default), csv, excel or json.");

    private final Output output = Main.standardOutput();

    @Override
    protected int run() {
        boolean wholeClass = entries.given();
        if (wholeClass
                ? entries.runCommand().isEmpty() || !command.get().isEmpty()
                : command.get().isEmpty()) {
            throw new BadFlag("give either the COMMAND that starts one program, or --entries DIR with --run COMMAND");
        }
        if (!wholeClass && format.get() != TableFormat.TEXT) {
            throw new BadFlag("--format needs --entries DIR");
        }
        ProgressLine progress = ContestProgress.onOutputOrErrors();
        int status = wholeClass ? checkClass(progress) : checkOne(progress);
        output.flush();
        return status;
    }

    private int checkOne(ProgressLine progress) {
        String typed = String.join(" ", command.get());
        // The whole command may have been quoted as one word.
        List<String> words = new ArrayList<>(command.get());
        String first = words.remove(0);
        words.addAll(0, BadFlag.unless("the command", typed, () -> EngineCommand.parse(first)));
        StudentProgram program = StudentProgram.startedBy(
                () -> Child.start(new ProcessBuilder(words)),
                () -> Child.start(new ProcessBuilder(words).redirectErrorStream(true)));
        Report report;
        try {
            progress.show("Starting it");
            report = new Report(
                    "",
                    "",
                    Checker.check(
                            program,
                            check -> progress.show("Checking " + check + ", " + (Checker.NAMES.indexOf(check) + 1)
                                    + " of " + Checker.NAMES.size())));
        } catch (UncheckedIOException e) {
            throw new BadFlag("the command", typed, String.valueOf(e.getMessage()));
        } finally {
            progress.show("");
        }
        report.lines().forEach(output::line);
        return report.anyFailed() ? Main.FAILED : Main.OK;
    }

    /** One program's scripts already run side by side, so the students are checked one at a time. */
    private int checkClass(ProgressLine progress) {
        List<Supplier<Report>> built = entries.prepareEach(
                List.of(),
                new ShownJobs(Main.CORES, progress),
                this::build,
                (student, reason) -> () -> Report.notRun(student.name(), student.id(), reason));
        output.write(Report.ofClass(new ShownJobs(1, progress).map("Checking", built, Supplier::get), format.get()));
        return Main.OK;
    }

    private Supplier<Report> build(Submission student, Entry entry) {
        entries.build(entry);
        String run = entries.runCommand().orElseThrow();
        StudentProgram program = StudentProgram.startedBy(entry.launcher(run), entry.launcher("exec 2>&1; " + run));
        return () -> new Report(student.name(), student.id(), Checker.check(program, check -> {}));
    }
}
