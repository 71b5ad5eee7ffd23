package minirenju.guest.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import minirenju.record.RecordException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A class's work: a folder or a zip, from a course system or with one file or folder for each student. */
public final class Export implements AutoCloseable {
    private final List<Item> items;
    private final @Nullable ZipFile zip;

    private Export(List<Item> items, @Nullable ZipFile zip) {
        this.items = items;
        this.zip = zip;
    }

    public static Export open(Path path) {
        try {
            if (Files.isDirectory(path)) {
                return new Export(inFolder(path.toRealPath()), null);
            }
            if (!Files.isRegularFile(path)) {
                throw new IllegalArgumentException(
                        Files.exists(path) ? "it is not a folder or a zip" : "there is no such folder or zip");
            }
            ZipFile zip = HandedFile.openZip(path);
            return new Export(inZip(zip), zip);
        } catch (ZipException e) {
            throw new IllegalArgumentException("it is not a folder or a zip, or it is damaged", e);
        } catch (IOException e) {
            throw new IllegalArgumentException(RecordException.from(e).getMessage(), e);
        }
    }

    /**
     * One for each student.
     *
     * @param takenNames names that other rows of the results have already
     * @param skipped is told the name of each file that is nobody's program, such as {@code index.html}
     */
    public List<Submission> submissions(Collection<String> takenNames, Consumer<String> skipped) {
        List<Submission> submissions = Students.of(items, takenNames, skipped);
        if (submissions.isEmpty()) {
            throw new IllegalArgumentException(items.isEmpty() ? "it is empty" : "it holds no program");
        }
        return submissions;
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(zip);
    }

    private static List<Item> inFolder(Path folder) throws IOException {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.sorted()
                    .map(Item::onDisk)
                    .filter(item -> !FileKinds.isClutter(item.name()))
                    .toList();
        }
    }

    /** Someone who zips a folder gets that folder at the top, and it is no student. */
    private static List<Item> inZip(ZipFile zip) throws IOException {
        List<Item> top = Item.topOf(HandedFile.inZip(zip));
        boolean wrapped = top.size() == 1
                && top.get(0).isFolder()
                && ExportName.parse(top.get(0).name()).isEmpty();
        return wrapped ? Item.topOf(top.get(0).contents().get()) : top;
    }
}
