package minirenju.record;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a draft beside the file and then gives it the file's name, so that nobody ever sees half of it. */
final class WholeFile {
    private WholeFile() {}

    /** Returns false if the name is taken. */
    static boolean create(Path file, byte[] contents) throws IOException {
        requireFileOrNothing(file);
        if (Files.exists(file, NOFOLLOW_LINKS)) {
            return false;
        }
        Path draft = draftBeside(file);
        try {
            write(draft, contents);
            claimName(draft, file);
            return true;
        } catch (FileAlreadyExistsException takenMeanwhile) {
            return false;
        } finally {
            discard(draft);
        }
    }

    /** Like an editor, this writes through a symbolic link, keeps the permissions and respects a read-only file. */
    static void replace(Path name, byte[] contents) throws IOException {
        requireFileOrNothing(name);
        boolean exists = Files.exists(name);
        Path file = exists ? name.toRealPath() : name;
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = draftBeside(file);
        try {
            write(draft, contents);
            if (exists && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            Files.move(draft, file, ATOMIC_MOVE);
        } finally {
            discard(draft);
        }
    }

    /** Refuses a folder, and a device or a pipe, which may have no end. */
    static void requireOrdinary(BasicFileAttributes file) throws RecordException {
        if (!file.isRegularFile()) {
            throw new RecordException(file.isDirectory() ? "it is a folder" : "it is a device or a pipe, not a file");
        }
    }

    private static void requireFileOrNothing(Path file) throws IOException {
        if (Files.exists(file)) {
            requireOrdinary(Files.readAttributes(file, BasicFileAttributes.class));
        }
    }

    private static Path draftBeside(Path file) {
        return file.resolveSibling(
                ".minirenju-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    private static void write(Path draft, byte[] contents) throws IOException {
        try {
            Files.write(draft, contents, CREATE_NEW, SYNC);
        } catch (NoSuchFileException noFolder) {
            throw new RecordException("there is no such folder");
        }
    }

    /** A link fails if the name is taken, in one step. A move looks first, so it is only for disks without links. */
    private static void claimName(Path draft, Path file) throws IOException {
        try {
            Files.createLink(file, draft);
        } catch (UnsupportedOperationException | IOException noLink) {
            Files.move(draft, file);
        }
    }

    private static void discard(Path draft) throws IOException {
        if (Files.exists(draft)) {
            Files.delete(draft);
        }
    }
}
