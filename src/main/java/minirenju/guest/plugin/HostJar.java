package minirenju.guest.plugin;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;

/**
 * The part of miniRenju that a {@link Host} needs, as a jar. A plug-in's JVM gets only this, so not even reflection
 * finds a built-in player there.
 */
final class HostJar {
    private static final byte[] BYTES = pack();

    private HostJar() {}

    static Path writeIn(Path folder) {
        try {
            return Files.write(Files.createTempFile(folder, ".host", ".jar"), BYTES);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write in " + folder, e);
        }
    }

    private static byte[] pack() {
        List<String> classes = new ArrayList<>(List.of(Host.class.getName()));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (int next = 0; next < classes.size(); next++) {
                String name = PluginLoader.fileOf(classes.get(next));
                URL file = Objects.requireNonNull(Host.class.getResource("/" + name), name);
                jar.putNextEntry(new ZipEntry(name));
                IOUtils.copy(file, jar);
                for (String used : ClassReferences.of(file)) {
                    if (used.startsWith(PluginLoader.OUR_PACKAGES) && !classes.contains(used)) {
                        classes.add(used);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
