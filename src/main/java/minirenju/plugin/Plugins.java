package minirenju.plugin;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import minirenju.player.Player;
import minirenju.player.PlayerFailure;
import minirenju.player.Roster;

/** Finds the players in a jar or a folder of classes. */
public final class Plugins {
    /** One kind of player that a plug-in provides. */
    record Kind(String name, String description, ServiceLoader.Provider<Player> provider) {}

    private Plugins() {}

    /** The roster with the plug-in's players. A plug-in that does not work is refused with a one-line reason. */
    public static Roster addTo(Roster roster, Path plugin) {
        Roster larger = roster;
        for (ServiceLoader.Provider<Player> provider : providers(loaderFor(plugin))) {
            Kind kind = introduce(provider);
            larger = larger.with(kind.name(), () -> new PluginPlayer(kind));
        }
        return larger;
    }

    /** Each plug-in has a loader to itself, so two versions of one class can meet. */
    private static ClassLoader loaderFor(Path plugin) {
        if (!Files.exists(plugin)) {
            throw new IllegalArgumentException("there is no such file or folder");
        }
        try {
            if (Files.isRegularFile(plugin)) {
                new JarFile(plugin.toFile()).close();
            }
            return new URLClassLoader(
                    PlayerFailure.PLUGIN_LOADER, new URL[] {plugin.toUri().toURL()}, Player.class.getClassLoader());
        } catch (IOException e) {
            throw new IllegalArgumentException("it cannot be read as a jar", e);
        }
    }

    private static List<ServiceLoader.Provider<Player>> providers(ClassLoader loader) {
        List<ServiceLoader.Provider<Player>> providers;
        try {
            providers = ServiceLoader.load(Player.class, loader).stream().toList();
        } catch (UnsupportedClassVersionError e) {
            throw new IllegalArgumentException("it was compiled for a newer Java; use javac --release 17", e);
        } catch (ServiceConfigurationError e) {
            String reason = String.valueOf(e.getMessage()).replace(Player.class.getName() + ": ", "");
            throw new IllegalArgumentException(PlayerFailure.oneLine(reason), e);
        } catch (LinkageError e) {
            throw new IllegalArgumentException(PlayerFailure.oneLine(e.toString()), e);
        }
        if (providers.isEmpty()) {
            throw new IllegalArgumentException("it lists no player in META-INF/services/" + Player.class.getName());
        }
        return providers;
    }

    /** Only an instance can say what it is called, so one is made for that alone. */
    private static Kind introduce(ServiceLoader.Provider<Player> provider) {
        try (PluginPlayer stranger = new PluginPlayer(new Kind(provider.type().getName(), "", provider))) {
            String name = stranger.ask(player -> Objects.requireNonNullElse(player.name(), ""));
            String description = stranger.ask(player -> Objects.requireNonNullElse(player.description(), ""));
            return new Kind(
                    name.toLowerCase(Locale.ROOT),
                    description.isBlank() ? "a plug-in" : PlayerFailure.oneLine(description),
                    provider);
        } catch (PlayerFailure e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
