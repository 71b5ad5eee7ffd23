package minirenju.player;

import java.util.List;
import java.util.Locale;
import minirenju.rules.Rules;

/** The players that can be seated, by name. Names ignore letter case, and no player is loaded until it is wanted. */
public final class Roster {
    private static final List<String> BUILT_IN = List.of("random", "adjacent", "greedy", "tactical");

    private Roster() {}

    public static Roster builtIn() {
        return new Roster();
    }

    /** In lower case, the built-in players first and from weakest to strongest. */
    public List<String> names() {
        return BUILT_IN;
    }

    public boolean has(String name) {
        return names().contains(name.toLowerCase(Locale.ROOT));
    }

    public String description(String name) {
        try (Player player = create(name)) {
            return player.description();
        }
    }

    public boolean plays(String name, Rules rules) {
        try (Player player = create(name)) {
            return player.plays(rules);
        }
    }

    /** A new instance of a player that the roster {@link #has}. It costs little until it is asked for a move. */
    public Player create(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "random" -> new RandomPlayer();
            case "adjacent" -> new AdjacentPlayer();
            case "greedy" -> new GreedyPlayer();
            case "tactical" -> new TacticalPlayer();
            default -> throw new IllegalArgumentException("there is no player called \"" + name + "\"");
        };
    }
}
