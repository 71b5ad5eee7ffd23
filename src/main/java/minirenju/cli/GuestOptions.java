package minirenju.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import minirenju.guest.gomocup.OutsideEngine;
import minirenju.guest.plugin.CompileFailure;
import minirenju.guest.plugin.HostedPlugin;
import minirenju.guest.plugin.PluginCode;
import minirenju.guest.plugin.PluginFiles;
import minirenju.player.Roster;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/** The flags that bring in players from outside. */
final class GuestOptions {
    private final Flag<List<String>> plugins;
    private final Flag<List<String>> engines;
    private final Flag<Optional<String>> playerClass;
    private final Flag<Integer> heapMegabytes;

    GuestOptions(Flags flags) {
        plugins = flags.repeated(
                "--plugin [NAME=]PATH", "Adds the Java player in a source file, a jar, a zip or a folder.");
        engines = flags.repeated("--engine NAME=COMMAND", "Adds a Gomocup engine as a player.");
        playerClass = flags.optional("--player CLASS", text -> text, "The class to play, where a plug-in has several.");
        heapMegabytes = flags.number("--heap MB", 16, 256, "The memory of each plug-in; 256 by default.");
    }

    @Nullable
    String playerClass() {
        return playerClass.get().orElse(null);
    }

    int heapMegabytes() {
        return heapMegabytes.get();
    }

    Roster roster() {
        Roster roster = Roster.builtIn();
        for (String plugin : plugins.get()) {
            roster = withPlugin(roster, plugin);
        }
        for (String engine : engines.get()) {
            roster = withEngine(roster, engine);
        }
        return roster;
    }

    /** Explains the usual slip of writing a plug-in's file where a player's name belongs. */
    static void refuseFileAsName(Roster roster, String name) {
        boolean known = roster.has(name) || name.equalsIgnoreCase(Play.HUMAN);
        if (!known && (new File(name).exists() || name.endsWith(".java") || name.endsWith(".jar"))) {
            throw new BadFlag("there is no player called \"" + name
                    + "\". For the player in a file, write \"mine\" here and add --plugin mine=" + name);
        }
    }

    private Roster withPlugin(Roster roster, String plugin) {
        // A path may have an equals sign of its own.
        int equals = new File(plugin).exists() ? -1 : plugin.indexOf('=');
        String newName = equals < 0 ? null : plugin.substring(0, equals);
        try {
            PluginCode code = PluginFiles.load(Path.of(plugin.substring(equals + 1)), playerClass());
            return HostedPlugin.addTo(roster, code, newName, heapMegabytes(), GuestOptions::tellAuthor);
        } catch (IllegalArgumentException e) {
            if (e instanceof CompileFailure failure) {
                failure.compilerOutput().forEach(GuestOptions::tellAuthor);
            }
            throw new BadFlag("--plugin", plugin, String.valueOf(e.getMessage()));
        }
    }

    private static void tellAuthor(String line) {
        System.err.print(Text.printable(line) + "\n");
    }

    private static Roster withEngine(Roster roster, String engine) {
        String[] parts = engine.split("=", 2);
        if (parts.length < 2) {
            throw new BadFlag("--engine", engine, "expected NAME=COMMAND");
        }
        return BadFlag.unless("--engine", parts[0], () -> OutsideEngine.addTo(roster, parts[0], parts[1]));
    }
}
