import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import minirenju.analysis.Analyst;
import minirenju.game.Game;
import minirenju.record.RecordException;
import minirenju.record.RecordReader;
import minirenju.record.Request;
import minirenju.rules.NamedGames;
import minirenju.search.Budget;
import minirenju.search.solver.Solver;

/**
 * Has the solver alone find who wins each problem, on one thread, and prints the nodes and the milliseconds. The nodes
 * are the same on every machine. This also runs against the jars of earlier releases, from 1.1.0 on.
 */
final class SolverNodes {
    private SolverNodes() {}

    /** Takes the most nodes for each, and then the problems: the names of games, or SGF files. */
    public static void main(String[] args) throws IOException {
        for (int i = 1; i < args.length; i++) {
            try {
                System.out.println(decide(game(args[i]), Long.parseLong(args[0])));
            } catch (RecordException refused) {
                System.out.println("refused 0");
            }
        }
    }

    private static Game game(String problem) throws IOException {
        return Files.exists(Path.of(problem))
                ? RecordReader.read(Path.of(problem), new Request(1, null)).game()
                : new Game(NamedGames.parse(problem));
    }

    private static String decide(Game game, long mostNodes) {
        long start = System.nanoTime();
        Budget budget = Budget.ofNodes(mostNodes * Solver.nanosPerNode(game.rules()));
        boolean decided =
                Analyst.forProofs(game.rules()).decide(game, budget).verdict().isDecided();
        return (decided ? String.valueOf(budget.allNodes()) : "undecided") + " "
                + (System.nanoTime() - start) / 1_000_000;
    }
}
