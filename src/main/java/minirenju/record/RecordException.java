package minirenju.record;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;

/**
 * Why a game file was not written or read. The message is a clause fit to follow the file's name, such as
 * {@code it is a folder}.
 */
public final class RecordException extends IOException {
    public static final String NO_FORMAT = "it is not SGF, PSQ or a list of moves such as h8 i9";

    public RecordException(String reason) {
        super(reason);
    }

    static RecordException outOfMemory() {
        return new RecordException("there is not enough memory. Start Java with -Xmx1g or more");
    }

    public static void requireFewEnoughNodes(int nodes) throws RecordException {
        if (nodes > GameRecord.MAX_NODES) {
            throw new RecordException("it has more than the " + GameRecord.MAX_NODES + " nodes that a game may have");
        }
    }

    /** Refuses a folder, and a device or a pipe, which may have no end. A name that is free passes. */
    public static void refuseSpecialFile(Path file) throws RecordException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new RecordException(
                    Files.isDirectory(file) ? "it is a folder" : "it is a device or a pipe, not a file");
        }
    }

    /** Puts a failure of the file system in plain words, without the path that Java's own message repeats. */
    public static RecordException from(IOException failure) {
        if (failure instanceof RecordException ours) {
            return ours;
        }
        if (failure instanceof AccessDeniedException) {
            return new RecordException("permission is denied");
        }
        if (failure instanceof NoSuchFileException) {
            return new RecordException("there is no such file");
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return new RecordException(reason == null ? "the system gave no reason" : reason.toLowerCase(Locale.ROOT));
    }
}
