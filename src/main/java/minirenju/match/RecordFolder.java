package minirenju.match;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import minirenju.record.RecordException;
import minirenju.record.RecordWriter;

/** The folder in which a match or a tournament saves its games. It never replaces a file. */
public final class RecordFolder {
    private static final int LEAST_DIGITS = 4;

    private final Path folder;
    private final int digits;

    /** Makes the folder if need be. One that cannot take the games is refused with a one-line reason. */
    public RecordFolder(Path folder, int games) {
        this.folder = folder;
        this.digits = Math.max(LEAST_DIGITS, Integer.toString(games).length());
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IllegalArgumentException("it is not a folder");
        }
        try {
            if (!Files.exists(folder)) {
                Files.createDirectories(folder);
            }
            try (DirectoryStream<Path> earlier = Files.newDirectoryStream(folder, "game-[0-9]*.sgf")) {
                if (earlier.iterator().hasNext()) {
                    throw new IllegalArgumentException("it holds the games of another match");
                }
            }
        } catch (IOException e) {
            throw new IllegalArgumentException(RecordException.from(e).getMessage(), e);
        }
        if (!Files.isWritable(folder)) {
            throw new IllegalArgumentException("permission is denied");
        }
    }

    /** The numbers are padded so that the names sort in order. */
    public void save(int gameNumber, PlayedGame game) throws IOException {
        String number = Integer.toString(gameNumber);
        Path file = folder.resolve("game-" + "0".repeat(digits - number.length()) + number + ".sgf");
        try {
            if (RecordWriter.create(file, game.toRecord()).isEmpty()) {
                throw new IOException("cannot save " + file + ": there is such a file already");
            }
        } catch (RecordException e) {
            throw new IOException("cannot save " + file + ": " + e.getMessage(), e);
        }
    }
}
