package minirenju.cli.dev;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.cli.Main;
import minirenju.cli.Subcommand;
import minirenju.console.Phrases;
import minirenju.game.Game;
import minirenju.record.RecordException;
import minirenju.record.RecordReader;
import minirenju.rules.NamedGames;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.Solution;
import minirenju.text.Output;

/** {@code minirenju bench}. Its node count is the same on every machine, so it shows if a change altered a search. */
public final class BenchCommand extends Subcommand {
    /** A game, and its moves as rows and columns in turn. */
    private static final List<String> PROOFS = List.of(
            "mini",
            "mini 1 1",
            "mini 0 4 1 4",
            "6,5,4",
            "5,5,4",
            "7,4,4",
            "7,7,5",
            "standard:6",
            "renju 7 7 0 0 7 8 0 2 8 7 0 4");

    private static final List<String> ESTIMATES = List.of("gomoku 7 7 6 8 5 9", "renju 7 7 6 7 5 7 6 8");

    private static final Duration PROOF_WORK = Duration.ofSeconds(3);
    private static final Duration ESTIMATE_WORK = Duration.ofMillis(500);

    private final Output output = Main.standardOutput();
    private long nodes;

    @Override
    protected int run() {
        long start = System.nanoTime();
        for (String position : PROOFS) {
            Game game = setUp(position);
            Budget budget = new Budget(Limits.ofWork(PROOF_WORK), Monitor.NONE);
            Solution solution = Analyst.forProofs(game.rules()).solve(game, budget);
            report(position, Phrases.of(solution.verdict()), budget);
        }
        for (String position : ESTIMATES) {
            Game game = setUp(position);
            Budget budget = new Budget(Limits.ofWork(ESTIMATE_WORK), Monitor.NONE);
            Point move = Analyst.forProofs(game.rules())
                    .estimate(game, game.legalMoves(), 1, budget)
                    .get(0)
                    .move();
            report(position, "The engine plays " + move + ".", budget);
        }
        output.line("Nodes: " + nodes);
        output.line("Nodes a second: " + (long) (nodes * 1e9 / (System.nanoTime() - start)));
        output.flush();
        return Main.OK;
    }

    private void report(String position, String answer, Budget budget) {
        nodes += budget.allNodes();
        output.write(String.format(Locale.ROOT, "%-30s %-26s %9d\n", position, answer, budget.allNodes()));
        output.flush();
    }

    private static Game setUp(String position) {
        String[] parts = position.split(" ", 2);
        try {
            return RecordReader.readMoves(parts.length == 1 ? "-" : parts[1], NamedGames.parse(parts[0]))
                    .game();
        } catch (RecordException e) {
            throw new IllegalStateException(position, e);
        }
    }
}
