package minirenju.guest.plugin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notices what a game has left behind in a plug-in's JVM: a thread, or a change to its files. */
final class Leftovers {
    private final @Nullable Path privateFolder;
    private final int threads = liveThreads();
    private final List<Object> files;

    /** Takes the present state as the clean one. */
    Leftovers(@Nullable Path privateFolder) throws IOException {
        this.privateFolder = privateFolder;
        this.files = files();
    }

    boolean any() {
        try {
            return liveThreads() > threads || !files.equals(files());
        } catch (IOException | UncheckedIOException unreadable) {
            return true;
        }
    }

    /** In all groups, so that the JDK's thread which waits for a child process counts too. */
    private static int liveThreads() {
        return Thread.currentThread().getThreadGroup().getParent().activeCount();
    }

    private List<Object> files() throws IOException {
        if (privateFolder == null) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(privateFolder)) {
            return paths.<Object>map(path ->
                            List.of(path, path.toFile().length(), path.toFile().lastModified()))
                    .toList();
        }
    }
}
