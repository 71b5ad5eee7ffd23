package minirenju.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import minirenju.cli.dev.BenchCommand;
import minirenju.cli.dev.OpeningsCommand;
import minirenju.cli.dev.TrainCommand;

/** The table of subcommands. A new one is a row here and a subclass of {@link Subcommand}. */
final class Subcommands {
    record Row(String name, Supplier<Subcommand> create, String summary) {}

    static final List<Row> FOR_PLAYERS = List.of(
            new Row("match", MatchCommand::new, "Plays a match, and rates the first player against the second."),
            new Row("tournament", TournamentCommand::new, "Plays a round robin, and ranks the players."),
            new Row("check", CheckCommand::new, "Tests your own miniRenju, in any language and any wording."),
            new Row("solve", SolveCommand::new, "Proves who wins each position, given as a line of moves."),
            new Row("gomocup", GomocupCommand::new, "Acts as a Gomocup engine, on standard input and output."));

    static final List<Row> FOR_THE_ENGINE = List.of(
            new Row("bench", BenchCommand::new, "Searches fixed positions, and prints the nodes and the speed."),
            new Row("openings", OpeningsCommand::new, "Prints balanced openings, as a file for match --openings."),
            new Row("train", TrainCommand::new, "Has the engine play itself, and fits new weights to the games."));

    private Subcommands() {}

    static Optional<Row> named(String name) {
        return Stream.concat(FOR_PLAYERS.stream(), FOR_THE_ENGINE.stream())
                .filter(row -> row.name().equals(name))
                .findFirst();
    }
}
