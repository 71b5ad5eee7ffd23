package minirenju.cli.dev;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import minirenju.board.Point;
import minirenju.cli.Flag;
import minirenju.cli.Main;
import minirenju.cli.Subcommand;
import minirenju.coach.FairOpening;
import minirenju.rules.Rules;
import minirenju.text.Output;

/** {@code minirenju openings}. */
public final class OpeningsCommand extends Subcommand {
    private static final Duration WORK_PER_OPENING = Duration.ofMillis(500);

    private final Flag<Integer> count = flags.number("--count N", 1, 50, "How many; 50 by default.");
    private final SelfPlayOptions options = new SelfPlayOptions(flags);

    @Override
    protected int run() {
        Rules rules = options.rules();
        Random random = options.random();
        Output output = Main.standardOutput();
        for (int i = 0; i < count.get(); i++) {
            Optional<List<Point>> opening = Optional.empty();
            while (opening.isEmpty()) {
                opening = FairOpening.find(rules, random, WORK_PER_OPENING);
            }
            output.line(opening.get().stream()
                    .map(move -> (move.column() - rules.columns() / 2) + "," + (move.row() - rules.rows() / 2))
                    .collect(Collectors.joining(", ")));
            output.flush();
        }
        return Main.OK;
    }
}
