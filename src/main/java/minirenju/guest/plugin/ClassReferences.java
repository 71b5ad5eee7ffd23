package minirenju.guest.plugin;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.List;

/** Reads which classes a class file uses, from its constant pool (The Java Virtual Machine Specification, 4.4). */
final class ClassReferences {
    private static final int MAGIC_AND_VERSION_BYTES = 8;
    private static final int TEXT = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;

    /** The size of every other kind of constant, by its tag. */
    private static final int[] BYTES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private ClassReferences() {}

    /** An array stands for the class of its elements. A file that is not a class uses nothing. */
    static List<String> of(URL classFile) {
        try {
            URLConnection connection = classFile.openConnection();
            connection.setUseCaches(false);
            try (DataInputStream in = new DataInputStream(new BufferedInputStream(connection.getInputStream()))) {
                return read(in);
            }
        } catch (IOException | RuntimeException damaged) {
            return List.of();
        }
    }

    private static List<String> read(DataInputStream in) throws IOException {
        in.skipNBytes(MAGIC_AND_VERSION_BYTES);
        String[] texts = new String[in.readUnsignedShort()];
        List<Integer> classNames = new ArrayList<>();
        for (int index = 1; index < texts.length; index++) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case TEXT -> texts[index] = in.readUTF();
                case CLASS -> classNames.add(in.readUnsignedShort());
                default -> in.skipNBytes(BYTES[tag]);
            }
            if (tag == LONG || tag == DOUBLE) {
                index++;
            }
        }
        return classNames.stream()
                .map(index -> texts[index].replaceFirst("^\\[+L(.*);$", "$1").replace('/', '.'))
                .filter(name -> !name.startsWith("["))
                .toList();
    }
}
