import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import minirenju.analysis.Analyst;
import minirenju.game.Game;
import minirenju.record.RecordReader;
import minirenju.record.Request;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.solver.Solver;

/** Counts the nodes that the solver needs on one thread. They are the same on every machine. */
final class SolverNodes {
    private static final long NODES_FOR_A_POSITION = 1_000_000;
    private static final long NODES_FOR_A_BOARD = 200_000_000;

    private SolverNodes() {}

    /** Takes a file of miniRenju positions, then SGF problems, each in a folder that is named for its kind. */
    public static void main(String[] args) throws IOException {
        Budget analysis = budget(Rules.MINI, NODES_FOR_A_BOARD);
        Analyst.forProofs(Rules.MINI).solveEach(new Game(Rules.MINI), 0, analysis);
        System.out.printf("  %-8s %,11d nodes%n", "analyze", analysis.allNodes());
        for (String board : List.of("7,7,5", "8,4,4")) {
            decide(board, List.of(new Game(NamedGames.parse(board))), NODES_FOR_A_BOARD);
        }
        List<Game> quiet = new ArrayList<>();
        for (String moves : Files.readAllLines(Path.of(args[0]))) {
            quiet.add(RecordReader.readMoves(moves, Rules.MINI).game());
        }
        decide("quiet", quiet, NODES_FOR_A_POSITION);
        Map<String, List<Game>> problems = new TreeMap<>();
        for (String name : List.of(args).subList(1, args.length)) {
            Path file = Path.of(name);
            problems.computeIfAbsent(file.getParent().getFileName().toString(), kind -> new ArrayList<>())
                    .add(RecordReader.read(file, new Request(1, null)).game());
        }
        problems.forEach((kind, games) -> decide(kind, games, NODES_FOR_A_POSITION));
    }

    private static void decide(String name, List<Game> games, long limit) {
        long nodes = 0;
        int decided = 0;
        for (Game game : games) {
            Budget budget = budget(game.rules(), limit);
            decided += Analyst.forProofs(game.rules())
                            .decide(game, budget)
                            .verdict()
                            .isDecided()
                    ? 1
                    : 0;
            nodes += budget.allNodes();
        }
        System.out.printf(
                "  %-8s %,11d nodes, %d of %d decided within %,d each%n", name, nodes, decided, games.size(), limit);
    }

    private static Budget budget(Rules rules, long nodes) {
        return Budget.ofNodes(nodes * Solver.nanosPerNode(rules));
    }
}
