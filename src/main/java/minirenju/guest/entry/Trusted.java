package minirenju.guest.entry;

import java.io.IOException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import minirenju.guest.process.BatchRun;
import minirenju.guest.process.Child;
import minirenju.guest.process.TemporaryFolder;
import org.apache.commons.io.file.PathUtils;

/** Runs code with the user's own rights, in a private copy of its files. */
final class Trusted implements Confinement {
    @Override
    public Child start(Path files, Path inside, List<String> command) throws IOException {
        Path parent = TemporaryFolder.create();
        Path copy = parent.resolve("entry");
        PathUtils.copyDirectory(files, copy, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.COPY_ATTRIBUTES);
        ProcessBuilder program =
                new ProcessBuilder(command).directory(copy.resolve(inside).toFile());
        return Child.start(Child.withoutJvmOptions(program), () -> TemporaryFolder.delete(parent));
    }

    @Override
    public BatchRun build(Path files, Path inside, String command, Duration time) throws IOException {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", "sh -c \"$1\" >&2", "sh", command)
                .directory(files.resolve(inside).toFile());
        return BatchRun.of(() -> Child.start(shell), time);
    }
}
