package minirenju.console;

import java.util.List;
import minirenju.rules.Rules;
import minirenju.rules.Variant;

/** {@code ?} and {@code help}. */
final class Help {
    private static final int USAGE_WIDTH = 26;

    private Help() {}

    static void commands(Session session, Arguments arguments) {
        arguments.expect(0, 0);
        session.ok();
        for (Command.Group group : Command.Group.values()) {
            if (group != Command.Group.GAME) {
                session.say("");
            }
            session.say(group.heading + ":");
            for (Command command : Command.values()) {
                if (command.group() == group) {
                    String usage = Text.padRight(command.usage(), USAGE_WIDTH);
                    session.say(usage + "  " + command.summary() + otherNames(command));
                }
            }
        }
    }

    static void help(Session session, Arguments arguments) {
        arguments.expect(0, 1);
        String text =
                arguments.count() == 0 ? howToPlay(session.game().rules()) : explain(Command.called(arguments.word(0)));
        session.ok();
        for (String line : text.split("\n", -1)) {
            session.say(line);
        }
    }

    private static String explain(Command command) {
        return "Usage: " + command.usage() + otherNames(command) + "\n" + command.help() + "\nExample: "
                + command.example();
    }

    private static String otherNames(Command command) {
        List<String> others = command.names().subList(1, command.names().size());
        return others.isEmpty() ? "" : " (also " + String.join(", ", others) + ")";
    }

    private static String howToPlay(Rules rules) {
        int row = (rules.rows() - 1) / 2;
        int column = rules.columns() / 2;
        return "Black and White take turns to place a stone on any empty point of the\n"
                + rules.rows() + "x" + rules.columns() + " board. Black goes first, and stones never move.\n"
                + "The first to make an unbroken line of " + rules.runLength() + " wins: across, down or diagonal.\n"
                + longerLines(rules.variant())
                + " A full board is a draw.\n\n"
                + "The prompt says whose turn it is: B> or W>. Type a row and then a column,\n"
                + "counted from 0 at the top left: \"move " + row + " " + column + "\", or just \"" + row + " " + column
                + "\".\n\n"
                + """
                  print        shows the board: B is Black, W is White, ( ) is the last move
                  computer on  gives you an opponent
                  undo         takes a move back
                  new          starts again
                  quit         leaves

                "?" lists every command, and "help COMMAND" explains one.""";
    }

    private static String longerLines(Variant variant) {
        return switch (variant) {
            case FREESTYLE -> "A longer line wins too.";
            case STANDARD -> "A longer line is allowed but wins nothing.";
            case RENJU -> """
                A longer line wins for White. Unless the move makes exactly five, Black may
                not make a longer line, two fours at once or two open threes at once; the
                board marks those points with x.""";
        };
    }
}
