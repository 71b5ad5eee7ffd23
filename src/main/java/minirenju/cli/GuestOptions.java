package minirenju.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import minirenju.gomocup.OutsideEngine;
import minirenju.player.Roster;
import minirenju.plugin.Plugins;
import picocli.CommandLine.Option;

/** The flags that bring in players from outside. Nothing else can load code or start a program. */
final class GuestOptions {
    @Option(
            names = "--plugin",
            paramLabel = "JAR",
            description = "Adds the Java players in a jar or a folder of classes. May be repeated.")
    private List<String> plugins = new ArrayList<>();

    @Option(
            names = "--engine",
            paramLabel = "NAME=COMMAND",
            description = "Adds a Gomocup engine as a player of five in a row. May be repeated.")
    private List<String> engines = new ArrayList<>();

    Roster roster() {
        if (!plugins.isEmpty()) {
            // The program itself writes to the file descriptor, so this moves only what a plug-in prints.
            System.setOut(System.err);
        }
        Roster roster = Roster.builtIn();
        for (String plugin : plugins) {
            roster = withPlugin(roster, plugin);
        }
        for (String engine : engines) {
            roster = withEngine(roster, engine);
        }
        return roster;
    }

    private static Roster withPlugin(Roster roster, String plugin) {
        return BadFlag.unless("--plugin", plugin, () -> Plugins.addTo(roster, Path.of(plugin)));
    }

    private static Roster withEngine(Roster roster, String engine) {
        String[] parts = engine.split("=", 2);
        if (parts.length < 2) {
            throw new BadFlag("--engine", engine, "expected NAME=COMMAND");
        }
        return BadFlag.unless("--engine", parts[0], () -> OutsideEngine.addTo(roster, parts[0], parts[1]));
    }
}
