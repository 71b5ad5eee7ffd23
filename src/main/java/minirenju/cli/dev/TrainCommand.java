package minirenju.cli.dev;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import minirenju.cli.BadFlag;
import minirenju.cli.Flag;
import minirenju.cli.Main;
import minirenju.cli.Subcommand;
import minirenju.cli.dev.training.Fitter;
import minirenju.cli.dev.training.SelfPlay;
import minirenju.record.RecordException;
import minirenju.rules.Rules;
import minirenju.text.Output;

/** {@code minirenju train}. */
public final class TrainCommand extends Subcommand {
    private final Flag<String> dir = flags.argument("DIR", "Where the games are kept and the weights are written.");
    private final Flag<Integer> games =
            flags.number("--games N", 0, 1000, "Games to add first, or 0 to only fit; 1000 by default.");
    private final Flag<Integer> nodes =
            flags.number("--nodes N", 1, 2000, "Positions to search for each move; 2000 by default.");
    private final SelfPlayOptions options = new SelfPlayOptions(flags);

    @Override
    protected int run() {
        String folder = dir.get();
        Rules rules = options.rules();
        Path directory = BadFlag.unless("the folder", folder, () -> Path.of(folder));
        if (Files.isRegularFile(directory)) {
            throw new BadFlag("the folder", folder, "it is a file");
        }
        String name = rules.variant() + "-" + rules.rows() + "x" + rules.columns() + "-games.txt";
        Path gamesFile = directory.resolve(name.toLowerCase(Locale.ROOT));
        Output output = Main.standardOutput();
        try {
            Files.createDirectories(directory);
            play(gamesFile);
            read(gamesFile, rules).fit(directory, line -> {
                output.line(line);
                output.flush();
            });
            return Main.OK;
        } catch (IOException e) {
            Main.complain(
                    "cannot train in " + folder + ": " + RecordException.from(e).getMessage());
            return Main.FAILED;
        }
    }

    /** Each game is saved as it ends, so an interrupted run loses none. */
    private void play(Path gamesFile) throws IOException {
        Files.writeString(gamesFile, "", CREATE, APPEND);
        int gamesSoFar = Files.readAllLines(gamesFile, ISO_8859_1).size();
        SelfPlay selfPlay = new SelfPlay(options.rules(), nodes.get(), options.random(gamesSoFar));
        for (int i = 0; i < games.get(); i++) {
            Files.writeString(gamesFile, selfPlay.playGame() + "\n", APPEND);
        }
    }

    /** Newest first, because those were played with the best weights. */
    private static Fitter read(Path gamesFile, Rules rules) throws IOException {
        Fitter fitter = new Fitter(rules);
        List<String> lines = Files.readAllLines(gamesFile, ISO_8859_1);
        for (int index = lines.size() - 1; index >= 0; index--) {
            try {
                if (!lines.get(index).isBlank()) {
                    fitter.addGame(lines.get(index));
                }
            } catch (IllegalArgumentException e) {
                throw new BadFlag("line " + (index + 1) + " of " + gamesFile + " is not a game");
            }
        }
        return fitter;
    }
}
