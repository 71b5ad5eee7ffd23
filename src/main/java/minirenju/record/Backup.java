package minirenju.record;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The copy of a file that was replaced by one that lacks something of it. */
public record Backup(Path file, Reason reason) {
    private static final Set<String> OF_A_BARE_GAME = Set.of("GM", "RE", "MODE", "AB", "AW", "PL");

    public enum Reason {
        /** It held names, comments, variations, other games or any other text. */
        MORE_THAN_A_GAME,
        /** It held one bare game, with rules, moves, an opening mark or a result that the new file lacks. */
        OTHER_MOVES_OR_RESULT
    }

    /** Null if all that the file holds is also in its replacement. */
    static @Nullable Reason reasonToKeep(Path file, byte[] replacement) throws IOException {
        if (!Files.isRegularFile(file)) {
            return null;
        }
        try {
            byte[] old = RecordReader.bytesOf(file);
            return Source.of(old).isBlank() ? null : compare(RecordReader.read(old, Request.FIRST_GAME), replacement);
        } catch (RecordException | OutOfMemoryError notReadable) {
            return Reason.MORE_THAN_A_GAME;
        }
    }

    /** The replacement is read back, since PSQ holds less than the record that it was written from. */
    private static @Nullable Reason compare(LoadedGame loaded, byte[] replacement) throws IOException {
        GameRecord old = loaded.record();
        if (!loaded.isWholeFile()) {
            return Reason.MORE_THAN_A_GAME;
        }
        if (RecordReader.read(replacement, Request.FIRST_GAME).record().holds(old)) {
            return null;
        }
        boolean isBare =
                old.variations() == 0 && old.comments() == 0 && OF_A_BARE_GAME.containsAll(old.propertyNames());
        return isBare ? Reason.OTHER_MOVES_OR_RESULT : Reason.MORE_THAN_A_GAME;
    }
}
