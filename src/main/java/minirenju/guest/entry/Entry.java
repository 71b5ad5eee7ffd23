package minirenju.guest.entry;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import minirenju.guest.process.BatchRun;
import minirenju.guest.process.Launcher;
import minirenju.guest.process.TemporaryFolder;
import minirenju.player.PlayerFailure;
import minirenju.text.Seconds;
import org.apache.commons.io.FilenameUtils;

/** A submission that has been unpacked into a folder of its own, ready to be built once and started often. */
public final class Entry implements AutoCloseable {
    public static final Duration TIME_TO_BUILD = Duration.ofMinutes(1);

    /** A course system may wrap a student's zip in one of its own. */
    private static final int ZIP_DEPTH = 2;

    /** As in {@code cc game/main.c}, {@code java game.Main}, {@code cd game} or {@code make -C game}. */
    private static final String NAMED_AS_FOLDER = "(?<![\\w-])%1$s(/|\\.[A-Z])|(cd|-C|-m) %1$s\\b";

    private static final Pattern ERROR = Pattern.compile("(?i)\\berror\\b|undefined reference");

    private final Confinement confinement;
    private final Path folder;
    private final Path workingFolder;

    private Entry(Confinement confinement, Path folder, Path workingFolder) {
        this.confinement = confinement;
        this.folder = folder;
        this.workingFolder = workingFolder;
    }

    /**
     * Copies the student's files, and opens their zips unless there is code beside them.
     *
     * @param commands the command lines that will build and run it, which may name its folders
     */
    public static Entry unpack(Submission submission, Confinement confinement, String commands) {
        List<HandedFile> files = submission.files();
        if (files.stream().map(HandedFile::path).allMatch(FileKinds::isDocument)) {
            throw new IllegalArgumentException("it holds no program"
                    + (files.isEmpty()
                            ? ""
                            : ", only " + files.get(0).path() + (files.size() > 1 ? " and the like" : ""))
                    + "; hand in the code as files");
        }
        Path folder = TemporaryFolder.create();
        try {
            new Unpacker().copy(files, folder);
            unzipUnlessThereIsCode(folder);
            return new Entry(confinement, folder, insideWrappers(folder, commands));
        } catch (IOException e) {
            throw new UncheckedIOException("cannot unpack " + submission.name() + ": " + e.getMessage(), e);
        } catch (IllegalArgumentException refused) {
            TemporaryFolder.delete(folder);
            throw refused;
        }
    }

    /** The student's files. What is put here is in every later copy. */
    public Path folder() {
        return folder;
    }

    /** What the student's program must call a path in the {@link #folder}. */
    public String nameOf(Path path) {
        return Path.of(".").resolve(workingFolder.relativize(path)).toString();
    }

    /** Runs a shell's command line, and keeps the files that it makes. A build that fails is refused. */
    public void build(String command, Duration time) {
        BatchRun run;
        try {
            run = confinement.build(folder, folder.relativize(workingFolder), command, time);
            if (run.succeeded() && !canBeStarted()) {
                throw new IllegalArgumentException("its build left its folder missing, or too large to copy");
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot run " + command + ": " + e.getMessage(), e);
        }
        String again = "; run \"" + command + "\" in its folder to see why";
        if (run.ending() == BatchRun.Ending.OUT_OF_TIME) {
            throw new IllegalArgumentException("its build did not end within " + Seconds.format(time) + " s" + again);
        }
        if (run.ending() == BatchRun.Ending.TOO_MUCH_OUTPUT
                || (!run.succeeded() && run.errors().contains("No space left on device"))) {
            throw new IllegalArgumentException(
                    "its build filled its disk; it may write up to " + Unpacker.MAX_MEGABYTES + " MB");
        }
        if (!run.succeeded()) {
            throw new IllegalArgumentException("its build failed" + firstError(run) + again);
        }
    }

    /** Each start is in a fresh copy of the files. */
    public Launcher launcher(List<String> command) {
        return () -> confinement.start(folder, folder.relativize(workingFolder), command);
    }

    /** The same for a shell's command line. */
    public Launcher launcher(String command) {
        return launcher(List.of("sh", "-c", command));
    }

    /** Frees its disk early. The end of the program does so too. */
    @Override
    public void close() {
        TemporaryFolder.delete(folder);
    }

    /** A later failure to start would be taken for the machine's fault, and would stop the whole class. */
    private boolean canBeStarted() throws IOException {
        return Files.isDirectory(workingFolder)
                && workingFolder.toRealPath().equals(workingFolder)
                && BatchRun.of(launcher("true"), TIME_TO_BUILD).succeeded();
    }

    private static String firstError(BatchRun run) {
        return run.errors()
                .lines()
                .filter(ERROR.asPredicate())
                .findFirst()
                .or(() -> run.errors().lines().filter(line -> !line.isBlank()).reduce((earlier, later) -> later))
                .map(line -> " with \"" + PlayerFailure.oneLine(line.replaceAll("[\\p{Pi}\\p{Pf}]", "'")) + "\"")
                .orElse(" with status " + run.status());
    }

    private static void unzipUnlessThereIsCode(Path folder) throws IOException {
        Unpacker unpacker = new Unpacker();
        for (int depth = 0; depth < ZIP_DEPTH; depth++) {
            List<String> files =
                    HandedFile.inFolder(folder).stream().map(HandedFile::path).toList();
            if (files.stream().anyMatch(FileKinds::isCode)) {
                return;
            }
            // An archive of another kind may be data. If there is nothing else, trying it gives the reason.
            boolean nothingElse =
                    files.stream().allMatch(file -> FileKinds.isArchive(file) || FileKinds.isDocument(file));
            List<String> archives = files.stream()
                    .filter(nothingElse ? FileKinds::isArchive : FileKinds::isZip)
                    .toList();
            for (String name : archives) {
                // The archive is moved out of the way, since a file inside may have its name.
                Path place = folder.resolve(name);
                Path archive = Files.move(place, TemporaryFolder.create().resolve(place.getFileName()));
                try {
                    unpacker.unzip(archive, archives.size() == 1 ? place.resolveSibling("") : place);
                } finally {
                    TemporaryFolder.delete(archive.resolveSibling(""));
                }
            }
        }
    }

    /**
     * Students zip the folder that holds their work, so commands start inside a folder that stands alone. That is not
     * so for one that a command names, nor for {@code src} unless a command names a file in it.
     */
    private static Path insideWrappers(Path folder, String commands) throws IOException {
        List<Path> inside;
        try (Stream<Path> paths = Files.list(folder)) {
            inside = paths.filter(path -> Files.isDirectory(path) || !isPaperwork(path))
                    .toList();
        }
        if (inside.size() != 1 || !Files.isDirectory(inside.get(0))) {
            return folder;
        }
        String name = String.valueOf(inside.get(0).getFileName());
        boolean named = Pattern.compile(NAMED_AS_FOLDER.formatted(Pattern.quote(name)))
                .matcher(commands)
                .find();
        return named || (name.equals("src") && !holdsFileOf(commands, inside.get(0)))
                ? folder
                : insideWrappers(inside.get(0), commands);
    }

    /** Whether a word of the commands, such as {@code game.py} or {@code *.c}, means a file in the folder. */
    private static boolean holdsFileOf(String commands, Path folder) throws IOException {
        List<String> words = List.of(commands.split("\\s+"));
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.filter(Files::isRegularFile)
                    .map(file -> String.valueOf(file.getFileName()))
                    .anyMatch(name -> words.stream().anyMatch(word -> FilenameUtils.wildcardMatch(name, word)));
        }
    }

    /** A report or a course system's page, as opposed to data that the program may read. */
    private static boolean isPaperwork(Path file) {
        return String.valueOf(file.getFileName()).matches("(?is).*\\.(html|pdf|docx?|odt|md)|readme.*");
    }
}
