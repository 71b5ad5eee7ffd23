package minirenju.player;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import minirenju.analysis.Analyst;
import minirenju.player.builtin.AdjacentPlayer;
import minirenju.player.builtin.ExpertPlayer;
import minirenju.player.builtin.GreedyPlayer;
import minirenju.player.builtin.LevelPlayer;
import minirenju.player.builtin.RandomPlayer;
import minirenju.player.builtin.TacticalPlayer;
import minirenju.rules.Rules;

/** The players that can be seated, by name. Names ignore letter case, and no player is loaded until it is wanted. */
public final class Roster {
    /** A level's name is this and its number. */
    public static final String LEVEL = "level:";

    public static final int LEVELS = 8;

    private static final List<String> BUILT_IN = List.of("random", "adjacent", "greedy", "tactical", "expert");

    /** Words that mean something else where a player's name is typed. */
    private static final List<String> RESERVED = List.of("human", "on", "off", "black", "white", "both");

    private final Map<String, Supplier<Player>> guests;

    private Roster(Map<String, Supplier<Player>> guests) {
        this.guests = guests;
    }

    public static Roster builtIn() {
        return new Roster(Map.of());
    }

    /** This roster and one more player. A name that cannot be used is refused with a message fit to show a user. */
    public Roster with(String name, Supplier<Player> factory) {
        String key = name.toLowerCase(Locale.ROOT);
        if (!name.matches("[A-Za-z][A-Za-z0-9_.-]{0,31}")) {
            throw new IllegalArgumentException("\"" + PlayerFailure.oneLine(name)
                    + "\" cannot be a player's name: use a letter, then up to 31 letters, digits, _ . or -");
        }
        if (names().contains(key) || RESERVED.contains(key)) {
            throw new IllegalArgumentException("the name \"" + key + "\" is taken");
        }
        Map<String, Supplier<Player>> more = new LinkedHashMap<>(guests);
        more.put(key, factory);
        return new Roster(more);
    }

    /** In lower case, the built-in players first, and the levels last of those. */
    public List<String> names() {
        List<String> names = new ArrayList<>(BUILT_IN);
        for (int level = 1; level <= LEVELS; level++) {
            names.add(LEVEL + level);
        }
        names.addAll(guests.keySet());
        return names;
    }

    /** The name as {@link #names} has it. A guest that is called easy, medium or hard keeps that word. */
    public String properName(String name) {
        String key = name.toLowerCase(Locale.ROOT);
        return switch (guests.containsKey(key) ? "" : key) {
            case "easy" -> LEVEL + 2;
            case "medium" -> LEVEL + 4;
            case "hard" -> LEVEL + 6;
            default -> key;
        };
    }

    public boolean has(String name) {
        return names().contains(properName(name));
    }

    public boolean isGuest(String name) {
        return guests.containsKey(name.toLowerCase(Locale.ROOT));
    }

    /** Whether this is a built-in player that keeps tables. */
    public boolean searches(String name) {
        return properName(name).equals("expert") || properName(name).startsWith(LEVEL);
    }

    public String description(String name) {
        try (Player player = create(name)) {
            return player.description();
        }
    }

    /** Whether the player knows the game. A guest that fails to answer throws a {@link PlayerFailure}. */
    public boolean plays(String name, Rules rules) {
        try (Player player = create(name)) {
            return player.plays(rules);
        }
    }

    /** A new instance of a player that the roster {@link #has}. It costs little until it is asked for a move. */
    public Player create(String name) {
        return create(name, Analyst.USUAL_TABLE_BYTES);
    }

    /** The same, with the most bytes of tables that it may take if it {@link #searches}. */
    public Player create(String name, long tableBytes) {
        String key = properName(name);
        Supplier<Player> guest = guests.get(key);
        if (guest != null) {
            return guest.get();
        }
        return switch (key) {
            case "random" -> new RandomPlayer();
            case "adjacent" -> new AdjacentPlayer();
            case "greedy" -> new GreedyPlayer();
            case "tactical" -> new TacticalPlayer();
            case "expert" -> new ExpertPlayer(tableBytes);
            default -> {
                if (!has(key)) {
                    throw new IllegalArgumentException("there is no player called \"" + name + "\"");
                }
                yield new LevelPlayer(Integer.parseInt(key.substring(LEVEL.length())), tableBytes);
            }
        };
    }
}
