package minirenju.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import minirenju.text.Output;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/** Starts the program. */
public final class Main {
    public static final int OK = 0;
    public static final int FAILED = 1;
    private static final int BAD_FLAGS = 2;

    private Main() {}

    public static void main(String[] args) {
        PlayCommand quick = args.length == 0 ? null : QuickFlags.read(args);
        int status = run(args, quick);
        // Only a guest or a subcommand can leave a thread that keeps the JVM alive, and newer JVMs are slow to exit.
        if (status != OK || (args.length > 0 && quick == null)) {
            System.exit(status);
        }
    }

    private static int run(String[] args, @Nullable PlayCommand quick) {
        try {
            if (args.length == 0) {
                return new PlayCommand().call();
            }
            if (quick != null) {
                return quick.call();
            }
            // A manager's clock may be running already, so this does not wait for picocli either.
            if (args.length == 1 && args[0].equals(GomocupCommand.NAME)) {
                return new GomocupCommand().call();
            }
            return Flags.execute(args);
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

    /** Standard output as UTF-8. {@code System.out} would swallow a closed pipe. */
    public static Output standardOutput() {
        return new Output(new FileOutputStream(FileDescriptor.out), StandardCharsets.UTF_8);
    }

    /** Says what went wrong in one line on standard error. */
    public static void complain(String reason) {
        System.err.print("minirenju: " + Text.printable(reason) + "\n");
    }

    /** A full disk is worth a message and a closed pipe is not. Only a file has a position, in any language. */
    private static boolean outputIsFile() {
        try (FileOutputStream out = new FileOutputStream(FileDescriptor.out)) {
            return out.getChannel().position() >= 0;
        } catch (IOException e) {
            return false;
        }
    }
}
