package minirenju.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import minirenju.match.Fixture;
import minirenju.match.OpeningFile;
import minirenju.match.Openings;
import minirenju.match.RecordFolder;
import minirenju.player.Roster;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The flags of {@code minirenju match}. */
@Command(
        name = "match",
        description = "Plays a match between two players, and rates the first against the second.",
        mixinStandardHelpOptions = true,
        versionProvider = Flags.Version.class,
        sortOptions = false,
        sortSynopsis = false)
final class MatchCommand implements Callable<Integer> {
    private static final int MAX_THREADS = 256;

    @Parameters(index = "0", paramLabel = "PLAYER", description = "The player to rate. It has Black in the odd games.")
    private String first = "";

    @Parameters(index = "1", paramLabel = "OPPONENT", description = "The player to rate it against.")
    private String second = "";

    @Mixin
    private GameOptions options = new GameOptions();

    @Option(names = "--games", paramLabel = "N", description = "How many games to play; 100 by default.")
    private int games = 100;

    @Option(
            names = "--openings",
            paramLabel = "FILE",
            description = "A file of Gomocup offsets, or random (the default), or none.")
    private String openings = "random";

    @Option(names = "--records", paramLabel = "DIR", description = "Saves each game in this folder as it ends.")
    private @Nullable String records;

    @Option(names = "--threads", paramLabel = "N", description = "How many games to play at once; 1 by default.")
    private int threads = 1;

    @Mixin
    private GuestOptions guests = new GuestOptions();

    @Override
    public Integer call() {
        if (games < 1) {
            throw new BadFlag("--games", games, "the least is 1");
        }
        if (threads < 1 || threads > MAX_THREADS) {
            throw new BadFlag("--threads", threads, "N is from 1 to " + MAX_THREADS);
        }
        Rules rules = options.rules().orElse(Rules.MINI);
        Roster roster = guests.roster();
        Fixture fixture = new Fixture(
                roster,
                checked(first, roster, rules),
                checked(second, roster, rules),
                rules,
                openings(rules),
                options.seed().orElse(0),
                options.timeLimit());
        return new MatchRun(fixture, games, recordFolder()).run(threads);
    }

    private static String checked(String player, Roster roster, Rules rules) {
        if (!roster.has(player)) {
            throw new BadFlag("there is no player called \"" + player + "\". Try " + String.join(", ", roster.names()));
        }
        if (!roster.plays(player, rules)) {
            throw new BadFlag(player + " does not play " + rules + ". Try another --game");
        }
        return player.toLowerCase(Locale.ROOT);
    }

    private Openings openings(Rules rules) {
        return switch (openings.toLowerCase(Locale.ROOT)) {
            case "random" -> Openings.random(rules);
            case "none" -> Openings.NONE;
            default -> BadFlag.unless("--openings", openings, () -> OpeningFile.read(Path.of(openings), rules));
        };
    }

    private @Nullable RecordFolder recordFolder() {
        String folder = records;
        return folder == null
                ? null
                : BadFlag.unless("--records", folder, () -> new RecordFolder(Path.of(folder), games));
    }
}
