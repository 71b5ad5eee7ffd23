package minirenju.record.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import minirenju.record.RecordException;
import minirenju.text.Decoder;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a person's {@link Progress} in the state folder. A change reads the file, and writes it whole, under a lock, so
 * two windows both count. A change that cannot be written waits in memory, and is tried again at each later use, so it
 * must be a pure function. Without a folder the progress is only in memory.
 */
public final class ProgressStore {
    private static final String FILE = "progress.txt";
    private static final String LOCK = "progress.lock";

    /** More than the longest mistakes and a ladder for every board take. A larger file counts as damaged. */
    private static final int MOST_BYTES = 2 << 20;

    private final @Nullable Path folder;
    private final List<UnaryOperator<Progress>> unsaved = new ArrayList<>();
    private Progress stored = Progress.NONE;
    private boolean hasReportedFailure;
    private @Nullable String notice;

    public ProgressStore(@Nullable Path folder) {
        this.folder = folder;
    }

    public Progress read() {
        return update(UnaryOperator.identity());
    }

    /** Changes the progress as it now stands in the file, and returns the result. */
    public Progress update(UnaryOperator<Progress> change) {
        if (folder == null) {
            stored = change.apply(stored);
            return stored;
        }
        Path file = folder.resolve(FILE);
        try (FileChannel lock = openLock(folder)) {
            lock.lock();
            stored = load(file);
            Progress changed = change.apply(withUnsavedChanges());
            if (!changed.equals(stored)) {
                WholeFile.replace(file, ProgressFormat.write(changed));
            }
            stored = changed;
            unsaved.clear();
            hasReportedFailure = false;
            return changed;
        } catch (IOException failure) {
            return changeInMemory(change, file, failure);
        }
    }

    private Progress changeInMemory(UnaryOperator<Progress> change, Path file, IOException failure) {
        boolean isReadable = true;
        try {
            // A file is replaced in one step, so reading it needs no lock.
            stored = Files.exists(file) ? ProgressFormat.read(readText(file)) : stored;
        } catch (IOException | IllegalArgumentException unreadable) {
            isReadable = false;
        }
        Progress before = withUnsavedChanges();
        Progress changed = change.apply(before);
        if (!changed.equals(before)) {
            unsaved.add(change);
        }
        if (!hasReportedFailure && !(isReadable && unsaved.isEmpty())) {
            hasReportedFailure = true;
            notice = "Your progress will not be kept in " + name(file) + ": "
                    + RecordException.from(failure).getMessage() + ".";
        }
        return changed;
    }

    private Progress withUnsavedChanges() {
        Progress progress = stored;
        for (UnaryOperator<Progress> change : unsaved) {
            progress = change.apply(progress);
        }
        return progress;
    }

    /** Starts afresh, and returns the old file's new name if there was one. A failure changes nothing. */
    public Optional<Path> reset() throws RecordException {
        Optional<Path> backup = Optional.empty();
        if (folder != null && Files.exists(folder.resolve(FILE))) {
            try (FileChannel lock = openLock(folder)) {
                lock.lock();
                readText(folder.resolve(FILE)); // Refuses a later release's file.
                backup = Optional.of(setAside(folder.resolve(FILE)));
            } catch (IOException failure) {
                throw RecordException.from(failure);
            }
        }
        unsaved.clear();
        stored = Progress.NONE;
        return backup;
    }

    /** A sentence about the file that the user has not yet been told. */
    public Optional<String> takeNotice() {
        Optional<String> taken = Optional.ofNullable(notice);
        notice = null;
        return taken;
    }

    private Progress load(Path file) throws IOException {
        try {
            return Files.exists(file) ? ProgressFormat.read(readText(file)) : Progress.NONE;
        } catch (IllegalArgumentException damaged) {
            notice = "Your progress starts afresh: its file was damaged, and is now " + name(setAside(file)) + ".";
            return Progress.NONE;
        }
    }

    private static String readText(Path file) throws IOException {
        RecordException.refuseSpecialFile(file);
        StringWriter text = new StringWriter();
        try (InputStream bytes = Files.newInputStream(file)) {
            Decoder.open(new ByteArrayInputStream(bytes.readNBytes(MOST_BYTES))).transferTo(text);
        }
        if (ProgressFormat.isOfALaterVersion(text.toString())) {
            throw new RecordException("it was written by a later release");
        }
        return text.toString();
    }

    /** Returns the copy that keeps what was in the file. */
    private static Path setAside(Path file) throws IOException {
        return WholeFile.replaceKeepingCopy(file, ProgressFormat.write(Progress.NONE));
    }

    /** A file of its own, because the progress is replaced by another file at each change. Closing it unlocks it. */
    private static FileChannel openLock(Path folder) throws IOException {
        StateFolder.create(folder);
        return FileChannel.open(folder.resolve(LOCK), CREATE, READ, WRITE);
    }

    private static String name(Path file) {
        return Text.printable(file.toString());
    }
}
