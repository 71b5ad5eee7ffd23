package minirenju.console;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import minirenju.player.Roster;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.text.Seconds;
import minirenju.text.Text;

/** The words after a command's name. Whatever does not fit is refused with that command's usage. */
public final class Arguments {
    private final Command command;
    private final List<String> words;
    private final String text;

    Arguments(Command command, List<String> words, String text) {
        this.text = text;
        this.command = command;
        this.words = words;
    }

    public Refusal misuse() {
        boolean mayBeOneName = words.size() > 1
                && command.parameters().stream().anyMatch(parameter -> parameter.kind() == Parameter.Kind.FILE);
        return Refusal.huh(
                "Usage: " + command.usage() + (mayBeOneName ? ". Put a name with spaces in double quotes." : ""));
    }

    /** Other words for the same command. */
    public Arguments with(List<String> others) {
        return new Arguments(command, others, text);
    }

    /** Whether the command's one optional keyword was given. Any other word is refused. */
    public boolean has(String keyword) {
        if (!words.isEmpty() && !keyword(0).equals(keyword)) {
            throw misuse();
        }
        return !words.isEmpty();
    }

    public int count() {
        return words.size();
    }

    /** The word as typed, without its quotes. */
    public String word(int index) {
        return words.get(index);
    }

    /** The word in lower case. */
    public String keyword(int index) {
        return word(index).toLowerCase(Locale.ROOT);
    }

    /** Whether any word after the first is this keyword. */
    public boolean hasAfterFirst(String keyword) {
        for (int i = 1; i < words.size(); i++) {
            if (keyword(i).equals(keyword)) {
                return true;
            }
        }
        return false;
    }

    /** The same words, with {@code level 3} or {@code level easy} made into a player such as {@code level:3}. */
    public Arguments withLevelsJoined() {
        List<String> joined = new ArrayList<>();
        for (int i = 0; i < words.size(); i++) {
            int level = keyword(i).equals("level") && i + 1 < words.size() ? levelAt(i + 1) : -1;
            joined.add(level >= 0 ? Roster.LEVEL + level : word(i));
            i += level >= 0 ? 1 : 0;
        }
        return with(joined);
    }

    /** The number that a word such as {@code 3}, {@code easy} or {@code level:3} gives, or -1. */
    public int levelAt(int index) {
        String name = Roster.builtIn().properName(word(index));
        return Text.wholeNumber(name.startsWith(Roster.LEVEL) ? name.substring(Roster.LEVEL.length()) : name);
    }

    /** All that follows the command's name, as it was typed. A {@code #} is part of it. */
    public String text() {
        return text;
    }

    public String joined() {
        return String.join(" ", words);
    }

    /** The word as a number from 1 up. A huge one stops at the largest int. */
    public int positiveNumber(int index) {
        int number = Text.wholeNumber(word(index));
        if (number < 1) {
            throw misuse();
        }
        return number;
    }

    /** The word as a GAME. */
    public Rules rules(int index) {
        try {
            return NamedGames.parse(word(index));
        } catch (IllegalArgumentException e) {
            throw Refusal.sorry(e);
        }
    }

    /** For a command whose arguments are {@code [SECONDS]}. */
    public Optional<Duration> optionalSeconds() {
        try {
            return words.isEmpty() ? Optional.empty() : Optional.of(Seconds.parse(word(0)));
        } catch (IllegalArgumentException e) {
            throw misuse();
        }
    }
}
