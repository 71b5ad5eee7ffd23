package minirenju.guest.plugin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import minirenju.guest.entry.Entry;
import minirenju.guest.entry.FileKinds;
import minirenju.guest.entry.Unpacker;
import minirenju.guest.process.TemporaryFolder;
import minirenju.player.AbandonableThread;
import minirenju.player.Deadline;
import minirenju.player.PlayerFailure;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * Makes {@link PluginCode} of whatever was handed in: a source file, a jar, a zip, or a folder such as a Maven project.
 * What cannot be used is refused with an {@link IllegalArgumentException} that gives a one-line reason.
 */
public final class PluginFiles {
    /** A course system may wrap a student's zip in one of its own. */
    private static final int ARCHIVE_DEPTH = 2;

    /** A class path is part of a command line, whose length the system limits. */
    private static final int MAX_CLASS_PATH = 400;

    private final Path workFolder;
    private final @Nullable String wantedClass;
    private final Unpacker unpacker = new Unpacker();

    /** The folder that was given, and those of the archives that have been unpacked. */
    private final List<Path> roots = new ArrayList<>();

    private final List<Path> files = new ArrayList<>();

    private PluginFiles(Path workFolder, @Nullable String wantedClass) {
        this.workFolder = workFolder;
        this.wantedClass = wantedClass;
    }

    /** The code at this path. Of several players, the wanted class is taken. */
    public static PluginCode load(Path plugin, @Nullable String wantedClass) {
        if (!Files.exists(plugin)) {
            throw new IllegalArgumentException("there is no such file or folder");
        }
        // Opening a named pipe would wait for ever.
        if (!Files.isDirectory(plugin) && !Files.isRegularFile(plugin)) {
            throw new IllegalArgumentException("it is neither a file nor a folder");
        }
        PluginFiles files = new PluginFiles(TemporaryFolder.create(), wantedClass);
        return inTime(() -> files.find(plugin).checked());
    }

    /** The same for a student's files, among which the compiled classes are put. */
    public static PluginCode load(Entry entry, @Nullable String wantedClass) {
        return inTime(() -> {
            deleteLinks(entry.folder());
            return new PluginFiles(entry.folder(), wantedClass)
                    .find(entry.folder())
                    .checked();
        });
    }

    /** Whether the entry is meant as a plug-in, working or not, as opposed to a program of its own. */
    public static boolean isPlugin(Entry entry) {
        PluginFiles files = new PluginFiles(entry.folder(), null);
        files.add(entry.folder());
        List<Path> classPath = Stream.concat(files.roots.stream(), files.endingIn(".jar").stream())
                .toList();
        return inTime(() -> files.sources().main().stream().anyMatch(source -> source.text.contains("minirenju.player"))
                || !new PluginCode(classPath, List.of(), null).hasNoPlayer());
    }

    /** Some source keeps the compiler busy for hours. */
    private static <T> T inTime(Callable<T> job) {
        try (AbandonableThread thread = new AbandonableThread("compiler")) {
            return thread.call(job, Deadline.forGuest(Entry.TIME_TO_BUILD));
        } catch (PlayerFailure failure) {
            if (failure.getCause() instanceof IllegalArgumentException refusal) {
                throw refusal;
            }
            if (failure.getCause() instanceof UncheckedIOException ours) {
                throw ours;
            }
            throw new IllegalArgumentException("it does not compile: the compiler " + failure.whatItDid(), failure);
        }
    }

    private PluginCode find(Path plugin) throws IOException {
        if (!Files.isDirectory(plugin) && endsWith(plugin, ".java")) {
            List<SourceFile> source = List.of(new SourceFile(plugin));
            return new PluginCode(List.of(Javac.compile(source, List.of(), workFolder)), source, wantedClass);
        }
        // Source comes before any classes beside it, which may be stale, unless a service file lists them.
        if (!Files.isDirectory(plugin) || Files.exists(plugin.resolve(PluginCode.SERVICE_FILE))) {
            PluginCode asItIs = new PluginCode(List.of(plugin), List.of(), wantedClass);
            if (asItIs.works()) {
                return asItIs;
            }
        }
        if (Files.isDirectory(plugin)) {
            return search(plugin);
        }
        requireJava(List.of(plugin));
        return search(unzip(plugin));
    }

    /** Archives are opened only while no player has been found, so a backup beside the source does no harm. */
    private PluginCode search(Path folder) throws IOException {
        List<Path> found = add(folder);
        PluginCode code = compile();
        for (int depth = 0; depth < ARCHIVE_DEPTH && code.hasNoPlayer(); depth++) {
            List<Path> archives =
                    found.stream().filter(PluginFiles::mayHoldSource).toList();
            if (archives.isEmpty()) {
                break;
            }
            found = new ArrayList<>();
            for (Path archive : archives) {
                found.addAll(add(unzip(archive)));
            }
            code = compile();
        }
        if (code.hasNoPlayer()) {
            requireJava(files);
        }
        return code;
    }

    /** The folder has the archive's name, which a reason may then show. */
    private Path unzip(Path archive) throws IOException {
        Path folder = Files.createTempDirectory(workFolder, ".unzipped").resolve(archive.getFileName());
        unpacker.unzip(archive, Files.createDirectory(folder));
        return folder;
    }

    private List<Path> add(Path root) {
        List<Path> found = in(root);
        roots.add(0, root);
        files.addAll(found);
        return found;
    }

    private Sources sources() {
        return new Sources(
                endingIn(".java"),
                file -> FilenameUtils.separatorsToUnix(roots.stream()
                        .filter(file::startsWith)
                        .findFirst()
                        .orElseThrow()
                        .relativize(file)
                        .toString()));
    }

    /** A file that the player does not use need not compile. */
    private PluginCode compile() {
        Sources sources = sources();
        try {
            return compile(sources.main());
        } catch (CompileFailure failure) {
            List<SourceFile> needed = sources.needed(wantedClass);
            if (needed.isEmpty() || needed.equals(sources.main())) {
                throw failure;
            }
            return compile(needed);
        }
    }

    private PluginCode compile(List<SourceFile> sources) {
        List<Path> classPath = new ArrayList<>();
        if (!sources.isEmpty()) {
            classPath.add(Javac.compile(sources, endingIn(".jar"), workFolder));
        }
        classPath.addAll(roots);
        classPath.addAll(endingIn(".jar"));
        List<Path> withResources = Stream.concat(
                        classPath.stream(), sources.stream().flatMap(this::resourceFolders))
                .distinct()
                .toList();
        if (withResources.size() > MAX_CLASS_PATH) {
            throw new IllegalArgumentException("it has more than " + MAX_CLASS_PATH + " jars and folders of source");
        }
        PluginCode code = new PluginCode(withResources, sources, wantedClass);
        // A service file among the resources may name a class that has since been renamed.
        PluginCode plain = code.works() ? code : new PluginCode(classPath, sources, wantedClass);
        return plain.works() ? plain : code;
    }

    /** A player's data is beside its source, or in the {@code src/main/resources} of Maven and Gradle. */
    private Stream<Path> resourceFolders(SourceFile source) {
        Path beside = source.path.toAbsolutePath().resolveSibling("");
        return Stream.concat(
                Stream.of(beside),
                Stream.iterate(beside, folder -> folder != null, Path::getParent)
                        .filter(folder -> folder.endsWith("src/main"))
                        .map(folder -> folder.resolve("resources")));
    }

    /** A jar with classes is a library, or has been searched already. */
    private static boolean mayHoldSource(Path file) {
        return FileKinds.isArchive(file.toString())
                || (endsWith(file, ".jar") && PluginCode.classFilesIn(file).isEmpty());
    }

    private static void requireJava(List<Path> files) {
        Optional<Path> other = files.stream()
                .filter(file -> FileKinds.isOtherSourceThanJava(file.toString()))
                .findFirst();
        if (other.isPresent()
                && files.stream().noneMatch(file -> endsWith(file, ".java") || endsWith(file, ".class"))) {
            throw new IllegalArgumentException(other.get().getFileName()
                    + " is not Java; such a player needs --run COMMAND as an entry, or else --engine NAME=COMMAND");
        }
    }

    private List<Path> endingIn(String extension) {
        return files.stream().filter(file -> endsWith(file, extension)).toList();
    }

    /** The files at any depth, in order, without clutter. */
    static List<Path> in(Path folder) {
        // The dot makes the walk enter a folder that is given as a link.
        try (Stream<Path> walk = Files.walk(folder.resolve("."))) {
            List<Path> files = walk.filter(Files::isRegularFile)
                    .map(folder.resolve(".")::relativize)
                    .filter(file -> !FileKinds.isClutter(FilenameUtils.separatorsToUnix(file.toString())))
                    .filter(file -> !file.endsWith("module-info.java"))
                    .limit(Unpacker.MAX_FILES + 1)
                    .map(folder::resolve)
                    .sorted()
                    .toList();
            if (files.size() > Unpacker.MAX_FILES) {
                throw new IllegalArgumentException("it holds more than " + Unpacker.MAX_FILES + " files");
            }
            return files;
        } catch (IOException | UncheckedIOException e) {
            throw new IllegalArgumentException("it cannot be read: " + e.getMessage(), e);
        }
    }

    /** A build may have left links to the teacher's files, which this JVM must not follow on a student's behalf. */
    private static void deleteLinks(Path folder) throws IOException {
        try (Stream<Path> walk = Files.walk(folder)) {
            for (Path link : walk.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }

    private static boolean endsWith(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
