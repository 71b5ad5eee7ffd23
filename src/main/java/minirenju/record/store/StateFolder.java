package minirenju.record.store;

import static java.nio.file.attribute.PosixFilePermissions.asFileAttribute;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Optional;
import minirenju.record.RecordException;
import minirenju.text.Text;

/** Where typed lines, games and progress are kept between runs. */
public final class StateFolder {
    private StateFolder() {}

    /** In the user's state folder, if the environment names one that can be used. */
    public static Optional<Path> locate(Map<String, String> environment) {
        return folder(environment, "XDG_STATE_HOME")
                .or(() -> folder(environment, "LOCALAPPDATA"))
                .or(() -> folder(environment, "HOME").map(home -> home.resolve(".local/state")))
                .map(state -> state.resolve("minirenju"));
    }

    /** Makes the folder and any that are missing above it, for their owner alone, as the XDG specification asks. */
    public static void create(Path folder) throws RecordException {
        // Some versions of Files.createDirectories refuse a symbolic link to a folder.
        if (Files.isDirectory(folder)) {
            return;
        }
        for (Path level = folder; level != null; level = level.getParent()) {
            if (Files.exists(level, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(level)) {
                String kind = Files.isSymbolicLink(level) ? "link" : "file";
                throw new RecordException(
                        '"' + Text.printable(level.toString()) + "\" is a " + kind + ", not a folder");
            }
        }
        try {
            if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.createDirectories(folder, asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            } else {
                Files.createDirectories(folder);
            }
        } catch (IOException failure) {
            throw RecordException.from(failure);
        }
    }

    private static Optional<Path> folder(Map<String, String> environment, String variable) {
        try {
            return Optional.of(Path.of(environment.getOrDefault(variable, ""))).filter(Path::isAbsolute);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }
}
