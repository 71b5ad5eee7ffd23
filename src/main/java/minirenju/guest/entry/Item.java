package minirenju.guest.entry;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.io.function.IOSupplier;

/**
 * A file or a folder at the top of an export. A folder is not read until it is wanted, so that a fault in it costs only
 * its owner.
 *
 * @param contents a folder's files with their paths inside it, or the one file with an empty path
 */
record Item(String name, boolean isFolder, IOSupplier<List<HandedFile>> contents) {

    static Item onDisk(Path path) {
        String name = HandedFile.pathOf(path, path.resolveSibling(""));
        if (Files.isDirectory(path)) {
            return new Item(name, true, () -> HandedFile.inFolder(path));
        }
        return new Item(name, false, () -> {
            // Opening a named pipe would wait for ever.
            if (!Files.isRegularFile(path)) {
                throw new IllegalArgumentException("it is neither a file nor a folder");
            }
            return List.of(HandedFile.of(path, ""));
        });
    }

    /** The files of a zip, by the first part of their paths. */
    static List<Item> topOf(List<HandedFile> files) {
        return files.stream()
                .collect(Collectors.groupingBy(
                        file -> file.path().split("/", 2)[0],
                        TreeMap::new,
                        Collectors.mapping(
                                file -> file.at(file.path().replaceFirst("[^/]*/?", "")), Collectors.toList())))
                .entrySet()
                .stream()
                .map(top -> new Item(
                        top.getKey(),
                        top.getValue().stream().anyMatch(file -> !file.path().isEmpty()),
                        top::getValue))
                .toList();
    }

    /** Its files, as if it had this name. With an empty name, a folder's files are at the top. */
    List<HandedFile> filesAs(String newName) throws IOException {
        return contents.get().stream()
                .map(file -> file.at(newName + (newName.isEmpty() || file.path().isEmpty() ? "" : "/") + file.path()))
                .toList();
    }

    /** Its name without an extension. A folder has none, so {@code ada.lovelace} keeps its dot. */
    String stem() {
        int dot = name.lastIndexOf('.');
        return dot <= 0 || isFolder ? name : name.substring(0, dot);
    }
}
