package minirenju.record.kept;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minirenju.record.RecordException;
import minirenju.record.RecordReader;
import minirenju.record.store.StateFolder;
import minirenju.record.store.WholeFile;
import org.jspecify.annotations.Nullable;

/**
 * One window's use of the kept games. While it has a game open it locks that game's byte of the file {@code lock}, so
 * no other window offers the game. The system lets go of the lock however the window ends. A damaged file is passed
 * over, and stays where it is.
 */
public final class KeptGames implements AutoCloseable {
    /** A game, and when it was last changed. */
    public record Dated(KeptGame game, Instant date) {}

    /** A file that no other window has open. There is no lock if the folder cannot be written. */
    private record Claim(Path file, @Nullable FileLock lock) {}

    private record Found(Path file, Dated dated) {}

    private final Path folder;
    private final GameFiles files;
    private @Nullable FileChannel locks;
    private @Nullable Claim open;
    private byte[] written = {};

    public KeptGames(Path folder) {
        this.folder = folder;
        files = new GameFiles(folder);
    }

    /** Writes the open game, or starts a file if none is open. A step to another move does not change its date. */
    public void keep(KeptGame kept) throws RecordException {
        byte[] contents = kept.toBytes();
        RecordReader.requireWithinLimit(contents.length);
        try {
            if (open == null || !KeptGame.isSameGame(contents, written)) {
                writeAsLatest(contents, kept.isFinished());
            } else if (!Arrays.equals(contents, written) && !files.isOfEarlierRelease(open.file())) {
                FileTime date = Files.getLastModifiedTime(open.file());
                WholeFile.replace(open.file(), contents);
                Files.setLastModifiedTime(open.file(), date);
            }
            written = contents;
        } catch (IOException failure) {
            throw RecordException.from(failure);
        }
    }

    /** The new file is written before the old one goes, so a crash can leave the game twice but never lose it. */
    private void writeAsLatest(byte[] contents, boolean isFinished) throws IOException {
        StateFolder.create(folder);
        int latest = files.latestNumber();
        Claim old = open;
        boolean isLatest = old != null && old.lock() != null && files.hasNumber(old.file(), latest);
        FileLock lock = old != null && isLatest ? old.lock() : null;
        int number = latest;
        while (lock == null) {
            lock = tryLock(files.file(++number, isFinished));
            if (lock != null && files.exists(number)) {
                release(lock);
                lock = null;
            }
        }
        Path file = files.file(number, isFinished);
        try {
            StateFolder.create(file.resolveSibling(""));
            WholeFile.replace(file, contents);
        } catch (RecordException failure) {
            release(isLatest ? null : lock);
            throw failure;
        }
        open = new Claim(file, lock);
        if (old != null && !old.file().equals(file)) {
            files.delete(old.file());
            release(isLatest ? null : old.lock());
        }
    }

    /** Lets go of the open game, so that the next one is kept in a file of its own. */
    public void leave() {
        release(open == null ? null : open.lock());
        open = null;
    }

    /** The latest unfinished game that no window has open, or null. */
    public @Nullable KeptGame lastUnfinished() {
        return offered(false).findFirst().map(found -> found.dated().game()).orElse(null);
    }

    /** Leaves the open game for the unfinished one with this number, 1 being the latest. Without one it gives null. */
    public @Nullable KeptGame takeUnfinished(int number) {
        return take(offered(false), number);
    }

    /** The latest games, finished or not, the newest first. They include this window's open game and no other's. */
    public List<Dated> latest(int count) {
        return offered(true).limit(count).map(Found::dated).toList();
    }

    /** Leaves the open game for the one with this number in {@link #latest}, from 1. Without one it gives null. */
    public @Nullable KeptGame take(int number) {
        return take(offered(true), number);
    }

    @Override
    public void close() {
        leave();
        release(locks);
    }

    private @Nullable KeptGame take(Stream<Found> offered, int number) {
        Found found = offered.skip(number - 1L).findFirst().orElse(null);
        if (found == null) {
            return null;
        }
        if (!isOpenHere(found.file())) {
            Claim claim = claim(found.file());
            if (claim == null) {
                return null;
            }
            leave();
            open = claim;
        }
        written = found.dated().game().toBytes();
        return found.dated().game();
    }

    /** All the games, or only those that {@code resume} can bring back. */
    private Stream<Found> offered(boolean all) {
        return files.list(all)
                .filter(file -> isOpenHere(file) ? all : isFree(file))
                .flatMap(file -> read(file).stream())
                .filter(found -> all || !found.dated().game().isFinished());
    }

    private static Optional<Found> read(Path file) {
        try {
            Instant date = Files.getLastModifiedTime(file).toInstant();
            return Optional.of(new Found(file, new Dated(KeptGame.read(file), date)));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    private boolean isOpenHere(Path file) {
        return open != null && open.file().equals(file);
    }

    private boolean isFree(Path file) {
        Claim claim = claim(file);
        release(claim == null ? null : claim.lock());
        return claim != null;
    }

    /** Null if another window has the game. */
    private @Nullable Claim claim(Path file) {
        try {
            FileLock lock = tryLock(file);
            return lock == null ? null : new Claim(file, lock);
        } catch (IOException readOnly) {
            // No window can change a game in such a folder, so all may look at it.
            return new Claim(file, null);
        }
    }

    private @Nullable FileLock tryLock(Path file) throws IOException {
        if (locks == null) {
            locks = FileChannel.open(folder.resolve("lock"), CREATE, READ, WRITE);
        }
        try {
            return locks.tryLock(files.lockByte(file), 1, false);
        } catch (OverlappingFileLockException heldInThisProcess) {
            return null;
        }
    }

    private static void release(@Nullable AutoCloseable lock) {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (Exception ignored) {
            // The end of the program releases it.
        }
    }
}
