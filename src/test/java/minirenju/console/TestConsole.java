package minirenju.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import minirenju.console.commands.Commands;
import minirenju.console.commands.ComputerMoves;
import minirenju.console.commands.Greeting;
import minirenju.console.script.PlainDisplay;
import minirenju.console.script.ScriptInput;
import minirenju.player.Roster;
import minirenju.rules.Rules;
import minirenju.search.Monitor;
import minirenju.session.Session;
import minirenju.text.Output;

/** One run of the console without a process. With a state folder it acts as a terminal does, but in plain text. */
public final class TestConsole implements AutoCloseable {
    private static final class OutOfLines extends RuntimeException {}

    public final Session session;
    public final String greeting;

    /** Whether Ctrl-C is pressed as soon as any search starts. */
    public boolean impatient;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final Output output = new Output(bytes, UTF_8);
    private final Conversation conversation;

    public TestConsole(Path stateFolder) {
        this(stateFolder, 0);
    }

    public TestConsole(Path stateFolder, long seed) {
        this(stateFolder, seed, Roster.builtIn());
    }

    private TestConsole(Path stateFolder, long seed, Roster roster) {
        session = new Session(Rules.MINI, roster, stateFolder);
        NotationSetting notation = new NotationSetting(stateFolder != null);
        Display plain = new PlainDisplay(output, notation);
        Display display = stateFolder == null ? plain : asTerminal(plain);
        conversation =
                new Conversation(Commands.table(), session, display, notation, new Thinking(seed, Optional.empty(), 1));
        Greeting.say(conversation, null);
        greeting = said();
    }

    /** The greeting and the replies of a whole run. */
    public static String run(Path stateFolder, String lines) {
        try (TestConsole console = new TestConsole(stateFolder)) {
            return console.greeting + console.type(lines);
        }
    }

    /** What a piped script prints after the greeting, prompts and echoes included. */
    public static String transcript(String script) {
        return transcript(script.getBytes(UTF_8), Roster.builtIn());
    }

    public static String transcript(byte[] script, Roster roster) {
        try (TestConsole console = new TestConsole(null, 0, roster)) {
            return console.obey(new ScriptInput(new ByteArrayInputStream(script), console.output, true));
        }
    }

    /** The replies to these lines, which {@code ;} separates. */
    public String type(String lines) {
        return typeEach(lines.split("; ?"));
    }

    public String typeEach(String... lines) {
        Deque<String> waiting = new ArrayDeque<>(List.of(lines));
        return obey(new Input() {
            @Override
            public String read(String prompt) {
                if (waiting.isEmpty()) {
                    throw new OutOfLines();
                }
                return waiting.pop();
            }

            @Override
            public long lineNumber() {
                return 0;
            }
        });
    }

    @Override
    public void close() {
        session.close();
    }

    private String obey(Input input) {
        try {
            new Console(conversation, () -> ComputerMoves.beforePrompt(conversation), input, false).run();
        } catch (OutOfLines waiting) {
            // The console is at its prompt.
        }
        return said();
    }

    private String said() {
        output.flush();
        String text = bytes.toString(UTF_8);
        bytes.reset();
        return text;
    }

    private Display asTerminal(Display plain) {
        Monitor person = new Monitor() {
            @Override
            public boolean stopRequested() {
                return impatient;
            }
        };
        return (Display) Proxy.newProxyInstance(
                Display.class.getClassLoader(),
                new Class<?>[] {Display.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "isTerminal" -> true;
                    case "startWork" -> person;
                    case "advise" -> InvocationHandler.invokeDefault(proxy, method, arguments);
                    default -> method.invoke(plain, arguments);
                });
    }
}
