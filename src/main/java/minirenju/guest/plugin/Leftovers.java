package minirenju.guest.plugin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Notices what a game has left behind in a plug-in's JVM: a thread, a system property, or a change to its files. */
final class Leftovers {
    private final @Nullable Path privateFolder;
    private final int threads = Thread.activeCount();
    private final Properties properties = (Properties) System.getProperties().clone();
    private final List<Object> files;

    /** Takes the present state as the clean one. */
    Leftovers(@Nullable Path privateFolder) throws IOException {
        this.privateFolder = privateFolder;
        this.files = files();
    }

    boolean any() {
        try {
            return Thread.activeCount() > threads
                    || !properties.equals(System.getProperties())
                    || !files.equals(files());
        } catch (IOException | UncheckedIOException unreadable) {
            return true;
        }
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
