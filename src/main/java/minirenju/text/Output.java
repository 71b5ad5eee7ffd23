package minirenju.text;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;

/** Buffered text output that, unlike a {@code PrintStream}, throws when a write fails, as on a closed pipe. */
public final class Output {
    /** The text could not be written, so there is no point in going on. */
    public static final class Failure extends RuntimeException {
        Failure(IOException cause) {
            super(cause.getMessage(), cause);
        }
    }

    private final Writer writer;

    public Output(OutputStream stream, Charset charset) {
        writer = new BufferedWriter(new OutputStreamWriter(stream, charset));
    }

    public void write(String text) {
        try {
            writer.write(text);
        } catch (IOException e) {
            throw new Failure(e);
        }
    }

    public void line(String text) {
        write(text);
        write("\n");
    }

    public void flush() {
        try {
            writer.flush();
        } catch (IOException e) {
            throw new Failure(e);
        }
    }
}
