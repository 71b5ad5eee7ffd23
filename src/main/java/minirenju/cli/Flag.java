package minirenju.cli;

import java.util.List;
import java.util.function.Function;

/** One flag or argument of a subcommand. {@link Flags} makes it, and gives it its value. */
public final class Flag<T> {
    final String name;
    final String usage;
    final String help;
    private final Function<List<String>, T> reader;
    private T value;

    Flag(String usage, String help, T usual, Function<List<String>, T> reader) {
        this.name = nameIn(usage);
        this.usage = usage;
        this.help = help;
        this.value = usual;
        this.reader = reader;
    }

    static String nameIn(String usage) {
        return usage.split(" ", 2)[0];
    }

    /** What the command line gave, or else the default. */
    public T get() {
        return value;
    }

    void read(List<String> words) {
        if (!words.isEmpty()) {
            value = reader.apply(words);
        }
    }
}
