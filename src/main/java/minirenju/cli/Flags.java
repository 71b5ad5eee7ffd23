package minirenju.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/**
 * What one subcommand takes. Each call declares a flag or an argument, and {@link #parse} then gives them their values.
 * A reader refuses a value with an {@link IllegalArgumentException} that says why.
 */
public final class Flags {
    final List<Flag<?>> arguments = new ArrayList<>();
    final List<Flag<?>> named = new ArrayList<>();
    private final List<String> toggles = new ArrayList<>();
    private int requiredArguments;
    private boolean lastArgumentRepeats;
    private boolean flagsComeFirst;

    /** A flag with a value, such as {@code --seed N}. If it is given twice, the last value counts. */
    public <T> Flag<T> value(String usage, Function<String, T> reader, T usual, String help) {
        return add(named, new Flag<>(usage, help, usual, words -> {
            String last = words.get(words.size() - 1);
            return BadFlag.unless(Flag.nameIn(usage), last, () -> reader.apply(last));
        }));
    }

    <T> Flag<Optional<T>> optional(String usage, Function<String, T> reader, String help) {
        return value(usage, reader.andThen(Optional::of), Optional.empty(), help);
    }

    Flag<String> text(String usage, String usual, String help) {
        return value(usage, text -> text, usual, help);
    }

    public Flag<Integer> number(String usage, int least, int usual, String help) {
        return value(usage, between(least, Integer.MAX_VALUE), usual, help);
    }

    <T extends Enum<T>> Flag<T> choice(String usage, T usual, String help) {
        return value(usage, oneOf(List.of(usual.getDeclaringClass().getEnumConstants())), usual, help);
    }

    /** A flag that stands alone, though a script may also write {@code --strict=false}. */
    Flag<Boolean> toggle(String name, String help) {
        toggles.add(name);
        return value(name, oneOf(List.of(true, false)), false, help);
    }

    Flag<List<String>> repeated(String usage, String help) {
        return add(named, new Flag<>(usage, help + " May be repeated.", List.of(), words -> words));
    }

    public Flag<String> argument(String label, String help) {
        requiredArguments++;
        return add(arguments, new Flag<>(label, help, "", words -> words.get(0)));
    }

    Flag<String> optionalArgument(String label, String usual, String help) {
        return add(arguments, new Flag<>("[" + label + "]", help, usual, words -> words.get(0)));
    }

    Flag<List<String>> remainingArguments(String label, String help) {
        lastArgumentRepeats = true;
        return add(arguments, new Flag<>("[" + label + "...]", help, List.of(), words -> words));
    }

    /** A program and its own flags: from its first word on, none of ours is looked for. */
    Flag<List<String>> commandToRun(String label, String help) {
        flagsComeFirst = true;
        return remainingArguments(label, help);
    }

    public static long wholeNumber(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("it takes a whole number of up to 18 digits", e);
        }
    }

    static Function<String, Integer> between(int least, int most) {
        return text -> {
            long number = wholeNumber(text);
            if (number < least || number > most) {
                throw new IllegalArgumentException(number < least ? "the least is " + least : "the most is " + most);
            }
            return (int) number;
        };
    }

    static <T> Function<String, T> oneOf(List<T> choices) {
        return text -> choices.stream()
                .filter(choice -> choice.toString().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException(("it takes one of " + choices).toLowerCase(Locale.ROOT)));
    }

    void parse(List<String> words) {
        CommandLine line = split(words);
        for (Flag<?> flag : named) {
            String[] values = line.getOptionValues(flag.name);
            // Commons CLI would also take -seed for --seed.
            if (values != null && words.stream().noneMatch(word -> word.startsWith(flag.name))) {
                throw new BadFlag("write " + flag.name + " with two dashes");
            }
            flag.read(values == null ? List.of() : List.of(values));
        }
        List<String> given = line.getArgList();
        if (given.size() < requiredArguments) {
            throw new BadFlag(arguments.get(given.size()).name + " is missing. Try --help");
        }
        if (given.size() > arguments.size() && !lastArgumentRepeats) {
            throw new BadFlag("did not expect \"" + given.get(arguments.size()) + "\". Try --help");
        }
        for (int i = 0; i < Math.min(arguments.size(), given.size()); i++) {
            arguments.get(i).read(given.subList(i, given.size()));
        }
    }

    /** The words in which to look for flags: after {@code --}, all are arguments. */
    static List<String> beforeDoubleDash(List<String> words) {
        return words.contains("--") ? words.subList(0, words.indexOf("--")) : words;
    }

    private CommandLine split(List<String> words) {
        Options options = new Options();
        named.forEach(flag -> options.addOption(null, flag.name.substring("--".length()), true, flag.help));
        // To Commons CLI every flag has a value. If a toggle's were optional, it would take the next argument for it.
        List<String> spelledOut = new ArrayList<>(words);
        beforeDoubleDash(spelledOut).replaceAll(word -> toggles.contains(word) ? word + "=true" : word);
        try {
            return DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(options, spelledOut.toArray(new String[0]), flagsComeFirst);
        } catch (UnrecognizedOptionException e) {
            throw new BadFlag("there is no flag " + e.getOption() + ". Try --help");
        } catch (MissingArgumentException e) {
            throw new BadFlag("--" + e.getOption().getLongOpt() + " needs a value");
        } catch (ParseException e) {
            throw new BadFlag(String.valueOf(e.getMessage()));
        }
    }

    private static <T> Flag<T> add(List<Flag<?>> list, Flag<T> flag) {
        list.add(flag);
        return flag;
    }
}
