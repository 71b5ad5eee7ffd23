package minirenju.console;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Every command, in groups under the headings of {@code ? all}. */
public final class CommandTable {
    public record Group(String heading, List<Command> commands) {}

    private final List<Group> groups;
    private final Map<String, Command> byName = new HashMap<>();

    public CommandTable(Group... groups) {
        this.groups = List.of(groups);
        for (Group group : groups) {
            for (Command command : group.commands()) {
                for (String name : command.names()) {
                    byName.put(name, command);
                }
            }
        }
    }

    public List<Group> groups() {
        return groups;
    }

    public List<Command> all() {
        return groups.stream().flatMap(group -> group.commands().stream()).toList();
    }

    public @Nullable Command find(String word) {
        return byName.get(word.toLowerCase(Locale.ROOT));
    }

    /** Like {@link #find}, but refuses an unknown word. */
    public Command called(String word) {
        Command command = find(word);
        if (command == null) {
            throw Refusal.huh("I didn't recognize that command." + Typos.hint(word, all()));
        }
        return command;
    }
}
