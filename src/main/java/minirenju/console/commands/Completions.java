package minirenju.console.commands;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import minirenju.console.Command;
import minirenju.console.CommandTable;
import minirenju.console.Parameter;
import minirenju.player.Roster;
import minirenju.rules.NamedGames;
import minirenju.session.Players;
import minirenju.text.Text;

/** What may be typed next, worked out from the command table. */
public final class Completions {
    /**
     * A word on offer.
     *
     * @param note what it does, or nothing
     * @param whole false for a folder, which has more to come
     */
    public record Word(String text, String note, boolean whole) {}

    private final CommandTable table;
    private final Roster roster;

    public Completions(CommandTable table, Roster roster) {
        this.table = table;
        this.roster = roster;
    }

    /** The words that may follow the earlier ones and that start with what has been typed, in any letter case. */
    public List<Word> after(List<String> earlier, String typed) {
        List<Word> words = earlier.isEmpty() ? commands() : arguments(earlier, typed);
        return words.stream()
                .filter(word -> word.text().regionMatches(true, 0, typed, 0, typed.length()))
                .toList();
    }

    /** A required argument has its place. Optional ones are all on offer until they have been given. */
    private List<Word> arguments(List<String> earlier, String typed) {
        Command command = table.find(earlier.get(0));
        List<Parameter> parameters = command == null ? List.of() : command.parameters();
        List<String> given = earlier.subList(1, earlier.size());
        if (given.size() < parameters.size() && parameters.get(given.size()).isRequired()) {
            return choices(parameters.get(given.size()), typed);
        }
        List<Word> words = new ArrayList<>();
        for (Parameter parameter : parameters) {
            boolean labelled = !parameter.label().isEmpty();
            if (labelled && parameter.label().equalsIgnoreCase(earlier.get(earlier.size() - 1))) {
                return choices(parameter, typed);
            }
            List<Word> choices = labelled ? List.of(plain(parameter.label())) : choices(parameter, typed);
            boolean isGiven = choices.stream().anyMatch(word -> given.stream().anyMatch(word.text()::equalsIgnoreCase));
            if (!parameter.isRequired() && !isGiven && (labelled || given.size() < parameters.size())) {
                words.addAll(choices);
            }
        }
        return words;
    }

    private List<Word> choices(Parameter parameter, String typed) {
        List<Word> words = new ArrayList<>();
        List<String> names = new ArrayList<>();
        if (parameter.kind() != null) {
            switch (parameter.kind()) {
                case TOPIC -> {
                    words.addAll(commands());
                    names.addAll(Help.TOPICS);
                }
                case FILE -> words.addAll(files(typed));
                case GAME -> names.addAll(NamedGames.NAMES);
                case PLAYER -> {
                    names.addAll(roster.names());
                    names.add(Players.HUMAN);
                }
                default -> {}
            }
        }
        names.addAll(parameter.keywords());
        names.forEach(name -> words.add(plain(name)));
        return words;
    }

    private static Word plain(String text) {
        return new Word(text, "", true);
    }

    /** A name of one letter is left out: it needs no completing, and would stand in the way of the long one. */
    private List<Word> commands() {
        List<Word> words = new ArrayList<>();
        for (Command command : table.all()) {
            for (String name : command.names()) {
                if (name.length() > 1) {
                    words.add(new Word(name, command.summary(), true));
                }
            }
        }
        return words;
    }

    /** Hidden files are offered once their dot is typed, and names that a command could not spell never are. */
    private static List<Word> files(String typed) {
        String folder = new FileName(typed).folder();
        File[] files = new File(folder.isEmpty() ? "." : new FileName(folder).expanded()).listFiles();
        List<Word> words = new ArrayList<>();
        for (File file : files == null ? new File[0] : files) {
            String name = file.getName();
            boolean hidden = name.startsWith(".") && !typed.startsWith(".", folder.length());
            if (!hidden && !name.contains("\"") && name.equals(Text.printable(name))) {
                words.add(new Word(folder + name + (file.isDirectory() ? "/" : ""), "", !file.isDirectory()));
            }
        }
        return words;
    }
}
