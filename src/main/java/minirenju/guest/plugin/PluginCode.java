package minirenju.guest.plugin;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import minirenju.player.Player;
import minirenju.player.PlayerFailure;
import org.jspecify.annotations.Nullable;

/** A plug-in's compiled classes, and which of them are its players. Finding that out runs none of its code. */
public final class PluginCode {
    static final String SERVICE_FILE = "META-INF/services/" + Player.class.getName();

    private static final String NO_PLAYER =
            "it has no class that implements Player and has a constructor without arguments";

    /** A class file is read whole, so a far larger one could fill the heap. */
    private static final int MAX_CLASS_BYTES = 16 << 20;

    private final List<Path> classPath;
    private List<String> players = List.of();

    /** Why it has no usable player, or empty. */
    private String problem = "";

    /** @param wantedClass the player to take if there are several, with or without its package */
    PluginCode(List<Path> classPath, List<SourceFile> sources, @Nullable String wantedClass) {
        this.classPath = List.copyOf(classPath);
        try (PluginLoader loader = new PluginLoader(classPath)) {
            findPlayers(loader, sources, wantedClass);
        } catch (UnsupportedClassVersionError e) {
            problem = "it was compiled for a newer Java; use javac --release 17";
        } catch (ServiceConfigurationError e) {
            problem = PlayerFailure.oneLine(String.valueOf(e.getMessage()).replace(Player.class.getName() + ": ", ""));
        } catch (LinkageError | SecurityException e) {
            problem = PlayerFailure.oneLine(e.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean works() {
        return problem.isEmpty();
    }

    boolean hasNoPlayer() {
        return problem.equals(NO_PLAYER);
    }

    /** Refuses code that has no usable player, or whose player needs a class that it cannot have. */
    PluginCode checked() throws IOException {
        if (!works()) {
            throw new IllegalArgumentException(problem);
        }
        try (PluginLoader loader = new PluginLoader(classPath)) {
            players.forEach(player -> ApiCheck.require(player, loader));
        }
        return this;
    }

    List<Path> classPath() {
        return classPath;
    }

    /** The names of the classes that the service file lists, or else of the one that can be a player. */
    List<String> players() {
        return players;
    }

    String onlyPlayer() {
        if (players.size() > 1) {
            throw new IllegalArgumentException(severalPlayers(""));
        }
        return players.get(0);
    }

    private void findPlayers(PluginLoader loader, List<SourceFile> sources, @Nullable String wantedClass) {
        List<Class<?>> listed = ServiceLoader.load(Player.class, loader).stream()
                .<Class<?>>map(ServiceLoader.Provider::type)
                .filter(type -> loader.equals(type.getClassLoader()))
                .toList();
        List<Class<?>> found = listed.isEmpty() || wantedClass != null ? unlistedPlayers(loader) : List.of();
        List<Class<?>> wanted = Stream.concat(listed.stream(), found.stream())
                .filter(type ->
                        type.getName().equals(wantedClass) || simpleName(type).equals(wantedClass))
                .distinct()
                .toList();
        List<Class<?>> chosen =
                !wanted.isEmpty() ? wanted : !listed.isEmpty() ? listed : withoutHelpers(found, sources);
        players = chosen.stream().map(Class::getName).toList();
        if (players.isEmpty()) {
            problem = NO_PLAYER;
        } else if (wantedClass != null
                && wanted.isEmpty()
                && sources.stream().anyMatch(file -> file.declared.contains(wantedClass))) {
            problem = "its class " + wantedClass + " must implement Player and have a constructor without arguments";
        } else if (players.size() > 1 && listed.isEmpty()) {
            problem = severalPlayers(SourceFile.declaring(
                    chosen.stream().map(PluginCode::simpleName).toList(), sources));
        }
    }

    private String severalPlayers(String files) {
        return "it has several players (" + PlayerFailure.oneLine(String.join(", ", players)) + ")"
                + (files.isEmpty() ? "" : " in " + files) + "; remove all but one, or name one with --player";
    }

    /** Looks no further than the first part of the class path that has any. */
    private List<Class<?>> unlistedPlayers(PluginLoader loader) {
        List<Class<?>> found = new ArrayList<>();
        for (int part = 0; part < classPath.size() && found.isEmpty(); part++) {
            for (String name : classNamesIn(classPath.get(part))) {
                try {
                    Class<?> type = loader.loadClass(name);
                    if (loader.equals(type.getClassLoader()) && canPlay(type)) {
                        found.add(type);
                    }
                } catch (ClassNotFoundException | NoClassDefFoundError | IncompatibleClassChangeError ignored) {
                    // A library often has classes for other libraries that are not there, or are of another version.
                }
            }
        }
        return found;
    }

    /**
     * A public class outranks the others, but not one in a source file that it makes no use of: the public one may be
     * only an example.
     */
    private static List<Class<?>> withoutHelpers(List<Class<?>> players, List<SourceFile> sources) {
        List<Class<?>> publicOnes = players.stream()
                .filter(type -> Modifier.isPublic(type.getModifiers())
                        && !type.getName().contains("$"))
                .toList();
        List<String> mentioned = sources.stream()
                .filter(file -> publicOnes.stream().map(PluginCode::simpleName).anyMatch(file.declared::contains))
                .flatMap(file -> file.words.stream())
                .toList();
        Predicate<Class<?>> standsApart =
                type -> !mentioned.isEmpty() && !type.getName().contains("$") && !mentioned.contains(simpleName(type));
        return publicOnes.isEmpty()
                ? players
                : players.stream().filter(standsApart.or(publicOnes::contains)).toList();
    }

    private static boolean canPlay(Class<?> type) {
        return Player.class.isAssignableFrom(type)
                && !Modifier.isAbstract(type.getModifiers())
                && Arrays.stream(type.getDeclaredConstructors()).anyMatch(maker -> maker.getParameterCount() == 0);
    }

    private static String simpleName(Class<?> type) {
        return type.getName().replaceFirst(".*[.$]", "");
    }

    private static List<String> classNamesIn(Path root) {
        return classFilesIn(root).stream()
                .filter(file -> !file.contains("-"))
                .map(file -> file.substring(0, file.lastIndexOf('.')).replace('/', '.'))
                .sorted()
                .toList();
    }

    /** The class files in a folder or a jar. Anything else has none. */
    static List<String> classFilesIn(Path root) {
        if (Files.isDirectory(root)) {
            return PluginFiles.in(root).stream()
                    .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(name -> name.endsWith(".class"))
                    .toList();
        }
        try (JarFile jar = new JarFile(root.toFile())) {
            return jar.stream()
                    .filter(entry -> entry.getName().endsWith(".class") && entry.getSize() < MAX_CLASS_BYTES)
                    .map(JarEntry::getName)
                    .toList();
        } catch (IOException notAJar) {
            return List.of();
        }
    }
}
