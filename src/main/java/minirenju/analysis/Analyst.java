package minirenju.analysis;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Solution;
import minirenju.search.Verdict;
import minirenju.search.engine.Engine;
import minirenju.search.engine.ScoredLine;
import minirenju.search.solver.Shortlist;
import minirenju.search.solver.Solver;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about unfinished games under one set of rules: the solver first, and the engine for what it leaves
 * open. It remembers what it has found, so an answer that must not depend on earlier questions needs a new analyst.
 */
public final class Analyst {
    /** Enough for a player, and for any question of a few seconds. */
    public static final long USUAL_TABLE_BYTES = 64L << 20;

    /** For one of many short searches, where clearing a larger table would take longer than filling it. */
    public static final long SMALL_TABLE_BYTES = 4L << 20;

    /** Most wins by threats take the solver less than this, and then it needs no guide. */
    private static final Duration SOLVER_ALONE = Duration.ofSeconds(1);

    private static final double GUIDED_SHARE = 0.7;
    private static final double LIKELY_WIN = 0.8;

    /** The solver's part of the thinking where proofs are within reach, and where they seldom are. */
    private static final double PROVABLE_SHARE = 0.8;

    private static final double UNPROVABLE_SHARE = 0.05;

    /** With less, the solver's first look at a large board would use up the engine's part too. */
    private static final Duration LEAST_WORK_TO_PROVE = Duration.ofMillis(50);

    private static final int LONGEST_PROVABLE_RUN = 4;
    private static final int MOST_PROVABLE_VACANCIES = 50;

    private final Rules rules;
    private final long solverBytes;
    private final long engineBytes;
    private @Nullable Solver solver;
    private @Nullable Engine engine;

    /** The solver and the engine get half of the bytes each, and take them only when first needed. */
    public Analyst(Rules rules, long tableBytes) {
        this(rules, tableBytes / 2, tableBytes / 2);
    }

    private Analyst(Rules rules, long solverBytes, long engineBytes) {
        this.rules = rules;
        this.solverBytes = solverBytes;
        this.engineBytes = engineBytes;
    }

    /** With the largest table of proofs, for a search that may be long. */
    public static Analyst forProofs(Rules rules) {
        return forProofs(rules, Solver.TABLE_BYTES);
    }

    public static Analyst forProofs(Rules rules, long solverBytes) {
        return new Analyst(rules, solverBytes, SMALL_TABLE_BYTES);
    }

    /** Whether the solver decides most positions of this kind in a second or so. */
    public static boolean isProvable(GameView game) {
        int vacancies = game.rows() * game.columns() - game.stones().size();
        return game.rules().runLength() <= LONGEST_PROVABLE_RUN || vacancies <= MOST_PROVABLE_VACANCIES;
    }

    /** The work that this many of the engine's nodes come to. */
    public static Duration workOf(long nodes, Rules rules) {
        return Duration.ofNanos(Engine.nanosPerNode(rules)).multipliedBy(nodes);
    }

    /** Who wins, and how fast. */
    public Solution solve(GameView game, Budget budget) {
        return solver().solve(game, forSolver(budget));
    }

    /**
     * Starts a long {@link #solve} or {@link #decide}, which should then get the same budget. If a first search leaves
     * the position open, the engine suggests the moves of a win, and the solver tries to prove them.
     */
    public Analyst afterLookingForAWin(GameView game, Budget budget) {
        if (!isProvable(game)
                && !decide(game, budget.upTo(SOLVER_ALONE)).verdict().isDecided()) {
            solver().follow(this::seemsToWin, game, forSolver(budget.silentShare(GUIDED_SHARE)));
        }
        return this;
    }

    private Optional<Point> seemsToWin(GameView game, List<Point> moves, Budget budget) {
        RatedMove best = estimate(game, moves, 1, budget).get(0);
        return Optional.of(best.move()).filter(move -> best.value().shareOf(game.toMove()) >= LIKELY_WIN);
    }

    /** Only who wins, which is much cheaper. The length may be just a bound. */
    public Solution decide(GameView game, Budget budget) {
        return solver().decide(game, forSolver(budget));
    }

    /** What is proven of each legal move, row by row, counted from now. Only the best few have their lines. */
    public Map<Point, Solution> solveEach(GameView game, int lines, Budget budget) {
        return solver().analyze(game, lines, forSolver(budget));
    }

    /** Up to {@code most} of these moves that win within the limit, or no answer if the budget runs out first. */
    public Optional<List<Point>> winningWithin(GameView game, List<Point> moves, int limit, int most, Budget budget) {
        return solver().winningWithin(game, moves, limit, most, forSolver(budget));
    }

    /** A move after which the side that is waiting is proven not to win within the limit, if one is found. */
    public Optional<Point> defence(GameView game, int limit, Budget budget) {
        return solver().defence(game, limit, forSolver(budget));
    }

    /** Whether the side to move wins within the limit, or no answer if the budget runs out first. */
    public Optional<Boolean> winsWithin(GameView game, int limit, Budget budget) {
        return solver().winsWithin(game, limit, forSolver(budget));
    }

    /** The best of these moves as the engine alone sees them, in order. */
    public List<RatedMove> estimate(GameView game, List<Point> moves, int count, Budget budget) {
        return engine().rank(game, moves, count, forEngine(budget)).stream()
                .map(found -> new RatedMove(found.line(), found.estimate()))
                .toList();
    }

    /** The engine's pick of these moves. Where it sees the end, the solver gets the rest of the budget to prove it. */
    public RatedMove judge(GameView game, List<Point> moves, Budget budget) {
        ScoredLine found = engine().rank(game, moves, 1, forEngine(budget)).get(0);
        RatedMove estimated = new RatedMove(found.line(), found.estimate());
        return found.looksDecided() ? prove(game, estimated.move(), budget).orElse(estimated) : estimated;
    }

    /** What one legal move is proven to lead to. */
    public Optional<RatedMove> prove(GameView game, Point move, Budget budget) {
        return rate(game, move, after -> solve(after, budget.silentShare(1)));
    }

    /** As {@link #prove}, but it stops once it knows who wins. */
    public Optional<RatedMove> decide(GameView game, Point move, Budget budget) {
        return rate(game, move, after -> decide(after, budget.silentShare(1)));
    }

    private static Optional<RatedMove> rate(GameView game, Point move, Function<GameView, Solution> search) {
        Stone mover = game.toMove();
        Game after = Game.copyOf(game);
        after.play(move);
        if (after.isOver()) {
            Verdict verdict = game.wouldWin(move, mover) ? Verdict.winIn(mover, 1) : Verdict.DRAW;
            return Optional.of(new RatedMove(List.of(move), verdict));
        }
        Solution solution = search.apply(after);
        List<Point> line =
                Stream.concat(Stream.of(move), solution.line().stream()).toList();
        return solution.verdict().isDecided()
                ? Optional.of(new RatedMove(line, solution.verdict().before(mover)))
                : Optional.empty();
    }

    /** The best few legal moves, in order. */
    public List<RatedMove> best(GameView game, int count, Budget budget) {
        return new Ranking(this, game, count).run(budget);
    }

    /** The move to play. Of equally good ones, the earliest in this list of all legal moves is preferred. */
    public Point choose(GameView game, List<Point> preference, Budget budget) {
        List<Point> moves = shortlist(game, preference, budget).moves();
        return moves.size() == 1 ? moves.get(0) : engine().pick(game, moves, forEngine(budget));
    }

    /** As {@link #choose}, but with the value of the position even where there is no choice. */
    public RatedMove advise(GameView game, List<Point> preference, Budget budget) {
        Shortlist shortlist = shortlist(game, preference, budget);
        Verdict verdict = shortlist.verdict();
        if (verdict.isDecided() && shortlist.moves().size() == 1) {
            return new RatedMove(shortlist.moves(), verdict);
        }
        RatedMove pick = estimate(game, shortlist.moves(), 1, budget).get(0);
        return verdict.isDecided() ? new RatedMove(List.of(pick.move()), verdict) : pick;
    }

    private Shortlist shortlist(GameView game, List<Point> preference, Budget budget) {
        if (!isProvable(game) && budget.limits().work().compareTo(LEAST_WORK_TO_PROVE) < 0) {
            return new Shortlist(Verdict.NOT_PROVEN, preference);
        }
        Budget share = budget.share(isProvable(game) ? PROVABLE_SHARE : UNPROVABLE_SHARE);
        return solver().shortlist(game, preference, forSolver(share));
    }

    private Budget forSolver(Budget budget) {
        return budget.atNodeCost(Solver.nanosPerNode(rules));
    }

    private Budget forEngine(Budget budget) {
        return budget.atNodeCost(Engine.nanosPerNode(rules));
    }

    private Solver solver() {
        if (solver == null) {
            solver = new Solver(rules, solverBytes);
        }
        return solver;
    }

    private Engine engine() {
        if (engine == null) {
            engine = new Engine(rules, engineBytes);
        }
        return engine;
    }
}
