package minirenju;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** What students hand in. A file's content is text, bytes, or a map for a zip. */
public final class Homework {
    private Homework() {}

    /** A player called Mine, which runs these statements from line 6 on, and then plays at random. */
    public static String player(String statements) {
        return player("Mine", "\"mine\"", statements);
    }

    public static String player(String type, String nameExpression, String statements) {
        return """
            import java.util.*; import java.nio.file.*; import minirenju.board.*;
            public class %s implements minirenju.player.Player {
                public String name() { return %s; }
                public Point choose(minirenju.game.GameView game, minirenju.player.Turn turn) {
                    try {
                        %s
                        if (game == null) throw new java.io.IOException();
                        if (game == null) throw new InterruptedException();
                        if (game == null) throw new ReflectiveOperationException();
                    } catch (java.io.IOException | InterruptedException | ReflectiveOperationException e) {
                        throw new IllegalStateException(e);
                    }
                    return game.legalMoves().get(turn.random().nextInt(game.legalMoves().size()));
                }
                static class Memory { static List<byte[]> kept = new ArrayList<>(); }
            }
            """.formatted(type, nameExpression, statements);
    }

    public static void write(Path folder, Map<String, ?> files) {
        try {
            for (Map.Entry<String, ?> file : files.entrySet()) {
                Files.createDirectories(folder.resolve(file.getKey()).getParent());
                Files.write(folder.resolve(file.getKey()), bytes(file.getValue()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] zip(Map<?, ?> entries, Charset names) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (Map.Entry<?, ?> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey().toString()));
                zip.write(bytes(entry.getValue()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Whether this machine has a bubblewrap that is new enough, and lets it run. */
    public static boolean canConfine() {
        String trial = "bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / --proc /proc true";
        return System.getProperty("os.name").equals("Linux")
                && Program.run(new ProcessBuilder("sh", "-c", trial), "").status() == 0;
    }

    private static byte[] bytes(Object content) {
        if (content instanceof Map<?, ?> entries) {
            return zip(entries, UTF_8);
        }
        return content instanceof byte[] bytes ? bytes : content.toString().getBytes(UTF_8);
    }
}
