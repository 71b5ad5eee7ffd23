package minirenju.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import minirenju.board.Notation;
import minirenju.console.CommandTable;
import minirenju.console.Console;
import minirenju.console.Conversation;
import minirenju.console.Display;
import minirenju.console.Input;
import minirenju.console.NotationSetting;
import minirenju.console.Refusal;
import minirenju.console.Thinking;
import minirenju.console.commands.Commands;
import minirenju.console.commands.Completions;
import minirenju.console.commands.ComputerMoves;
import minirenju.console.commands.FileCommands;
import minirenju.console.commands.Greeting;
import minirenju.console.commands.PlayerNames;
import minirenju.console.script.PlainDisplay;
import minirenju.console.script.ScriptInput;
import minirenju.player.Roster;
import minirenju.record.LoadedGame;
import minirenju.record.Request;
import minirenju.record.store.StateFolder;
import minirenju.rules.Rules;
import minirenju.session.Players;
import minirenju.session.Session;
import minirenju.terminal.draw.Appearance;
import minirenju.terminal.draw.ColorChoice;
import minirenju.terminal.prompt.Keyboard;
import minirenju.terminal.prompt.TerminalDisplay;
import minirenju.terminal.screen.Screen;
import minirenju.text.Output;
import org.jspecify.annotations.Nullable;

/** A conversation on the process's standard input and output. */
final class Play {
    /** The name that stands for a person where a player is named. */
    static final String HUMAN = Players.HUMAN;

    /** What the command line asks for. Null means that it does not say. */
    record Settings(
            @Nullable Rules rules,
            @Nullable String fileToLoad,
            Roster roster,
            String black,
            String white,
            @Nullable Long seed,
            @Nullable Duration timeLimit,
            int threads,
            @Nullable Notation notation,
            ColorChoice color,
            boolean screen,
            boolean echo,
            boolean strict) {}

    private final Settings settings;

    Play(Settings settings) {
        this.settings = settings;
    }

    /** Returns the exit status. */
    int run() {
        try {
            String file = settings.fileToLoad();
            LoadedGame loaded = file == null ? null : FileCommands.read(file, new Request(1, settings.rules()));
            Rules rules =
                    loaded != null ? loaded.game().rules() : Objects.requireNonNullElse(settings.rules(), Rules.MINI);
            Players players = new Players(settings.black(), settings.white());
            return run(rules, PlayerNames.checked(players, settings.roster(), rules), loaded);
        } catch (Refusal refusal) {
            throw new BadFlag(refusal.reason());
        }
    }

    private int run(Rules rules, Players players, @Nullable LoadedGame loaded) {
        boolean atTerminal = isAtTerminal();
        NotationSetting points = new NotationSetting(atTerminal);
        if (settings.notation() != null) {
            points.choose(settings.notation());
        }
        long seed = Objects.requireNonNullElse(
                settings.seed(), atTerminal ? ThreadLocalRandom.current().nextLong() : 0);
        // More threads than cores would only spend the clock on starting up.
        int cores = Math.min(settings.threads(), Runtime.getRuntime().availableProcessors());
        Thinking thinking = new Thinking(seed, Optional.ofNullable(settings.timeLimit()), cores);
        Path stateFolder = atTerminal ? StateFolder.locate(System.getenv()).orElse(null) : null;
        try (Session session = new Session(rules, settings.roster(), stateFolder)) {
            if (loaded != null) {
                session.load(loaded.record());
            }
            session.inHand().seat(players);
            if (settings.rules() != null) {
                session.learner().choose(rules);
            }
            if (atTerminal) {
                return runAtTerminal(session, points, thinking, loaded);
            }
            Output output = Main.standardOutput();
            Conversation conversation =
                    new Conversation(Commands.table(), session, new PlainDisplay(output, points), points, thinking);
            return converse(conversation, new ScriptInput(System.in, output, settings.echo()), output, loaded);
        }
    }

    private int runAtTerminal(Session session, NotationSetting points, Thinking thinking, @Nullable LoadedGame loaded) {
        Appearance appearance = Appearance.of(settings.color(), System.getenv(), System.getProperties());
        Output output = new Output(new FileOutputStream(FileDescriptor.out), appearance.charset());
        CommandTable commands = Commands.table();
        try (Keyboard keyboard = new Keyboard(System.in, new Completions(commands, session.roster()), appearance)) {
            Display display = new TerminalDisplay(output, appearance, keyboard, points);
            Conversation conversation = new Conversation(commands, session, display, points, thinking);
            Screen fullScreen = new Screen(keyboard, display, session, points, appearance);
            conversation.offer(fullScreen);
            return converse(conversation, fullScreen, output, loaded);
        }
    }

    /** Whether input and output are both a terminal. */
    @SuppressWarnings("SystemConsoleNull") // Null is how Java 17 says no.
    static boolean isAtTerminal() {
        java.io.Console console = inputIsNoDevice() ? null : System.console();
        try {
            // Java 22 to 24 give a console even to a pipe, and tell the difference by a method that 17 lacks.
            return console != null
                    && (boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }

    /** Newer JVMs take longer to look for a console than to run a short script. Linux can rule one out at once. */
    private static boolean inputIsNoDevice() {
        File input = new File("/proc/self/fd/0");
        try {
            return input.exists() && !input.getCanonicalPath().startsWith("/dev/");
        } catch (IOException e) {
            return false;
        }
    }

    private int converse(Conversation conversation, Input input, Output output, @Nullable LoadedGame loaded) {
        if (settings.screen()) {
            conversation.openScreen();
        }
        try {
            Greeting.say(conversation, loaded);
            if (new Console(conversation, () -> ComputerMoves.beforePrompt(conversation), input, settings.strict())
                    .run()) {
                return Main.OK;
            }
        } finally {
            // A complaint or a stack trace must land on the shell's screen.
            conversation.closeScreen();
            output.flush();
        }
        Main.complain("stopped by a refusal at line " + input.lineNumber());
        return Main.FAILED;
    }
}
