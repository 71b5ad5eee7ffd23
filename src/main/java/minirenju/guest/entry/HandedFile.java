package minirenju.guest.entry;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.IOSupplier;

/**
 * A file that was handed in, whether it lies in a folder or in a zip.
 *
 * @param path relative, with {@code /} between its parts
 * @param size as the folder or the zip states it
 */
record HandedFile(String path, long size, IOSupplier<InputStream> content) {

    HandedFile at(String newPath) {
        return new HandedFile(newPath, size, content);
    }

    static HandedFile of(Path file, String path) {
        return new HandedFile(path, file.toFile().length(), () -> Files.newInputStream(file));
    }

    /** The files at any depth. A link that leads out of the folder is left out, since its target is someone else's. */
    static List<HandedFile> inFolder(Path folder) throws IOException {
        Path root = folder.toRealPath();
        try (Stream<Path> walk = Files.walk(root)) {
            List<Path> paths = walk.filter(path -> !FileKinds.isClutter(pathOf(path, root)))
                    .limit(Unpacker.MAX_FILES + 2)
                    .toList();
            if (paths.size() > Unpacker.MAX_FILES + 1) {
                throw Unpacker.tooLarge();
            }
            return paths.stream()
                    .filter(path -> isFileWithin(path, root))
                    .sorted()
                    .map(path -> of(path, pathOf(path, root)))
                    .toList();
        }
    }

    /** Windows writes names in the local code page without saying which. Latin-1 at least keeps them apart. */
    static ZipFile openZip(Path zip) throws IOException {
        try {
            return new ZipFile(zip.toFile(), StandardCharsets.UTF_8);
        } catch (ZipException notUtf8) {
            return new ZipFile(zip.toFile(), StandardCharsets.ISO_8859_1);
        }
    }

    /** Some tools write backslashes, or {@code ./} before each name. */
    static List<HandedFile> inZip(ZipFile zip) {
        return zip.stream()
                .filter(entry -> !entry.isDirectory() && !entry.getName().endsWith("\\"))
                .map(entry -> new HandedFile(tidy(entry.getName()), entry.getSize(), () -> checked(zip, entry)))
                .filter(file -> !file.path.isEmpty() && !FileKinds.isClutter(file.path))
                .sorted(Comparator.comparing(HandedFile::path))
                .toList();
    }

    /** A URI keeps the bytes of a name, and reads them as UTF-8 even where the locale knows only ASCII. */
    static String pathOf(Path file, Path folder) {
        return tidy(folder.toUri().relativize(file.toUri()).getPath());
    }

    private static String tidy(String path) {
        return Stream.of(path.split("[/\\\\]"))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .collect(Collectors.joining("/"));
    }

    private static boolean isFileWithin(Path path, Path root) {
        try {
            return Files.isRegularFile(path) && path.toRealPath().startsWith(root);
        } catch (IOException brokenLink) {
            return false;
        }
    }

    /** {@link ZipFile} does not check what it reads against the zip's checksum. */
    private static InputStream checked(ZipFile zip, ZipEntry entry) throws IOException {
        return new CheckedInputStream(zip.getInputStream(entry), new CRC32()) {
            @Override
            public int read(byte[] bytes, int start, int length) throws IOException {
                int count = super.read(bytes, start, length);
                if (count < 0 && getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException("the checksum is wrong");
                }
                return count;
            }
        };
    }
}
