package minirenju.guest.entry;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import minirenju.guest.process.BatchRun;
import minirenju.guest.process.Child;
import minirenju.guest.process.Launcher;
import minirenju.guest.process.TemporaryFolder;
import minirenju.player.PlayerFailure;

/**
 * Runs code where it can read only the system's programs, and write only to a small disk in memory, which holds a copy
 * of its files. It has no network, no environment of ours and no sight of any other process.
 */
final class Bubblewrap implements Confinement {
    /** The room on an entry's disk, besides what its files take. */
    private static final long SPARE_BYTES = (long) Unpacker.MAX_MEGABYTES << 20;

    /** The most that an entry's files, with all that is built from them, may take. */
    private static final long MAX_FILE_BYTES = 4 * SPARE_BYTES;

    private static final int BLOCK_BYTES = 4096;
    private static final Duration TIME_TO_TRY = Duration.ofSeconds(30);

    private static final String SYSTEM_FOLDERS = "{usr,bin,sbin,lib,lib32,lib64}";

    /** What programs need of /etc in order to start. The rest of it holds accounts and secrets. */
    private static final String SYSTEM_SETTINGS = "{alternatives,ld.so.cache,localtime,java,java-*,crypto-policies}";

    /** Any folder in /usr but those that the system's programs need whole. */
    private static final Pattern OWN_FOLDER_IN_USR =
            Pattern.compile("/usr/(?!(local/)?(local|s?bin|lib\\w*|include|share)$).+");

    /** If memory runs out, the kernel ends a sandbox first. This cannot be set inside, where /proc is read-only. */
    private static final String OUTSIDE = "echo 1000 >/proc/self/oom_score_adj; exec \"$@\"";

    /** The limit on processes is -u to bash and -p to dash. */
    private static final String INSIDE = """
            { ulimit -u 2048 || ulimit -p 2048; } 2>/dev/null
            cp -RPp /files /tmp/entry && cd "/tmp/entry/$1" && shift && exec "$@"
            """;

    /** No real disk is open to a build, so what it has made comes out through a pipe. */
    private static final String BUILD = "sh -c \"$1\" >&2 && cd /tmp/entry && chmod -R u+rwX . && tar -cf - .";

    private static final String KEEP_BUILD = "tar -xf - -C /files && chmod -R u+rwX,ug-s /files";

    private static final String ADVICE = "Install bubblewrap 0.8 or later on Linux (sudo apt install bubblewrap), or"
            + " add --trust if this is a container or a spare account, or you have read the code";

    private final String java;
    private final List<String> system = new ArrayList<>();

    /** The user's folders that lie among the system's, as /usr/src/app does in many containers. */
    private final List<Path> hidden;

    private Bubblewrap(Path export) throws IOException {
        java = Path.of(System.getProperty("java.home")).toRealPath().toString();
        hidden = ownFoldersInUsr(export);
        add("sh -c", OUTSIDE, "sh", "bwrap");
        add("--unshare-all --unshare-user --disable-userns --cap-drop ALL --die-with-parent --new-session");
        add("--uid 65534 --gid 65534 --hostname entry --clearenv --setenv HOME /tmp --setenv LANG C.UTF-8");
        add("--setenv PATH", java + "/bin:/usr/local/bin:/usr/bin:/bin");
        add("--proc /proc --remount-ro /proc --dev /dev");
        share("/", SYSTEM_FOLDERS);
        share("/etc", SYSTEM_SETTINGS);
        hidden.forEach(folder -> add("--tmpfs", folder.toString()));
    }

    /** Starts a sandbox once, since bubblewrap may be missing, too old, or forbidden by the system. */
    static Bubblewrap tried(Path export) {
        Path empty = TemporaryFolder.create();
        try {
            Bubblewrap sandbox = new Bubblewrap(export);
            BatchRun trial = BatchRun.of(() -> sandbox.start(empty, Path.of(""), List.of("true")), TIME_TO_TRY);
            if (trial.succeeded()) {
                return sandbox;
            }
            String error = PlayerFailure.oneLine(trial.errors());
            throw new IllegalArgumentException("students' code cannot be confined here"
                    + (error.startsWith("bwrap: ") ? " (" + error + ")" : "") + ". " + ADVICE);
        } catch (IOException e) {
            throw new IllegalArgumentException("students' code cannot be confined here. " + ADVICE, e);
        }
    }

    @Override
    public Child start(Path files, Path inside, List<String> command) throws IOException {
        List<String> words = new ArrayList<>(List.of("sh", "-c", INSIDE, "sh", inside.toString()));
        words.addAll(command);
        return sandbox("--ro-bind", files, words);
    }

    @Override
    public BatchRun build(Path files, Path inside, String command, Duration time) throws IOException {
        Path folder = TemporaryFolder.create();
        Path archive = folder.resolve("built.tar");
        try {
            BatchRun build;
            try (OutputStream out = Files.newOutputStream(archive)) {
                Launcher builder = () -> start(files, inside, List.of("sh", "-c", BUILD, "sh", command));
                build = BatchRun.of(builder, InputStream.nullInputStream(), out, MAX_FILE_BYTES, time);
            }
            if (!build.succeeded()) {
                return build;
            }
            TemporaryFolder.delete(files);
            Files.createDirectories(files);
            // The archive is the student's work, so it too is opened in a sandbox.
            try (InputStream in = Files.newInputStream(archive)) {
                Launcher keeper = () -> sandbox("--bind", files, List.of("sh", "-c", KEEP_BUILD));
                return BatchRun.of(keeper, in, OutputStream.nullOutputStream(), Long.MAX_VALUE, time);
            }
        } finally {
            TemporaryFolder.delete(folder);
        }
    }

    private Child sandbox(String bind, Path files, List<String> command) throws IOException {
        String diskBytes = Long.toString(Math.min(MAX_FILE_BYTES, bytesIn(files)) + SPARE_BYTES);
        List<String> words = new ArrayList<>(system);
        Collections.addAll(words, "--size", diskBytes, "--tmpfs", "/tmp", "--ro-bind", java, java);
        Collections.addAll(words, bind, files.toString(), "/files", "--chdir", "/");
        hidden.forEach(folder -> Collections.addAll(words, "--remount-ro", folder.toString()));
        Collections.addAll(words, "--remount-ro", "/dev", "--remount-ro", "/", "--");
        words.addAll(command);
        ProcessBuilder sandbox = new ProcessBuilder(words);
        // Bubblewrap's own process is in sight inside, and with it the environment that it was started with.
        sandbox.environment().keySet().retainAll(List.of("PATH"));
        return Child.startSandbox(sandbox);
    }

    private void share(String parent, String names) throws IOException {
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(Path.of(parent), names)) {
            for (Path path : paths) {
                if (Files.isSymbolicLink(path)) {
                    add("--symlink", Files.readSymbolicLink(path).toString(), path.toString());
                } else {
                    add("--ro-bind", path.toString(), path.toString());
                }
            }
        }
    }

    /** The export's folder, the current one, the home folder and the temporary one, without any inside another. */
    private static List<Path> ownFoldersInUsr(Path export) throws IOException {
        List<Path> folders = new ArrayList<>();
        for (Path own : List.of(
                Files.isDirectory(export) ? export : export.toRealPath().resolveSibling(""),
                Path.of(""),
                Path.of(System.getProperty("user.home")),
                Path.of(System.getProperty("java.io.tmpdir")))) {
            Path folder = Files.isDirectory(own) ? own.toRealPath() : Path.of("/");
            if (OWN_FOLDER_IN_USR.matcher(folder.toString()).matches()
                    && folders.stream().noneMatch(folder::startsWith)) {
                folders.removeIf(other -> other.startsWith(folder));
                folders.add(folder);
            }
        }
        return folders;
    }

    /** Adds options that are written with spaces between them, and then values that may hold spaces. */
    private void add(String options, String... values) {
        Collections.addAll(system, options.split(" "));
        Collections.addAll(system, values);
    }

    private static long bytesIn(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(path -> Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS))
                    .mapToLong(file -> Math.min(file.toFile().length(), MAX_FILE_BYTES) + BLOCK_BYTES)
                    .sum();
        }
    }
}
