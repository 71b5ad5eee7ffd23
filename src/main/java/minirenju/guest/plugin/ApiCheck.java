package minirenju.guest.plugin;

import java.net.URL;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import minirenju.player.PlayerFailure;

/** Finds, before any game, a class that a player uses and that its {@link PluginLoader} would not give it. */
final class ApiCheck {
    private ApiCheck() {}

    /** Follows the player's references through its own classes and libraries. What it never reaches does no harm. */
    static void require(String player, PluginLoader loader) {
        Set<String> seen = new HashSet<>(List.of(player));
        Deque<String> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty()) {
            URL file = Objects.requireNonNull(loader.findOwn(waiting.remove()));
            for (String used : ClassReferences.of(file)) {
                if (!seen.add(used) || PluginLoader.isProvided(used)) {
                    continue;
                }
                if (loader.findOwn(used) != null) {
                    waiting.add(used);
                } else if (used.startsWith(PluginLoader.OUR_PACKAGES) || isLoose(file)) {
                    throw new IllegalArgumentException("it " + missing(used));
                }
            }
        }
    }

    /** What a player did wrong in using a class that it cannot have. */
    static String missing(String className) {
        return "uses " + PlayerFailure.oneLine(className)
                + (className.startsWith(PluginLoader.OUR_PACKAGES)
                        ? ", which is not one of the ten types that a player may use"
                        : ", which is not among its files; include that class or its library's jar");
    }

    /** A library in a jar often refers to optional ones that it never needs. */
    private static boolean isLoose(URL classFile) {
        return classFile.getProtocol().equals("file");
    }
}
