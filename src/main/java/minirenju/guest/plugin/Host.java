package minirenju.guest.plugin;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.guest.plugin.Wire.Answer;
import minirenju.player.Player;
import minirenju.player.PlayerFailure;
import minirenju.player.Seeds;
import minirenju.threads.Daemon;
import org.jspecify.annotations.Nullable;

/**
 * The main class of a plug-in's JVM. It answers the requests of the {@link Wire}. The player runs on the main thread,
 * and another reads the requests, so that a move can be stopped.
 */
public final class Host {
    private static final int MAX_PRINTED_MEGABYTES = 1;
    private static final int MAX_CAUSES = 5;
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(100);

    private final String playerClass;
    private final List<Path> classPath;
    private final Thread playersThread = Thread.currentThread();
    private final PrintStream answers = new PrintStream(new FileOutputStream(FileDescriptor.out));
    private final BlockingQueue<Callable<String>> jobs = new LinkedBlockingQueue<>();
    private final AtomicLong printed = new AtomicLong();
    private final Leftovers leftovers;
    private volatile @Nullable HostedTurn turn;
    private PluginLoader loader;
    private @Nullable Player player;

    private Host(@Nullable Path privateFolder, String playerClass, List<Path> classPath) throws IOException {
        this.playerClass = playerClass;
        this.classPath = classPath;
        this.loader = new PluginLoader(classPath);
        PrintStream printing = new PrintStream(new Printing(), true);
        System.setIn(InputStream.nullInputStream());
        System.setOut(printing);
        System.setErr(printing);
        Runtime.getRuntime().addShutdownHook(new Thread(this::reportExit));
        Daemon.start("requests", this::readRequests);
        Daemon.start("reports", this::sendReports);
        this.leftovers = new Leftovers(privateFolder);
    }

    /** The arguments are the folder that is the player's alone or else {@code -}, its class, and its class path. */
    public static void main(String[] args) throws IOException {
        ignoreCtrlC();
        Path privateFolder = args[0].equals("-") ? null : Path.of(args[0]);
        new Host(privateFolder, args[1], Stream.of(args).skip(2).map(Path::of).toList()).serve();
    }

    private void serve() {
        answer(Answer.DONE, "");
        while (true) {
            try {
                // A player may leave its thread marked as interrupted.
                Thread.interrupted();
                Callable<String> job = jobs.take();
                printed.set(0);
                answer(Answer.DONE, job.call());
            } catch (Throwable thrown) {
                reportFailure(Traces.unwrapped(thrown));
            }
        }
    }

    /** The input ends when the referee does, however it ends, and then even a player in an endless loop must go. */
    private void readRequests() {
        InputStream in = new FileInputStream(FileDescriptor.in);
        try {
            new BufferedReader(new InputStreamReader(in, StandardCharsets.US_ASCII))
                    .lines()
                    .forEach(line -> obey(List.of(line.split(" ")).iterator()));
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void obey(Iterator<String> words) {
        switch (words.next()) {
            case "name" -> jobs.add(() -> text(player().name()));
            case "description" -> jobs.add(() -> text(player().description()));
            case "plays" -> jobs.add(() -> String.valueOf(player().plays(Wire.readRules(words))));
            case "move" -> {
                long seed = Long.parseLong(words.next());
                Duration time = Duration.ofNanos(Long.parseLong(words.next()));
                HostedTurn next =
                        new HostedTurn(Seeds.generator(seed), Optional.of(time).filter(t -> !t.isNegative()));
                turn = next;
                jobs.add(() -> move(Wire.readGame(words), next));
            }
            case "stop" -> Objects.requireNonNull(turn).requestStop();
            case "where" -> {
                Traces.frames(playersThread.getStackTrace()).forEach(frame -> answer(Answer.FRAME, frame));
                answer(Answer.PLACED, "");
            }
            default -> jobs.add(this::endGame);
        }
    }

    private String move(Game game, HostedTurn current) throws ReflectiveOperationException {
        try {
            Point move = player().choose(game.view(), current);
            return move == null ? "" : move.row() + " " + move.column();
        } finally {
            current.end(report -> answer(Answer.REPORT, report));
        }
    }

    /** Every game starts from the same state, so that no result depends on the games before it. */
    private String endGame() throws IOException {
        Player last = player;
        player = null;
        if (last != null) {
            last.close();
        }
        if (loader.mayRemember()) {
            loader.close();
            loader = new PluginLoader(classPath);
        }
        return String.valueOf(!leftovers.any());
    }

    private Player player() throws ReflectiveOperationException {
        if (player == null) {
            playersThread.setContextClassLoader(loader);
            Constructor<? extends Player> constructor =
                    loader.loadClass(playerClass).asSubclass(Player.class).getDeclaredConstructor();
            // A beginner's class is often not public, and nothing is gained by insisting.
            constructor.setAccessible(true);
            player = constructor.newInstance();
        }
        return player;
    }

    private void sendReports() {
        try {
            while (true) {
                Thread.sleep(BETWEEN_REPORTS.toMillis());
                HostedTurn current = turn;
                if (current != null) {
                    current.sendNewReport(report -> answer(Answer.REPORT, report));
                }
            }
        } catch (InterruptedException byThePlayer) {
            // Then only the last report of each move is sent.
        }
    }

    private void reportFailure(Throwable thrown) {
        Throwable cause = thrown;
        for (int depth = 0; cause != null && depth <= MAX_CAUSES; depth++, cause = cause.getCause()) {
            if (depth > 0) {
                answer(Answer.CAUSE, text(cause.toString()));
            }
            Traces.frames(cause.getStackTrace()).forEach(frame -> answer(Answer.FRAME, frame));
        }
        answer(Answer.THREW, Traces.whatItDid(thrown));
    }

    private void reportExit() {
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            if (Stream.of(stack)
                    .anyMatch(frame -> frame.getClassName().equals("java.lang.Runtime")
                            && frame.getMethodName().equals("exit"))) {
                answer(Answer.ENDED, "called System.exit" + Traces.place(stack));
            }
        }
    }

    /** Starts a new line first, in case the player has left one open. */
    private void answer(Answer kind, String text) {
        answers.writeBytes(("\n" + Wire.MARK + kind + " " + text + "\n").getBytes(StandardCharsets.US_ASCII));
    }

    private static String text(@Nullable String players) {
        return PlayerFailure.oneLine(Objects.requireNonNullElse(players, ""));
    }

    /** A terminal sends Ctrl-C to this JVM too, but only the referee should act. Java has no public way to say so. */
    private static void ignoreCtrlC() {
        try {
            Class<?> signal = Class.forName("sun.misc.Signal");
            Class<?> handler = Class.forName("sun.misc.SignalHandler");
            Object interrupt = signal.getConstructor(String.class).newInstance("INT");
            signal.getMethod("handle", signal, handler)
                    .invoke(null, interrupt, handler.getField("SIG_IGN").get(null));
        } catch (ReflectiveOperationException e) {
            // Then Ctrl-C ends this JVM, and the referee starts another for the next move.
        }
    }

    /** Takes all that the player prints to standard error, up to a limit for each request. */
    private final class Printing extends OutputStream {
        private final OutputStream errors = new FileOutputStream(FileDescriptor.err);

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int start, int length) throws IOException {
            if (printed.addAndGet(length) > MAX_PRINTED_MEGABYTES << 20) {
                answer(Answer.ENDED, "flooded its output with more than " + MAX_PRINTED_MEGABYTES + " MB in one move");
                Runtime.getRuntime().halt(1);
            }
            errors.write(bytes, start, length);
        }
    }
}
