package minirenju.guest.plugin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import minirenju.board.BoardView;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.board.Run;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.player.Player;
import minirenju.player.Turn;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import org.jspecify.annotations.Nullable;

/** Gives a plug-in the JDK, the ten API types and its own classes, and nothing else of miniRenju's. */
final class PluginLoader extends URLClassLoader {
    /** It marks the plug-in's own frames in a stack trace. */
    static final String NAME = "plug-in";

    static final String OUR_PACKAGES = "minirenju.";

    private static final List<String> API_NAMES = Stream.of(
                    Player.class,
                    Turn.class,
                    GameView.class,
                    BoardView.class,
                    Point.class,
                    Stone.class,
                    Direction.class,
                    Run.class,
                    Rules.class,
                    Variant.class)
            .map(Class::getName)
            .toList();

    private final List<Class<?>> loaded = new CopyOnWriteArrayList<>();

    PluginLoader(List<Path> classPath) {
        super(NAME, classPath.stream().map(PluginLoader::url).toArray(URL[]::new), Player.class.getClassLoader());
    }

    static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }

    /** Whether the plug-in can use this class without having it among its files. */
    static boolean isProvided(String className) {
        try {
            return API_NAMES.contains(className) || getPlatformClassLoader().loadClass(className) != null;
        } catch (ClassNotFoundException notOfTheJdk) {
            return false;
        }
    }

    /** Where the plug-in has this class, unless it is missing or is part of a copy of miniRenju. */
    @Nullable
    URL findOwn(String className) {
        URL file = findResource(fileOf(className));
        if (file == null || !className.startsWith(OUR_PACKAGES)) {
            return file;
        }
        String marker = fileOf(Player.class.getName());
        try {
            return Collections.list(findResources(marker)).stream()
                            .anyMatch(copy ->
                                    file.toString().equals(copy.toString().replace(marker, fileOf(className))))
                    ? null
                    : file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether a class that has been loaded has a static field that could carry something into the next game. */
    boolean mayRemember() {
        try {
            return loaded.stream()
                    .flatMap(type -> Stream.of(type.getDeclaredFields()))
                    .anyMatch(field -> Modifier.isStatic(field.getModifiers()) && !isConstant(field));
        } catch (LinkageError fieldOfUnknownType) {
            return true;
        }
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> type = findLoadedClass(name);
        if (type != null) {
            return type;
        }
        if (isProvided(name)) {
            return getParent().loadClass(name);
        }
        if (findOwn(name) == null) {
            throw new ClassNotFoundException(name);
        }
        type = findClass(name);
        loaded.add(type);
        return type;
    }

    private static boolean isConstant(Field field) {
        return Modifier.isFinal(field.getModifiers())
                && (field.getType().isPrimitive() || field.getType() == String.class);
    }

    private static URL url(Path path) {
        try {
            return path.toAbsolutePath().normalize().toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
