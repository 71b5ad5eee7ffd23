package minirenju.record.kept;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import minirenju.text.Text;

/**
 * Where the kept games are. Game 1234 is {@code unfinished/12/1234.sgf} or {@code finished/12/1234.sgf}, and a higher
 * number was changed later. So the latest game is found in two short listings, however many there are. Releases 1.1.0
 * and 1.2.0 left up to 100 files with random numbers in the top folder, and those count as older than all the others.
 */
final class GameFiles {
    private static final String UNFINISHED = "unfinished";
    private static final String FINISHED = "finished";
    private static final String EXTENSION = ".sgf";
    private static final int GAMES_PER_FOLDER = 100;

    /** Past every number that the earlier releases used. */
    private static final long FIRST_LOCK_BYTE = 1_000_000_000;

    private final Path folder;

    GameFiles(Path folder) {
        this.folder = folder;
    }

    Path file(int number, boolean isFinished) {
        return folder.resolve(isFinished ? FINISHED : UNFINISHED)
                .resolve(Integer.toString(number / GAMES_PER_FOLDER))
                .resolve(number + EXTENSION);
    }

    /** The newest first. A folder is listed only when the stream gets to it. */
    Stream<Path> list(boolean withFinished) {
        Stream<Path> old = Stream.of(folder)
                .flatMap(top -> numbered(top, EXTENSION)
                        .sorted(Comparator.comparingLong(
                                        (Path file) -> file.toFile().lastModified())
                                .reversed()));
        return Stream.concat(listOwn(withFinished ? List.of(UNFINISHED, FINISHED) : List.of(UNFINISHED)), old);
    }

    /** 0 if there is none. */
    int latestNumber() {
        return listOwn(List.of(UNFINISHED, FINISHED))
                .findFirst()
                .map(GameFiles::number)
                .orElse(0);
    }

    /** The byte of the file {@code lock} that a window locks while it has this game open. */
    long lockByte(Path file) {
        return number(file) + (isOfEarlierRelease(file) ? 0 : FIRST_LOCK_BYTE);
    }

    boolean isOfEarlierRelease(Path file) {
        return folder.equals(file.getParent());
    }

    boolean hasNumber(Path file, int number) {
        return !isOfEarlierRelease(file) && number(file) == number;
    }

    boolean exists(int number) {
        return Files.exists(file(number, false)) || Files.exists(file(number, true));
    }

    /** Deletes a game, and its folder if that is then empty, so that a search need not pass through empty ones. */
    void delete(Path file) throws IOException {
        Files.deleteIfExists(file);
        if (!isOfEarlierRelease(file)) {
            file.resolveSibling("").toFile().delete();
        }
    }

    private Stream<Path> listOwn(List<String> kinds) {
        List<Integer> hundreds = kinds.stream()
                .flatMap(kind -> numbered(folder.resolve(kind), ""))
                .map(GameFiles::number)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        return hundreds.stream()
                .flatMap(hundred -> kinds.stream()
                        .flatMap(kind -> numbered(folder.resolve(kind).resolve(hundred.toString()), EXTENSION))
                        .sorted(Comparator.comparing(GameFiles::number).reversed()));
    }

    private static Stream<Path> numbered(Path parent, String extension) {
        String[] names = parent.toFile().list((same, name) -> name.endsWith(extension) && isNumber(name, extension));
        return names == null ? Stream.of() : Arrays.stream(names).map(parent::resolve);
    }

    private static boolean isNumber(String name, String extension) {
        int number = Text.wholeNumber(name.substring(0, name.length() - extension.length()));
        return number >= 0 && number < FIRST_LOCK_BYTE;
    }

    private static int number(Path file) {
        return Text.wholeNumber(file.toFile().getName().replace(EXTENSION, ""));
    }
}
