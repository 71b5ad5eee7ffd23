package minirenju.guest.plugin;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.guest.entry.Entry;
import minirenju.guest.process.Child;
import minirenju.guest.process.Launcher;
import minirenju.guest.process.TemporaryFolder;
import minirenju.player.Deadline;
import minirenju.player.GameClock;
import minirenju.player.Guest;
import minirenju.player.Player;
import minirenju.player.PlayerFailure;
import minirenju.player.Roster;
import minirenju.player.Turn;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * A plug-in's player, which plays in JVMs of its own, one game at a time in each. A JVM that a game has left as it
 * found it is kept for the next.
 */
public final class HostedPlugin implements Supplier<Player> {
    /** A JVM is kept only if it says that nothing is left running in it, so freezing it is just a safeguard. */
    private static final Duration IDLE_BEFORE_PAUSE = Duration.ofSeconds(1);

    /** How long a move may take when no time was set. */
    private static final Duration UNTIMED_LIMIT = Duration.ofSeconds(30);

    private final String name;
    private final String description;
    private final Launcher jvm;
    private final int heapMegabytes;
    private final FirstTraces traces;
    private final Deque<HostProcess> idle = new ConcurrentLinkedDeque<>();

    private HostedPlugin(String name, String description, Launcher jvm, int heapMegabytes, FirstTraces traces) {
        this.name = name;
        this.description = description;
        this.jvm = jvm;
        this.heapMegabytes = heapMegabytes;
        this.traces = traces;
    }

    /**
     * The roster with the user's own plug-in, which is not confined and prints to standard error. Its players have
     * their own names, unless there is a new one. One that does not work is refused with a one-line reason.
     *
     * @param traceLines takes the stack trace of the first failure of each kind, a line at a time
     */
    public static Roster addTo(
            Roster roster, PluginCode code, @Nullable String newName, int heapMegabytes, Consumer<String> traceLines) {
        Path hostJar = HostJar.writeIn(TemporaryFolder.create());
        Roster larger = roster;
        for (String player : newName == null ? code.players() : List.of(code.onlyPlayer())) {
            List<String> command = command(heapMegabytes, hostJar, null, player, code, Path::toString);
            HostedPlugin plugin = new HostedPlugin(
                            player, "", () -> startUnconfined(command), heapMegabytes, new FirstTraces(traceLines))
                    .introduced(newName);
            larger = larger.with(plugin.name, plugin);
        }
        return larger;
    }

    /** A student's player, which runs in copies of the entry's files. Without exactly one, it is refused. */
    public static HostedPlugin of(String name, Entry entry, PluginCode code, int heapMegabytes) {
        Path hostJar = HostJar.writeIn(entry.folder());
        Path privateFolder = entry.folder().resolveSibling("");
        List<String> command = command(heapMegabytes, hostJar, privateFolder, code.onlyPlayer(), code, entry::nameOf);
        return new HostedPlugin(name, "", entry.launcher(command), heapMegabytes, new FirstTraces(line -> {}));
    }

    /** A new instance, for one game. */
    @Override
    public Player get() {
        return new Proxy();
    }

    /** Ends the JVMs that are waiting for a game. */
    public void endIdleJvms() {
        for (HostProcess host = idle.poll(); host != null; host = idle.poll()) {
            host.kill();
        }
    }

    /** One core and a small collector keep a class's JVMs light, and make a player's share the same on any machine. */
    private static List<String> command(
            int heapMegabytes,
            Path hostJar,
            @Nullable Path privateFolder,
            String player,
            PluginCode code,
            Function<Path, String> nameOf) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heapMegabytes + "m",
                "-Xms8m",
                "-XX:+UseSerialGC",
                "-XX:ActiveProcessorCount=1",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:-OmitStackTraceInFastThrow",
                "-XX:-UsePerfData"));
        if (privateFolder != null) {
            command.add("-Duser.home=" + nameOf.apply(privateFolder));
        }
        command.addAll(List.of("-cp", nameOf.apply(hostJar), Host.class.getName()));
        command.addAll(List.of(privateFolder == null ? "-" : nameOf.apply(privateFolder), player));
        code.classPath().stream().map(nameOf).forEach(command::add);
        return command;
    }

    private static Child startUnconfined(List<String> command) throws IOException {
        ProcessBuilder java = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        return Child.start(Child.withoutJvmOptions(java));
    }

    /** Only an instance can say what it is called, so one is made for that alone. */
    private HostedPlugin introduced(@Nullable String newName) {
        try (Proxy probe = new Proxy()) {
            String ownName = newName != null ? newName : probe.ask("name");
            String ownDescription = probe.ask("description");
            return new HostedPlugin(
                    ownName.toLowerCase(Locale.ROOT),
                    ownDescription.isEmpty() ? "a plug-in" : ownDescription,
                    jvm,
                    heapMegabytes,
                    traces);
        } catch (PlayerFailure e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        } finally {
            endIdleJvms();
        }
    }

    /** Stands for the instance in the other JVM. If that JVM is lost, the next request starts another. */
    private final class Proxy implements Guest {
        private final GameClock clock = new GameClock();
        private @Nullable HostProcess host;
        private @Nullable Rules accepted;

        @Override
        public String name() {
            return name;
        }

        @Override
        public String description() {
            return description;
        }

        @Override
        public boolean plays(Rules rules) {
            if (!rules.equals(accepted) && Boolean.parseBoolean(ask("plays " + Wire.write(rules)))) {
                accepted = rules;
            }
            return rules.equals(accepted);
        }

        @Override
        public Point choose(GameView game, Turn turn) {
            HostProcess running = running();
            long nanos = turn.timeLimit().map(Duration::toNanos).orElse(-1L);
            running.send("move " + turn.random().nextLong() + " " + nanos + " " + Wire.write(game));
            return clock.time(
                    game,
                    turn.timeLimit().orElse(UNTIMED_LIMIT),
                    () -> passOnStop(turn, running),
                    deadline -> point(running.await(deadline, report -> passOn(report, turn))));
        }

        @Override
        public void pauseAfter(Duration delay) {
            if (host != null) {
                host.pauseAfter(delay);
            }
        }

        @Override
        public void close() {
            HostProcess last = host;
            host = null;
            if (last != null && last.isAlive() && isFitForAnotherGame(last)) {
                last.pauseAfter(IDLE_BEFORE_PAUSE);
                idle.push(last);
            } else if (last != null) {
                last.kill();
            }
        }

        String ask(String request) {
            HostProcess running = running();
            running.send(request);
            return running.await(Deadline.forStartUp(), report -> {});
        }

        private HostProcess running() {
            if (host == null) {
                host = idle.poll();
            }
            if (host != null && !host.isAlive()) {
                host.kill();
                host = null;
            }
            if (host == null) {
                host = new HostProcess(name, jvm, heapMegabytes, traces);
            }
            return host;
        }
    }

    private static boolean isFitForAnotherGame(HostProcess host) {
        try {
            host.send("close");
            return Boolean.parseBoolean(host.await(Deadline.forGuest(Deadline.GRACE), report -> {}));
        } catch (PlayerFailure failure) {
            // The game's result stands whether or not the player manages to tidy up.
            return false;
        }
    }

    private static boolean passOnStop(Turn turn, HostProcess host) {
        boolean stop = turn.stopRequested();
        if (stop) {
            host.send("stop");
        }
        return stop;
    }

    private static void passOn(String report, Turn turn) {
        String[] parts = report.split(" ", 2);
        turn.report(Long.parseLong(parts[0]), parts.length > 1 ? parts[1] : "");
    }

    @SuppressWarnings("NullAway") // The seat deals with a player that returns no move.
    private static Point point(String answer) {
        String[] parts = answer.split(" ", -1);
        return parts.length < 2 ? null : new Point(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }
}
