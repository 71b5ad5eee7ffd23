package minirenju.console;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.player.ExpertPlayer;
import minirenju.search.Budget;
import minirenju.search.Centre;
import minirenju.search.solver.Solution;
import minirenju.search.solver.Solver;
import minirenju.search.solver.Verdict;

/** {@code hint}, {@code solve} and {@code analyze}. Each starts afresh, so no answer depends on an earlier one. */
final class SolverCommands {
    private static final Duration USUAL_WORK = Duration.ofSeconds(10);

    private SolverCommands() {}

    static void hint(Session session, Arguments arguments) {
        arguments.expect(0, 0);
        Game game = session.unfinishedGame();
        List<Point> moves = new ArrayList<>(game.legalMoves());
        moves.sort(Comparator.comparingInt(move -> Centre.distance(game, move)));
        ExpertPlayer.Advice advice =
                think(session, work -> new ExpertPlayer().advise(game, moves, Optional.empty(), work));
        session.say("Try " + session.name(advice.move()) + ": " + advice.verdict());
        session.display().hint(game, advice.move());
    }

    static void solve(Session session, Arguments arguments) {
        Optional<Duration> time = arguments.optionalSeconds();
        Game game = session.unfinishedGame();
        Solution solution = think(session, work -> solver(game).solve(game, budget(game, time, work)));
        session.say(solution.verdict().toString());
        if (!solution.line().isEmpty()) {
            session.say("Line: " + session.names(solution.line()));
        }
    }

    static void analyze(Session session, Arguments arguments) {
        Optional<Duration> time = arguments.optionalSeconds();
        Game game = session.unfinishedGame();
        Map<Point, Verdict> verdicts = think(session, work -> solver(game).analyze(game, budget(game, time, work)));
        Map<Point, String> labels = new HashMap<>();
        verdicts.forEach((move, verdict) -> labels.put(move, label(verdict, game.toMove())));
        String key = "For " + game.toMove() + ": + wins, - loses (in N moves if shown), = draws, ? is not proven.";
        session.display().analysis(game, labels, key);
    }

    /** Runs a search, and accepts the command once it is clear that memory sufficed. */
    private static <T> T think(Session session, Function<Work, T> search) {
        T answer;
        try (Work work = session.display().startWork(session.game())) {
            answer = search.apply(work);
        } catch (OutOfMemoryError e) {
            throw Refusal.sorry("there is not enough memory for this search. Start Java with -Xmx512m or more");
        }
        session.ok();
        return answer;
    }

    private static Solver solver(Game game) {
        return new Solver(game.rules(), Solver.TABLE_BYTES);
    }

    private static Budget budget(Game game, Optional<Duration> time, Work work) {
        return Budget.of(time, Solver.nodesIn(USUAL_WORK, game.rules()), work);
    }

    private static String label(Verdict verdict, Stone mover) {
        String sign = verdict.winner() == mover ? "+" : "-";
        return switch (verdict.kind()) {
            case SHORTEST_WIN -> sign + verdict.moves();
            case WIN -> sign;
            case DRAW -> "=";
            case NOT_PROVEN -> "?";
        };
    }
}
