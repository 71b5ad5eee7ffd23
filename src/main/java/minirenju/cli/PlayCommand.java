package minirenju.cli;

import java.util.concurrent.Callable;
import minirenju.board.Notation;
import minirenju.cli.dev.BenchCommand;
import minirenju.cli.dev.OpeningsCommand;
import minirenju.cli.dev.TrainCommand;
import minirenju.player.Roster;
import minirenju.terminal.draw.ColorChoice;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/**
 * The program with flags. Here and in the mixins, name a field after its flag, or {@link QuickFlags} will not find
 * it. Each subcommand is a class of its own, and inherits the help flags from here.
 */
@Command(
        name = "minirenju",
        description = "Four in a row on a 10x10 board, at the prompt or from a piped script. Type \"help\" at the"
                + " prompt to learn the game.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Flags.Version.class,
        sortOptions = false,
        sortSynopsis = false,
        subcommands = {
            MatchCommand.class,
            TournamentCommand.class,
            SolveCommand.class,
            GomocupCommand.class,
            BenchCommand.class,
            OpeningsCommand.class,
            TrainCommand.class
        })
final class PlayCommand implements Callable<Integer> {
    @Mixin
    GameOptions options = new GameOptions();

    @Option(names = "--black", paramLabel = "PLAYER", description = "Who plays Black; \"players\" lists them.")
    private String black = Play.HUMAN;

    @Option(names = "--white", paramLabel = "PLAYER", description = "Who plays White.")
    private String white = Play.HUMAN;

    @Option(names = "--load", paramLabel = "FILE", description = "Start from a saved game; --game overrides its rules.")
    private @Nullable String load;

    @Option(names = "--screen", description = "Start on the full screen, where a click places a stone.")
    private boolean screen;

    @Option(names = "--notation", paramLabel = "STYLE", description = "numbers, as in 7 7, or letters, as in h8.")
    private @Nullable Notation notation;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Cores for best, analyze, review, and a timed solve or expert; all by default.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--color", paramLabel = "WHEN", description = "auto, always or never. Only a terminal gets colour.")
    private ColorChoice color = ColorChoice.AUTO;

    @Option(names = "--no-echo", description = "Do not repeat a script's lines after the prompts.")
    private boolean noEcho;

    @Option(names = "--strict", description = "Stop at the first refused command, with exit status 1.")
    private boolean strict;

    @Mixin
    private GuestOptions guests = new GuestOptions();

    @Override
    public Integer call() {
        BadFlag.requireAtLeast("--threads", threads, 1);
        Roster roster = guests.roster();
        GuestOptions.refuseFileAsName(roster, black);
        GuestOptions.refuseFileAsName(roster, white);
        Play.Settings settings = new Play.Settings(
                options.rules().orElse(null),
                load,
                roster,
                black,
                white,
                options.seed().isPresent() ? options.seed().getAsLong() : null,
                options.timeLimit().orElse(null),
                threads,
                notation,
                color,
                screen,
                !noEcho,
                strict);
        return new Play(settings).run();
    }
}
