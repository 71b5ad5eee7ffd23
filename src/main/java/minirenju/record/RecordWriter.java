package minirenju.record;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import minirenju.record.psq.PsqWriter;
import minirenju.record.sgf.SgfWriter;
import minirenju.record.store.WholeFile;
import org.jspecify.annotations.Nullable;

/** Saves a record as SGF, or as PSQ when the name ends in {@code .psq}. A file is written whole or not at all. */
public final class RecordWriter {
    /** What the file's format had no place for, and the copy of the old file if one was needed. */
    public record Saved(
            Set<PsqWriter.Omission> omitted, @Nullable Backup backup) {}

    private RecordWriter() {}

    /** Saves to a new file. The answer is empty, with nothing written, if there is one of that name already. */
    public static Optional<Saved> create(Path file, GameRecord record) throws RecordException {
        return WholeFile.create(file, contents(file, record))
                ? Optional.of(new Saved(omissions(file, record), null))
                : Optional.empty();
    }

    /** Saves to the file, whether or not it is there already. The old file is kept if anything in it would be lost. */
    public static Saved overwrite(Path file, GameRecord record) throws RecordException {
        byte[] contents = contents(file, record);
        try {
            Backup.Reason reason = Backup.reasonToKeep(file, contents);
            if (reason != null) {
                Path copy = WholeFile.replaceKeepingCopy(file, contents);
                return new Saved(omissions(file, record), new Backup(copy, reason));
            }
            WholeFile.replace(file, contents);
            return new Saved(omissions(file, record), null);
        } catch (IOException failure) {
            throw RecordException.from(failure);
        }
    }

    /** Refuses a file that would be too large to load again. */
    private static byte[] contents(Path file, GameRecord record) throws RecordException {
        try {
            byte[] contents = (isPsq(file) ? PsqWriter.write(record) : SgfWriter.write(record)).getBytes(UTF_8);
            RecordReader.requireWithinLimit(contents.length);
            return contents;
        } catch (OutOfMemoryError e) {
            throw RecordException.outOfMemory();
        }
    }

    private static Set<PsqWriter.Omission> omissions(Path file, GameRecord record) {
        return isPsq(file) ? PsqWriter.omissions(record) : Set.of();
    }

    private static boolean isPsq(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".psq");
    }
}
