package minirenju.console.commands;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.console.Arguments;
import minirenju.console.Command;
import minirenju.console.CommandTable;
import minirenju.console.Conversation;
import minirenju.console.Display;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import minirenju.text.Text;

/** {@code ?} and {@code help}. */
final class Help {
    static final List<String> TOPICS = List.of("rules", "gomoku", "renju", "swap2", "levels", "patterns");

    /** What {@code ?} lists: the small game's own commands, and then the few that lead to the rest. */
    private static final List<String> ESSENTIALS = List.of(
            "move",
            "undo",
            "print",
            "computer",
            "help",
            "learn",
            "play",
            "why",
            "retry",
            "hint",
            "puzzle",
            "score",
            "new",
            "quit");

    private static final int USAGE_WIDTH = 26;

    private static final String RENJU = """
        Renju is five in a row on a 15x15 board, with limits on Black, who would
        otherwise win by moving first. White wins with five or more and may play
        anywhere. Black wins with exactly five. Short of that, Black may not make:
          an overline     six or more in a row
          a double four   two fours at once; a four is one stone short of five
          a double three  two threes at once; a three is one legal stone short of
                          four in a row that can become five at either end
        A four and a three at once are allowed, and are how Black usually wins.
        The board marks forbidden points with x, and a move there is refused. There is
        no opening rule: the first stones go anywhere. "new renju" starts a game.""";

    private static final String LEVELS = """
        The computer has eight levels, the players level:1 to level:8. Level 1 loses to
        a beginner, and level 8 is "expert". "play" finds the level that suits you.
          level 3                 plays against level 3
          computer easy           easy, medium and hard are levels 2, 4 and 6
          computer black level:5  a level goes wherever a player's name does
        A level's moves may change from one release to the next.""";

    private static final String PATTERNS = """
            These shapes decide most games. With four in a row to win, they are:
              three          one more stone wins, so it must be blocked at once
              open three     a three with room at both ends: one move cannot block both
              open two       one more stone makes an open three, so block it now
              double threat  one stone that makes two threats, of which only one is stopped
              chain          threats that each force a reply, and end in a double threat
              hidden threat  a quiet stone that prepares one of those
              wasted three   a three of yours whose block gives your opponent a good stone
            With five in a row each is one stone longer: a four, an open four and an open
            three. "learn" teaches them, and "why" shows them in a game of your own.""";

    private static final Set<String> PATTERN_NAMES = Set.of(
            "patterns",
            "pattern",
            "three",
            "four",
            "open two",
            "open three",
            "open four",
            "threat",
            "double threat",
            "fork",
            "chain",
            "chain of threats",
            "hidden threat",
            "wasted three",
            "wasted four");
    private static final Set<String> RENJU_NAMES =
            Set.of("renju", "forbidden", "forbidden block", "overline", "double three", "double four");

    private Help() {}

    static void commands(Conversation conversation, Arguments arguments) {
        boolean all = arguments.has("all");
        conversation.ok();
        if (!all) {
            for (String name : ESSENTIALS) {
                Command command = conversation.commands().called(name);
                String usage = switch (name) {
                    case "computer" -> "computer on|off";
                    case "puzzle" -> "puzzle [MOVES|defend]";
                    default -> command.usage();
                };
                listEntry(conversation, usage, USAGE_WIDTH, command.summary() + otherNames(command));
            }
            conversation.say(conversation.display().quote("? all") + " lists every command.");
            return;
        }
        for (CommandTable.Group group : conversation.commands().groups()) {
            if (!group.equals(conversation.commands().groups().get(0))) {
                conversation.say("");
            }
            conversation.say(group.heading() + ":");
            for (Command command : group.commands()) {
                listEntry(conversation, command.usage(), USAGE_WIDTH, command.summary() + otherNames(command));
            }
        }
    }

    /** A name in a column of this width, and its description, which wraps so that no line reaches column 80. */
    static void listEntry(Conversation conversation, String name, int width, String description) {
        for (String row : Text.wrap(Text.padRight(name, width) + "  " + description, width + 2, Display.WIDTH)) {
            conversation.display().tableRow(row);
        }
    }

    static void help(Conversation conversation, Arguments arguments) {
        String text = arguments.count() == 0 ? howToPlay(conversation) : topic(conversation, arguments);
        conversation.ok();
        for (String line : text.split("\n", -1)) {
            if (line.startsWith("  ")) {
                conversation.display().tableRow(line);
            } else {
                conversation.say(line);
            }
        }
    }

    private static String topic(Conversation conversation, Arguments arguments) {
        String topic = arguments.joined().toLowerCase(Locale.ROOT).replace('-', ' ');
        if (PATTERN_NAMES.contains(topic)) {
            return PATTERNS;
        } else if (RENJU_NAMES.contains(topic)) {
            return RENJU;
        } else if (NamedGames.NAMES.contains(topic)) {
            return rules(NamedGames.parse(topic)) + "\n\n\"new " + topic + "\" starts a game.";
        } else if (arguments.count() > 1) {
            throw arguments.misuse();
        }
        return switch (topic) {
            case "rules" ->
                rules(conversation.game().rules())
                        + "\n\n\"help new\" lists the other games, such as Gomoku and Renju.";
            case "levels", "easy", "medium", "hard" -> LEVELS;
            case "tutorial", "course", "lesson", "lessons" ->
                explain(conversation.commands().called("learn"));
            case "swap2" -> explain(conversation.commands().called("choose"));
            case "fair" -> explain(conversation.commands().called("new"));
            default -> explain(conversation.commands().called(topic));
        };
    }

    private static String explain(Command command) {
        return "Usage: " + command.usage() + otherNames(command) + "\n" + command.help() + "\nExample: "
                + command.example();
    }

    private static String otherNames(Command command) {
        List<String> others = command.names().subList(1, command.names().size());
        return others.isEmpty() ? "" : " (also " + String.join(", ", others) + ")";
    }

    private static String rules(Rules rules) {
        return "Black and White take turns to place a stone on any empty point of the\n"
                + rules.rows() + "x" + rules.columns() + " board. Black goes first, and stones never move.\n"
                + "The first to make an unbroken line of " + rules.runLength() + " wins: across, down or diagonal.\n"
                + longerLines(rules.variant())
                + " A full board is a draw.";
    }

    private static String howToPlay(Conversation conversation) {
        Rules rules = conversation.game().rules();
        String middle = conversation.name(new Point((rules.rows() - 1) / 2, rules.columns() / 2));
        return rules(rules) + "\n\nThe prompt says whose turn it is: B> or W>. Type "
                + (conversation.notation() == Notation.NUMBERS
                        ? "a row and then a column,\ncounted from 0 at the top left"
                        : "a column's letter and then\na row, counted from 1 at the bottom")
                + ": \"move " + middle + "\", or just \"" + middle + "\".\n\n"
                + """
                  print        shows the board: B is Black, W is White, ( ) is the last move
                  computer on  gives you an opponent
                  undo         takes a move back
                  new          starts again
                  quit         leaves

                For an even game, and to learn:

                  learn        teaches the patterns that win, in about ten minutes
                  play         starts a game against the level that suits you
                  why          shows the one move that lost it, and the pattern to look for
                  retry        sets your own mistakes as puzzles
                  hint         suggests a move

                "?" lists the commands, and "help COMMAND" explains one. There is also
                "help rules", "help patterns", "help renju" and "help levels".""";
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
