package minirenju.guest.gomocup;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import minirenju.player.PlayerFailure;

/** Turns the text of a command into a program and its arguments, with no shell. */
public final class EngineCommand {
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
    private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|\\P{javaWhitespace})++");

    private EngineCommand() {}

    /** Refuses a command that names no program, with a message fit to show a user. */
    public static List<String> parse(String command) {
        // The user's own shell has often taken the quotes off a path with spaces.
        List<String> words = isProgram(new File(command)) ? List.of(command) : split(command);
        if (words.isEmpty()) {
            throw new IllegalArgumentException("the command is empty");
        }
        String program = words.get(0);
        if (!canRun(program)) {
            String name = "\"" + PlayerFailure.oneLine(program) + "\"";
            File file = new File(program);
            throw new IllegalArgumentException(
                    isProgram(file)
                            ? name + " is not on the PATH; put ./ before it"
                            : file.exists() ? name + " is not executable" : "there is no program " + name);
        }
        return words;
    }

    /** Quotes of either kind keep spaces. Nothing else is special, so a Windows path keeps its backslashes. */
    static List<String> split(String command) {
        String unquoted = QUOTED.matcher(command).replaceAll("");
        if (unquoted.contains("\"") || unquoted.contains("'")) {
            throw new IllegalArgumentException("a quote is not closed");
        }
        return WORD.matcher(command)
                .results()
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
                .toList();
    }

    private static boolean canRun(String program) {
        if (new File(program).getParent() != null) {
            return isProgram(new File(program));
        }
        String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
        return Stream.of(path.split(File.pathSeparator, -1)).anyMatch(folder -> isProgram(new File(folder, program)));
    }

    private static boolean isProgram(File file) {
        return (file.isFile() && file.canExecute()) || new File(file.getPath() + ".exe").isFile();
    }
}
