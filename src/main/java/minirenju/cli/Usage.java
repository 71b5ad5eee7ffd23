package minirenju.cli;

import java.util.stream.Collectors;
import minirenju.text.Text;

/** The text of {@code --help}. */
final class Usage {
    private static final int WIDTH = 80;
    private static final int FLAG_WIDTH = 25;
    private static final int SUBCOMMAND_WIDTH = 14;

    private final StringBuilder text = new StringBuilder();

    private Usage(String command, String summary, Flags flags) {
        String arguments =
                flags.arguments.stream().map(each -> " " + each.usage).collect(Collectors.joining());
        text.append("Usage: " + command + " [FLAGS]" + arguments + "\n" + summary + "\n\n");
        flags.arguments.forEach(argument -> row(argument.usage, FLAG_WIDTH, argument.help));
        flags.named.forEach(flag -> row(flag.usage, FLAG_WIDTH, flag.help));
        row("-h, --help", FLAG_WIDTH, "Shows this help.");
        row("-V, --version", FLAG_WIDTH, "Shows the version.");
    }

    static String of(Subcommands.Row subcommand, Flags flags) {
        return new Usage("minirenju " + subcommand.name(), subcommand.summary(), flags).text.toString();
    }

    static String ofProgram(Flags flags) {
        Usage usage = new Usage("minirenju [COMMAND]", PlayCommand.SUMMARY, flags);
        usage.text.append("\nCommands, each with its own --help:\n");
        Subcommands.FOR_PLAYERS.forEach(each -> usage.row(each.name(), SUBCOMMAND_WIDTH, each.summary()));
        usage.text.append("\nFor work on the engine:\n");
        Subcommands.FOR_THE_ENGINE.forEach(each -> usage.row(each.name(), SUBCOMMAND_WIDTH, each.summary()));
        return usage.text.toString();
    }

    private void row(String term, int termWidth, String help) {
        String row = String.format("  %-" + (termWidth - 3) + "s %s", term, help);
        Text.wrap(row, termWidth, WIDTH).forEach(line -> text.append(line).append('\n'));
    }
}
