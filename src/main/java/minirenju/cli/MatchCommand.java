package minirenju.cli;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import minirenju.match.Capacity;
import minirenju.match.Entrant;
import minirenju.match.GameSettings;
import minirenju.match.Match;
import minirenju.player.Roster;

/** {@code minirenju match}. */
final class MatchCommand extends Subcommand {
    private final Flag<String> player = flags.argument("PLAYER", "The player to rate. It has Black in the odd games.");
    private final Flag<String> opponent = flags.argument("OPPONENT", "The player to rate it against.");
    private final ContestOptions options = new ContestOptions(flags, 100, 1);
    private final GuestOptions guests = new GuestOptions(flags);

    @Override
    protected int run() {
        int games = options.games();
        Roster roster = guests.roster();
        Capacity capacity = options.capacity(roster, List.of(player.get(), opponent.get()), games);
        Entrant first = options.entrant(roster, player.get(), capacity);
        Entrant second = options.entrant(roster, opponent.get(), capacity);
        for (Entrant entrant : List.of(first, second)) {
            if (!entrant.plays()) {
                throw new BadFlag(entrant.name() + " cannot play: " + entrant.absence());
            }
        }
        GameSettings settings = options.settings();
        Match match = new Match(first, second, settings, games);
        String title = first.name() + " against " + second.name() + ": " + ContestRun.describe(games, settings);
        IntFunction<String> score =
                unused -> match.report().stream().map(line -> line + "\n").collect(Collectors.joining());
        ContestRun run = new ContestRun(match, options.recordFolder(games), ContestProgress.onOutput(), score);
        return run.run(title, capacity.threads());
    }
}
