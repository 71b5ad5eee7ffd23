package minirenju.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import minirenju.analysis.Analyst;
import minirenju.match.Capacity;
import minirenju.match.Entrant;
import minirenju.match.GameSettings;
import minirenju.match.OpeningFile;
import minirenju.match.Openings;
import minirenju.match.RecordFolder;
import minirenju.player.PlayerFailure;
import minirenju.player.Roster;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/** The flags shared by {@code match} and {@code tournament}. */
final class ContestOptions {
    private static final int MAX_THREADS = 256;
    static final Function<String, Integer> THREADS = Flags.between(1, MAX_THREADS);

    private final GameOptions game;
    private final Flag<Integer> games;
    private final Flag<String> openings;
    private final Flag<Optional<String>> records;
    private final Flag<Integer> threads;

    ContestOptions(Flags flags, int usualGames, int usualThreads) {
        int usual = Math.min(usualThreads, MAX_THREADS);
        game = new GameOptions(flags);
        games = flags.number(
                "--games N", 1, usualGames, "How many games two players play; " + usualGames + " by default.");
        openings = flags.text(
                "--openings FILE", "random", "A file of Gomocup offsets, or random (the default), fair or none.");
        records = flags.optional("--records DIR", text -> text, "Saves each game in this folder as it ends.");
        threads =
                flags.value("--threads N", THREADS, usual, "How many games to play at once; " + usual + " by default.");
    }

    int games() {
        return games.get();
    }

    GameSettings settings() {
        return new GameSettings(
                rules(), openings(openings.get(), rules()), game.seed.get().orElse(0L), game.timeLimit.get());
    }

    /** How many games the heap can hold at once with these players, and how large a table each search gets. */
    Capacity capacity(Roster roster, List<String> players, int allGames) {
        long searchers = players.stream().filter(roster::searches).limit(2).count();
        return Capacity.within(
                Runtime.getRuntime().maxMemory(),
                Analyst.USUAL_TABLE_BYTES,
                (int) searchers,
                Math.min(threads.get(), allGames),
                game.timeLimit.get().isPresent());
    }

    /** A guest that fails to say whether it plays the game is absent. */
    Entrant entrant(Roster roster, String player, Capacity capacity) {
        if (!roster.has(player)) {
            GuestOptions.refuseFileAsName(roster, player);
            throw new BadFlag("there is no player called \"" + player + "\". Try " + String.join(", ", roster.names()));
        }
        String name = roster.properName(player);
        Entrant entrant =
                new Entrant(name, () -> roster.create(player, capacity.tableBytes()), !roster.isGuest(player));
        try {
            if (!roster.plays(player, rules())) {
                throw new BadFlag(player + " does not play " + rules() + ". Try another --game");
            }
            return entrant;
        } catch (PlayerFailure failure) {
            return entrant.absent("it " + failure.whatItDid());
        }
    }

    @Nullable
    RecordFolder recordFolder(int allGames) {
        String folder = records.get().orElse(null);
        return folder == null
                ? null
                : BadFlag.unless("--records", folder, () -> new RecordFolder(Path.of(folder), allGames));
    }

    private Rules rules() {
        return game.rules.get().orElse(Rules.MINI);
    }

    private static Openings openings(String openings, Rules rules) {
        // If there is a file called "fair", the flag means that file.
        if (openings.equalsIgnoreCase("fair") && !Files.isRegularFile(Path.of(openings))) {
            return BadFlag.unless("--openings", openings, () -> Openings.fair(rules));
        }
        return switch (openings.toLowerCase(Locale.ROOT)) {
            case "random" -> Openings.random(rules);
            case "none" -> Openings.NONE;
            default -> BadFlag.unless("--openings", openings, () -> OpeningFile.read(Path.of(openings), rules));
        };
    }
}
