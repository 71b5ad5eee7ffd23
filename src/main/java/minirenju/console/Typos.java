package minirenju.console;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import minirenju.text.Text;

/** Guesses which command a mistyped word was meant to be. */
final class Typos {
    /** Nearly every short word is one slip away from a shorter name. */
    private static final int SHORTEST_NAME = 3;

    private Typos() {}

    /** What other programs call our commands. {@code q} only points the way, since a stray key must not end a game. */
    private static String usualMeaning(String word) {
        return switch (word) {
            case "q", ":q", "bye", "close" -> "quit";
            case "restart", "reset", "clear", "start" -> "new";
            case "back", "retract", "takeback" -> "undo";
            case "forward" -> "redo";
            case "place", "put" -> "move";
            case "open" -> "load";
            case "tutorial", "course", "lesson", "lessons", "teach" -> "learn";
            case "commands" -> "?";
            case "rules", "levels" -> "help " + word;
            case "gomoku", "renju", "tictactoe", "swap2" -> "new " + word;
            default -> looksLikeMoves(word) ? "position " + word : "";
        };
    }

    private static boolean looksLikeMoves(String word) {
        return word.length() > 3 && Text.isDigit(word.charAt(1)) && word.matches("(?:[a-z]\\d\\d?+){2,}+");
    }

    /** A question to add to the refusal if it is clear what was meant, and otherwise nothing. */
    static String hint(String word, List<Command> commands) {
        String typed = word.toLowerCase(Locale.ROOT);
        String meaning = usualMeaning(typed);
        if (meaning.isEmpty()) {
            meaning = onlyNearName(typed, commands);
        }
        return meaning.isEmpty() ? "" : " Did you mean \"" + meaning + "\"?";
    }

    private static String onlyNearName(String typed, List<Command> commands) {
        Map<Command, String> near = new HashMap<>();
        for (Command command : commands) {
            for (String name : command.names()) {
                if (name.length() >= SHORTEST_NAME && oneSlipApart(typed, name)) {
                    near.putIfAbsent(command, name);
                }
            }
        }
        return near.size() == 1 ? near.values().iterator().next() : "";
    }

    /** Whether one letter was added, dropped or changed, or two neighbours were swapped. */
    private static boolean oneSlipApart(String typed, String name) {
        int shorter = Math.min(typed.length(), name.length());
        int start = 0;
        while (start < shorter && typed.charAt(start) == name.charAt(start)) {
            start++;
        }
        int typedEnd = typed.length();
        int nameEnd = name.length();
        while (typedEnd > start && nameEnd > start && typed.charAt(typedEnd - 1) == name.charAt(nameEnd - 1)) {
            typedEnd--;
            nameEnd--;
        }
        if (typedEnd - start == 2 && nameEnd - start == 2) {
            return typed.charAt(start) == name.charAt(start + 1) && typed.charAt(start + 1) == name.charAt(start);
        }
        return typedEnd - start <= 1 && nameEnd - start <= 1;
    }
}
