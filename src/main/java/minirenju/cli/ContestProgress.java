package minirenju.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import minirenju.terminal.prompt.ProgressLine;
import minirenju.text.Output;

/** Where a match or a tournament shows its progress: on a terminal, or nowhere. */
final class ContestProgress {
    /** Narrow enough for any usual window, so we need not ask the terminal for its size. */
    private static final int WIDTH = 60;

    private ContestProgress() {}

    static ProgressLine onOutput() {
        return on(Play.isAtTerminal() ? new FileOutputStream(FileDescriptor.out) : OutputStream.nullOutputStream());
    }

    /** For work whose output often goes to a file while a person waits. */
    static ProgressLine onOutputOrErrors() {
        return errorsGoToTerminal() ? on(new FileOutputStream(FileDescriptor.err)) : onOutput();
    }

    private static ProgressLine on(OutputStream stream) {
        return new ProgressLine(new Output(stream, Charset.defaultCharset()), WIDTH, "");
    }

    /** Java has no call for this, so we look at where Linux says that standard error leads. */
    private static boolean errorsGoToTerminal() {
        try {
            return new File("/proc/self/fd/2").getCanonicalPath().matches("/dev/(pts/|tty).*");
        } catch (IOException e) {
            return false;
        }
    }
}
