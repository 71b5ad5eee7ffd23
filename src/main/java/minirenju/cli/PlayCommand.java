package minirenju.cli;

import java.util.List;
import java.util.Optional;
import minirenju.board.Notation;
import minirenju.player.Roster;
import minirenju.terminal.draw.ColorChoice;

/** The game itself, which runs when no subcommand is named. */
final class PlayCommand extends Subcommand {
    static final String SUMMARY = """
        Four in a row on a 10x10 board, at the prompt or from a piped script.
        Type "help" at the prompt to learn the game.""";

    private final GameOptions game = new GameOptions(flags);
    private final Flag<String> black =
            flags.text("--black PLAYER", Play.HUMAN, "Who plays Black; \"players\" lists them.");
    private final Flag<String> white = flags.text("--white PLAYER", Play.HUMAN, "Who plays White.");
    private final Flag<Optional<String>> load =
            flags.optional("--load FILE", text -> text, "Start from a saved game; --game overrides its rules.");
    private final Flag<Boolean> screen =
            flags.toggle("--screen", "Start on the full screen, where a click places a stone.");
    private final Flag<Optional<Notation>> notation = flags.optional(
            "--notation STYLE", Flags.oneOf(List.of(Notation.values())), "numbers, as in 7 7, or letters, as in h8.");
    private final Flag<Integer> threads = flags.number(
            "--threads N",
            1,
            Main.CORES,
            "Cores for best, analyze, review, and a timed solve or expert; all by default.");
    private final Flag<ColorChoice> color =
            flags.choice("--color WHEN", ColorChoice.AUTO, "auto, always or never. Only a terminal gets colour.");
    private final Flag<Boolean> noEcho = flags.toggle("--no-echo", "Do not repeat a script's lines after the prompts.");
    private final Flag<Boolean> strict =
            flags.toggle("--strict", "Stop at the first refused command, with exit status 1.");
    private final GuestOptions guests = new GuestOptions(flags);

    @Override
    protected int run() {
        Roster roster = guests.roster();
        GuestOptions.refuseFileAsName(roster, black.get());
        GuestOptions.refuseFileAsName(roster, white.get());
        Play.Settings settings = new Play.Settings(
                game.rules.get().orElse(null),
                load.get().orElse(null),
                roster,
                black.get(),
                white.get(),
                game.seed.get().orElse(null),
                game.timeLimit.get().orElse(null),
                threads.get(),
                notation.get().orElse(null),
                color.get(),
                screen.get(),
                !noEcho.get(),
                strict.get());
        return new Play(settings).run();
    }
}
