package minirenju.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import minirenju.guest.plugin.HostedPlugin;
import minirenju.match.Capacity;
import minirenju.match.Entrant;
import minirenju.match.GameSettings;
import minirenju.match.StandingsFormat;
import minirenju.match.Tournament;
import minirenju.player.Roster;
import minirenju.terminal.prompt.ProgressLine;

/** {@code minirenju tournament}. */
final class TournamentCommand extends Subcommand {
    private final Flag<List<String>> named = flags.remainingArguments(
            "PLAYER", "Players to enter. Plug-ins and engines all enter unless some are named.");
    private final Flag<Optional<String>> entries = flags.optional(
            "--entries DIR", text -> text, "Enters each Java file, jar, zip or folder in DIR, under its own name.");
    private final Flag<StandingsFormat> format =
            flags.choice("--format FORMAT", StandingsFormat.TEXT, "text (the default), csv, excel or json.");
    private final Flag<Integer> heapMegabytes =
            flags.number("--heap MB", 16, 256, "The memory of each Java entrant; 256 by default.");
    private final ContestOptions options = new ContestOptions(flags, 10, Main.CORES);
    private final GuestOptions guests = new GuestOptions(flags);

    @Override
    protected int run() {
        int gamesAPair = options.games();
        GameSettings settings = options.settings();
        HostedPlugin.Jvm jvm = new HostedPlugin.Jvm(HostMain.class, heapMegabytes.get());
        Roster roster = guests.roster(jvm);
        List<String> players = players(roster);
        Capacity capacity = options.capacity(roster, players, Integer.MAX_VALUE);
        List<Entrant> field = new ArrayList<>();
        players.forEach(player -> field.add(options.entrant(roster, player, capacity)));
        ProgressLine progress = ContestProgress.onOutputOrErrors();
        if (entries.get().isPresent()) {
            List<String> taken = Stream.concat(players.stream(), field.stream().map(Entrant::name))
                    .distinct()
                    .toList();
            field.addAll(Entries.in(entries.get().get(), taken, jvm, progress));
        }
        if (field.size() < 2) {
            throw new BadFlag("a tournament needs two players or more. Name them, or give --entries DIR");
        }
        if (field.size() * (field.size() - 1L) / 2 * gamesAPair > Integer.MAX_VALUE) {
            throw new BadFlag("--games", gamesAPair, "that makes more than " + Integer.MAX_VALUE + " games in all");
        }
        Tournament tournament = new Tournament(field, settings, gamesAPair);
        int games = tournament.games();
        String title =
                field.size() + " players, " + gamesAPair + " for each pair: " + ContestRun.describe(games, settings);
        IntFunction<String> score = counted -> format.get().write(tournament.standings(), counted, games);
        return new ContestRun(tournament, options.recordFolder(games), progress, score)
                .run(format.get() == StandingsFormat.TEXT ? title : null, capacity.threads());
    }

    private List<String> players(Roster roster) {
        List<String> players = new ArrayList<>();
        for (String player : named.get()) {
            if (players.stream().map(roster::properName).anyMatch(roster.properName(player)::equals)) {
                throw new BadFlag(player + " is named twice");
            }
            players.add(player.toLowerCase(Locale.ROOT));
        }
        if (players.stream().noneMatch(roster::isGuest)) {
            roster.names().stream().filter(roster::isGuest).forEach(players::add);
        }
        return players;
    }
}
