package minirenju.guest.entry;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import minirenju.record.RecordException;
import minirenju.text.Text;
import org.apache.commons.io.function.IOSupplier;

/** All that one student handed in. It can be read for as long as its {@link Export} is open. */
public final class Submission {
    private final String name;
    private final String id;
    private final IOSupplier<List<HandedFile>> files;

    Submission(String name, String id, IOSupplier<List<HandedFile>> files) {
        this.name = Text.printable(name).strip();
        this.id = Text.printable(id);
        this.files = files;
    }

    /** Safe to print, and no other row of the results has it. */
    public String name() {
        return name;
    }

    /** The course system's id for the student, or empty. */
    public String id() {
        return id;
    }

    Submission named(String newName) {
        return new Submission(newName, id, files);
    }

    List<HandedFile> files() {
        try {
            return files.get();
        } catch (UncheckedIOException e) {
            throw unreadable(Objects.requireNonNull(e.getCause()));
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static IllegalArgumentException unreadable(IOException cause) {
        return new IllegalArgumentException(
                "it cannot be read: " + RecordException.from(cause).getMessage(), cause);
    }
}
