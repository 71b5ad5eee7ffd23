package minirenju.guest.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Makes folders that only this user can read, and that are deleted when the program ends, if not before. */
public final class TemporaryFolder {
    private static @Nullable Path parent;

    private TemporaryFolder() {}

    /** A new, empty folder. If none can be made, the exception has a one-line reason. */
    public static synchronized Path create() {
        try {
            if (parent == null) {
                Path made = Files.createTempDirectory("minirenju-").toRealPath();
                Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                    // A child that is still running could write more.
                    Child.closeAll();
                    delete(made);
                }));
                parent = made;
            }
            return Files.createTempDirectory(parent, "");
        } catch (IOException e) {
            throw new UncheckedIOException("cannot make a folder in " + System.getProperty("java.io.tmpdir"), e);
        }
    }

    /** What cannot be deleted is left for the system, which clears its temporary folder in time. */
    public static void delete(Path folder) {
        FileUtils.deleteQuietly(folder.toFile());
    }
}
