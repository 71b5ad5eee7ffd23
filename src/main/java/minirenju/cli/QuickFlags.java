package minirenju.cli;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.text.Seconds;
import minirenju.text.Text;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a game's flags with Commons CLI, because picocli takes longer to load than a short script takes to run. Even
 * reading an annotation is slow, so a flag is known by its field's name: {@code noEcho} is {@code --no-echo}.
 * Help, guests, subcommands and whatever is mistyped are left to {@link Flags}.
 */
final class QuickFlags {
    static final Set<String> SUBCOMMANDS =
            Set.of("match", "tournament", "solve", "gomocup", "bench", "openings", "train");

    private QuickFlags() {}

    /** The command just as picocli would fill it in, or null if picocli is needed. */
    static @Nullable PlayCommand read(String[] args) {
        for (String arg : args) {
            // A subcommand need not wait for Commons CLI to load.
            if (SUBCOMMANDS.contains(arg) || hasOddDashes(arg)) {
                return null;
            }
        }
        PlayCommand command = new PlayCommand();
        Options options = new Options();
        Map<String, Field> fields = new HashMap<>();
        Map<Field, Object> owners = new HashMap<>();
        for (Object owner : List.of(command, command.options)) {
            for (Field field : owner.getClass().getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    String name = flagName(field);
                    options.addOption(null, name, field.getType() != boolean.class, "");
                    fields.put(name, field);
                    owners.put(field, owner);
                }
            }
        }
        try {
            CommandLine parsed = DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .build()
                    .parse(options, args);
            for (Option option : parsed.getOptions()) {
                Field field = Objects.requireNonNull(fields.get(option.getLongOpt()));
                field.setAccessible(true);
                field.set(owners.get(field), convert(option.getValue(), field.getType()));
            }
            return parsed.getArgList().isEmpty() ? command : null;
        } catch (ParseException | IllegalArgumentException | IllegalAccessException e) {
            return null;
        }
    }

    /** Commons CLI would take {@code -seed} and {@code ---seed} for {@code --seed}. A negative number is no flag. */
    private static boolean hasOddDashes(String arg) {
        return arg.startsWith("---")
                || (arg.startsWith("-") && !arg.startsWith("--") && Text.wholeNumber(arg.substring(1)) < 0);
    }

    private static String flagName(Field field) {
        StringBuilder name = new StringBuilder();
        for (char letter : field.getName().toCharArray()) {
            name.append(Character.isUpperCase(letter) ? "-" : "").append(Character.toLowerCase(letter));
        }
        return name.toString();
    }

    /** A word that picocli might read as a flag or a subcommand is not a plain value. */
    @SuppressWarnings("unchecked")
    private static Object convert(String text, Class<?> type) {
        if (type == boolean.class) {
            return true;
        } else if (type == int.class) {
            return Integer.valueOf(text);
        } else if (type == Long.class) {
            return Long.valueOf(text);
        } else if (type == Rules.class) {
            return NamedGames.parse(text);
        } else if (type == Duration.class) {
            return Seconds.parse(text);
        } else if (type.isEnum()) {
            return Enum.valueOf(type.asSubclass(Enum.class), text.toUpperCase(Locale.ROOT));
        } else if (type == String.class && !text.startsWith("-") && !SUBCOMMANDS.contains(text)) {
            return text;
        }
        throw new IllegalArgumentException("not a plain value: " + text);
    }
}
