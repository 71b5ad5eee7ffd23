package minirenju.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import minirenju.text.Output;
import minirenju.text.Text;

/** Starts the program. */
public final class Main {
    public static final int OK = 0;
    public static final int FAILED = 1;
    static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int BAD_FLAGS = 2;

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(List.of(args)));
    }

    private static int run(List<String> words) {
        try {
            boolean mayBeSubcommand = !words.isEmpty() && !words.get(0).startsWith("-");
            Subcommands.Row row =
                    mayBeSubcommand ? Subcommands.named(words.get(0)).orElse(null) : null;
            Subcommand command = row == null ? new PlayCommand() : row.create().get();
            List<String> flags = Flags.beforeDoubleDash(words);
            if (!Collections.disjoint(flags, List.of("--help", "-h", "-hV", "-Vh"))) {
                return print(row == null ? Usage.ofProgram(command.flags) : Usage.of(row, command.flags));
            }
            if (!Collections.disjoint(flags, List.of("--version", "-V"))) {
                return print("miniRenju " + version() + "\n");
            }
            if (row != null) {
                command.flags.parse(words.subList(1, words.size()));
            } else if (!words.isEmpty()) {
                parseGameFlags(command.flags, words);
            }
            return command.run();
        } catch (BadFlag e) {
            complain(String.valueOf(e.getMessage()));
            return BAD_FLAGS;
        } catch (Output.Failure e) {
            if (outputIsFile()) {
                complain("cannot write the output: " + e.getMessage());
            }
            return FAILED;
        } catch (UncheckedIOException e) {
            complain(String.valueOf(e.getMessage()));
            return FAILED;
        }
    }

    private static void parseGameFlags(Flags flags, List<String> words) {
        try {
            flags.parse(words);
        } catch (BadFlag e) {
            throw words.stream()
                    .filter(word -> Subcommands.named(word).isPresent())
                    .map(subcommand -> new BadFlag("flags go after \"" + subcommand + "\""))
                    .findFirst()
                    .orElse(e);
        }
    }

    private static int print(String text) {
        Output output = standardOutput();
        output.write(text);
        output.flush();
        return OK;
    }

    /** The version that the build wrote into the jar. */
    static String version() {
        return String.valueOf(Main.class.getPackage().getImplementationVersion());
    }

    /** Standard output as UTF-8. {@code System.out} would swallow a closed pipe. */
    public static Output standardOutput() {
        return new Output(new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8);
    }

    /** Says what went wrong in one line on standard error. */
    public static void complain(String reason) {
        System.err.print("minirenju: " + Text.printable(reason) + "\n");
    }

    /**
     * A full disk is worth a message and a closed pipe is not. The error's text depends on the system's language, so we
     * tell them apart by asking for the position, which only a file has.
     */
    private static boolean outputIsFile() {
        try (FileOutputStream out = new FileOutputStream(FileDescriptor.out)) {
            return out.getChannel().position() >= 0;
        } catch (IOException e) {
            return false;
        }
    }
}
