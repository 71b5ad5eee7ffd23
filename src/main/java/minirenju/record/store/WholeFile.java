package minirenju.record.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.SYNC;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import minirenju.record.RecordException;

/** Writes a temporary file, syncs it to the disk and gives it the file's name, so that nobody ever sees half of it. */
public final class WholeFile {
    private static final int MAX_LINKS = 40;

    private WholeFile() {}

    /** Returns false if the name is taken. */
    public static boolean create(Path file, byte[] contents) throws RecordException {
        RecordException.refuseSpecialFile(file);
        if (Files.exists(file, NOFOLLOW_LINKS)) {
            return false;
        }
        try (Draft draft = Draft.beside(file)) {
            draft.write(contents);
            claimName(draft.path(), file);
            return true;
        } catch (FileAlreadyExistsException takenMeanwhile) {
            return false;
        } catch (IOException failure) {
            throw RecordException.from(failure);
        }
    }

    /** Like an editor, this writes through a symbolic link, keeps the permissions and respects a read-only file. */
    public static void replace(Path file, byte[] contents) throws RecordException {
        try {
            writeOver(file, contents);
        } catch (IOException failure) {
            throw RecordException.from(failure);
        }
    }

    /** The same for a file that is there, and returns its copy: the first free name from {@code FILE.1.bak} on. */
    public static Path replaceKeepingCopy(Path file, byte[] contents) throws IOException {
        Path copy = copyBeside(file);
        try {
            writeOver(file, contents);
        } catch (IOException failure) {
            Files.delete(copy);
            throw failure;
        }
        return copy;
    }

    private static Path copyBeside(Path file) throws IOException {
        for (int number = 1; ; number++) {
            try {
                return Files.copy(
                        file, file.resolveSibling(file.getFileName() + "." + number + ".bak"), COPY_ATTRIBUTES);
            } catch (FileAlreadyExistsException taken) {
                // That one is an earlier copy, which must stay too.
            }
        }
    }

    private static void writeOver(Path name, byte[] contents) throws IOException {
        RecordException.refuseSpecialFile(name);
        boolean exists = Files.exists(name);
        Path file = endOfLinks(name);
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        try (Draft draft = Draft.beside(file)) {
            draft.write(contents);
            if (exists && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft.path(), Files.getPosixFilePermissions(file));
            }
            Files.move(draft.path(), file, ATOMIC_MOVE);
        }
    }

    /** Unlike {@code toRealPath}, this follows a link to a file that is not there yet. */
    private static Path endOfLinks(Path name) throws IOException {
        Path file = name;
        for (int links = 0; Files.isSymbolicLink(file); links++) {
            if (links == MAX_LINKS) {
                throw new RecordException("its links go round in a circle");
            }
            file = file.resolveSibling(Files.readSymbolicLink(file));
        }
        return file;
    }

    /** An atomic move would replace a file that has just appeared, but a link fails. Some disks have no links. */
    private static void claimName(Path draft, Path file) throws IOException {
        try {
            Files.createLink(file, draft);
        } catch (UnsupportedOperationException | IOException noLink) {
            Files.move(draft, file);
        }
    }

    /** A temporary file, which is gone once it is closed. */
    private record Draft(Path path) implements AutoCloseable {
        static Draft beside(Path file) {
            String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
            return new Draft(file.resolveSibling(".minirenju-" + unique + ".tmp"));
        }

        void write(byte[] contents) throws IOException {
            try {
                Files.write(path, contents, CREATE_NEW, SYNC);
            } catch (NoSuchFileException noFolder) {
                throw new RecordException("there is no such folder");
            }
        }

        @Override
        public void close() throws IOException {
            if (Files.exists(path)) {
                Files.delete(path);
            }
        }
    }
}
