package minirenju.player;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.search.Budget;
import minirenju.search.engine.Engine;
import minirenju.search.solver.Shortlist;
import minirenju.search.solver.Solver;
import minirenju.search.solver.Verdict;
import org.jspecify.annotations.Nullable;

/** Plays what the solver proves and, where it proves nothing, lets the engine pick from the moves it leaves. */
public final class ExpertPlayer implements Player {
    /** A move, and what is proven about the position that it is played in. */
    public record Advice(Point move, Verdict verdict) {}

    private static final long USUAL_TABLE_BYTES = 64L << 20;

    /** About a second's work for the engine. */
    private static final long ENGINE_NODES = 500_000;

    /** The solver's part of a move's thinking where proofs are within reach, and where they seldom are. */
    private static final double PROVING_SHARE = 0.8;

    private static final double JUDGING_SHARE = 0.05;
    private static final int LONGEST_PROVABLE_RUN = 4;
    private static final int MOST_PROVABLE_VACANCIES = 50;

    private final long tableBytes;
    private @Nullable Solver solver;
    private @Nullable Engine engine;

    public ExpertPlayer() {
        this(USUAL_TABLE_BYTES);
    }

    /** The solver and the engine get half of the bytes each, and take them only when first needed. */
    public ExpertPlayer(long tableBytes) {
        this.tableBytes = tableBytes;
    }

    @Override
    public String name() {
        return "expert";
    }

    @Override
    public String description() {
        return "searches; the shortest win and the longest defence wherever they are proven";
    }

    @Override
    public Point choose(GameView game, Turn turn) {
        List<Point> moves = new ArrayList<>(game.legalMoves());
        Collections.shuffle(moves, turn.random());
        return advise(game, moves, turn.timeLimit(), watcherOf(turn)).move();
    }

    /** Of moves that are equally good, the earliest in this list of all legal moves is preferred. */
    public Advice advise(GameView game, List<Point> preference, Optional<Duration> time, Budget.Watcher watcher) {
        boolean provable =
                game.rules().runLength() <= LONGEST_PROVABLE_RUN || preference.size() <= MOST_PROVABLE_VACANCIES;
        double share = provable ? PROVING_SHARE : JUDGING_SHARE;
        Budget proving = Budget.of(time, Solver.nodesIn(Duration.ofSeconds(1), game.rules()), watcher)
                .share(share);
        // Both clocks start now, so the engine gets whatever time the solver leaves.
        Budget judging = Budget.of(time, (long) ((1 - share) * ENGINE_NODES), watcher);
        if (solver == null) {
            solver = new Solver(game.rules(), tableBytes / 2);
        }
        Shortlist shortlist = solver.shortlist(game, preference, proving);
        if (shortlist.moves().size() == 1) {
            return new Advice(shortlist.moves().get(0), shortlist.verdict());
        }
        if (engine == null) {
            engine = new Engine(game.rules(), tableBytes / 2);
        }
        return new Advice(engine.bestMove(game, shortlist.moves(), judging), shortlist.verdict());
    }

    private static Budget.Watcher watcherOf(Turn turn) {
        return new Budget.Watcher() {
            @Override
            public boolean stopRequested() {
                return turn.stopRequested();
            }

            @Override
            public void report(long nodes, String finding) {
                turn.report(nodes, finding);
            }
        };
    }
}
