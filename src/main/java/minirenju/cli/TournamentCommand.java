package minirenju.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import minirenju.guest.entry.Entry;
import minirenju.guest.entry.Submission;
import minirenju.guest.gomocup.OutsideEngine;
import minirenju.guest.plugin.HostedPlugin;
import minirenju.guest.plugin.PluginCode;
import minirenju.guest.plugin.PluginFiles;
import minirenju.match.Capacity;
import minirenju.match.Entrant;
import minirenju.match.GameSettings;
import minirenju.match.StandingsReport;
import minirenju.match.Tournament;
import minirenju.match.Trial;
import minirenju.player.Player;
import minirenju.player.PlayerFailure;
import minirenju.player.Roster;
import minirenju.rules.Rules;
import minirenju.text.table.TableFormat;

/** {@code minirenju tournament}. */
final class TournamentCommand extends Subcommand {
    private final Flag<List<String>> named = flags.remainingArguments(
            "PLAYER", "Players to enter. Plug-ins and engines all enter unless some are named.");
    private final EntryOptions entries =
            new EntryOptions(flags, "Starts an entry that is an engine and not a plug-in.");
    private final Flag<Boolean> gauntlet =
            flags.toggle("--gauntlet", "Each entry plays only the players that are named.");
    private final Flag<TableFormat> format =
            flags.choice("--format FORMAT", TableFormat.TEXT, "text (the default), csv, excel or json.");
    private final ContestOptions options = new ContestOptions(flags, 10, Main.CORES);
    private final GuestOptions guests = new GuestOptions(flags);

    @Override
    protected int run() {
        GameSettings settings = options.settings();
        Roster roster = guests.roster();
        List<String> players = players(roster);
        Capacity capacity = options.capacity(roster, players, Integer.MAX_VALUE);
        ShownJobs jobs = new ShownJobs(capacity.threads(), ContestProgress.onOutputOrErrors());
        List<Entrant> field = new ArrayList<>();
        players.forEach(player -> field.add(options.entrant(roster, player, capacity)));
        int opponents = gauntlet.get() ? named.get().size() : 0;
        if (gauntlet.get() && opponents == 0) {
            throw new BadFlag("--gauntlet needs players for the entries to meet, such as: tournament random tactical");
        }
        if (entries.given()) {
            field.addAll(entries.prepareEach(
                    Stream.concat(players.stream(), field.stream().map(Entrant::name))
                            .distinct()
                            .toList(),
                    jobs,
                    (student, entry) -> entrant(student, entry, settings.rules()),
                    (student, reason) -> Entrant.absent(student.name(), student.id(), reason)));
        }
        if (field.size() < Math.max(2, opponents + 1)) {
            throw new BadFlag(
                    gauntlet.get()
                            ? "--gauntlet needs entries. Give --entries DIR, or a --plugin that is not named"
                            : "a tournament needs two players or more. Name them, or give --entries DIR");
        }
        try {
            return play(jobs.map("Trying", field, entrant -> tried(entrant, settings)), opponents, settings, jobs);
        } catch (PlayerFailure machinesFault) {
            Main.complain(String.valueOf(machinesFault.getMessage()));
            return Main.FAILED;
        }
    }

    /** @param opponents how many of the field, from its start, are a gauntlet's opponents */
    private int play(List<Entrant> field, int opponents, GameSettings settings, ShownJobs jobs) {
        field.stream()
                .filter(entrant -> !entrant.plays())
                .forEach(absent -> Main.complain(absent.name() + " will not play: " + absent.absence()));
        List<Entrant> ranked = field.subList(opponents, field.size());
        Tournament tournament = BadFlag.unless(
                "--games",
                options.games(),
                () -> new Tournament(ranked, field.subList(0, opponents), settings, options.games()));
        int games = tournament.games();
        String title = field.stream().filter(Entrant::plays).count() + " players, " + tournament.gamesAPair()
                + " for each pair: " + ContestRun.describe(games, settings);
        IntFunction<String> score =
                counted -> new StandingsReport(tournament.standings()).write(format.get(), counted, games);
        return new ContestRun(tournament, options.recordFolder(games), jobs.progress(), score)
                .run(format.get() == TableFormat.TEXT ? title : null, jobs.threads());
    }

    /** In a gauntlet an entry's games may be a long way off, so it keeps no JVM until then. */
    private Entrant tried(Entrant entrant, GameSettings settings) {
        Entrant tried = Trial.of(entrant, settings);
        if (gauntlet.get()) {
            tried.release().run();
        }
        return tried;
    }

    /** A class may mix plug-ins with programs of other kinds. The commands are then only for those. */
    private Entrant entrant(Submission student, Entry entry, Rules rules) {
        String run = entries.runCommand().orElse(null);
        boolean plugin = run == null || PluginFiles.isPlugin(entry);
        if (run == null || !plugin) {
            entries.build(entry);
        }
        if (run == null || plugin) {
            PluginCode code = PluginFiles.load(entry, guests.playerClass());
            HostedPlugin hosted = HostedPlugin.of(student.name(), entry, code, guests.heapMegabytes());
            return new Entrant(student.name(), student.id(), hosted, false, hosted::endIdleJvms, "");
        }
        Supplier<Player> engine = OutsideEngine.instances(student.name(), entry.launcher(run));
        try (Player asked = engine.get()) {
            if (!asked.plays(rules)) {
                throw new IllegalArgumentException(
                        "it does not say that it plays " + rules + "; answer ABOUT with run_length=\"any\"");
            }
        } catch (PlayerFailure failure) {
            throw new IllegalArgumentException("it " + failure.whatItDid(), failure);
        }
        return new Entrant(student.name(), student.id(), engine, false, () -> {}, "");
    }

    /** Those that are named come first. */
    private List<String> players(Roster roster) {
        List<String> players = new ArrayList<>();
        for (String player : named.get()) {
            if (players.stream().map(roster::properName).anyMatch(roster.properName(player)::equals)) {
                throw new BadFlag(player + " is named twice");
            }
            players.add(player.toLowerCase(Locale.ROOT));
        }
        if (gauntlet.get() || players.stream().noneMatch(roster::isGuest)) {
            players.addAll(roster.names().stream()
                    .filter(name -> roster.isGuest(name) && !players.contains(name))
                    .toList());
        }
        return players;
    }
}
