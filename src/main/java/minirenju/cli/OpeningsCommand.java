package minirenju.cli;

import java.util.StringJoiner;
import java.util.concurrent.Callable;
import minirenju.board.Point;
import minirenju.console.Output;
import minirenju.rules.Rules;
import minirenju.training.SelfPlay;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of {@code minirenju openings}. */
@Command(
        name = "openings",
        description = "Prints openings that the engine finds balanced, as a file for match --openings.",
        mixinStandardHelpOptions = true,
        versionProvider = Flags.Version.class,
        sortOptions = false,
        sortSynopsis = false)
final class OpeningsCommand implements Callable<Integer> {
    private static final long NODES = 100_000;

    @Option(names = "--count", paramLabel = "N", description = "How many; 50 by default.")
    private int count = 50;

    @Mixin
    private SelfPlayOptions options = new SelfPlayOptions();

    @Override
    public Integer call() {
        if (count < 1) {
            throw new BadFlag("--count", count, "the least is 1");
        }
        Rules rules = options.rules();
        SelfPlay selfPlay = options.selfPlay(NODES);
        Output output = Main.standardOutput();
        for (int i = 0; i < count; i++) {
            StringJoiner offsets = new StringJoiner(", ");
            for (Point move : selfPlay.balancedOpening()) {
                offsets.add((move.column() - rules.columns() / 2) + "," + (move.row() - rules.rows() / 2));
            }
            output.line(offsets.toString());
            output.flush();
        }
        return Main.OK;
    }
}
