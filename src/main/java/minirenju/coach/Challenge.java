package minirenju.coach;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import minirenju.analysis.Analyst;
import minirenju.analysis.RatedMove;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.NaturalOrder;
import minirenju.search.Value;
import minirenju.search.Verdict;

/**
 * A position in which one move must reach a goal: a mistake to retry, or a threat to stop. A move that is proven to win
 * reaches every goal.
 *
 * @param key a move that reaches it
 * @param threat the opponent's win after a careless move
 * @param careless what such a move leads to
 */
public record Challenge(Snapshot start, Goal goal, RatedMove key, Optional<Combination> threat, Value careless)
        implements Exercise {
    public enum Goal {
        WIN,
        DRAW,
        /** Leave the opponent no win that a search can prove. */
        SAVE,
        /** Stop the threat, whether or not the opponent then has a slower win. */
        BLOCK,
        /** Nothing is proven, so be nearer to the key's estimate than to the careless move's. */
        IMPROVE
    }

    public enum Result {
        SOLVED,
        /** It misses the goal, but it is a right block or a sensible try, and is not held against the person. */
        NEAR,
        MISSED
    }

    /** What came of a move, and why. The claims of an unsolved one do not name the key. */
    public record Answer(Result result, List<Claim> claims) {}

    /** The most work to show that a move wins after all. Nobody can stop it, which would give a false answer. */
    private static final Duration PROVING_WORK = Duration.ofSeconds(3);

    private static final Duration REPLYING_WORK = Duration.ofMillis(200);

    /** A move with this estimate may win by force. */
    private static final double PROMISING = 0.6;

    /** Every lesson with a better move has one. */
    public static Optional<Challenge> of(Lesson lesson) {
        return lesson.better()
                .map(key -> new Challenge(
                        lesson.before(),
                        goalOf(lesson, key.value()),
                        key,
                        lesson.allowed(),
                        lesson.played().value()));
    }

    /**
     * To stop the opponent's plainest fork, if that is of this pattern and is proven to win, the mover has no fork as
     * plain, and some block is proven to hold for longer.
     */
    static Optional<Challenge> toStop(Motif motif, GameView game, Analyst analyst, Budget budget) {
        Stone attacker = game.toMove().opponent();
        Optional<Combination> fork =
                Combination.forksOf(game, attacker).stream().findFirst();
        if (fork.isEmpty()
                || !fork.get().is(motif)
                || Combination.forksOf(game, game.toMove()).stream()
                        .anyMatch(own -> !fork.get().isPlainerThan(own))) {
            return Optional.empty();
        }
        int moves = motif == Motif.FOUR ? 1 : motif == Motif.DOUBLE_THREAT ? 3 : 2;
        boolean wins = analyst.winningWithin(
                        Snapshot.afterAPass(game), fork.get().line(), moves, 1, budget)
                .equals(Optional.of(fork.get().line()));
        return NaturalOrder.of(game, fork.get().blocks(game)).stream()
                .filter(block -> wins && !game.after(block).isOver())
                .filter(block -> analyst.winsWithin(game.after(block), Math.max(moves, 3), budget)
                        .equals(Optional.of(false)))
                .findFirst()
                .map(block -> new Challenge(
                        Snapshot.of(game),
                        Goal.BLOCK,
                        new RatedMove(List.of(block), Verdict.NOT_PROVEN),
                        fork,
                        new Verdict(Verdict.Kind.WIN, attacker, moves)));
    }

    private static Goal goalOf(Lesson lesson, Value best) {
        double share = best.shareOf(lesson.side());
        if (best instanceof Verdict) {
            return share == 1 ? Goal.WIN : share == 0 ? Goal.BLOCK : Goal.DRAW;
        }
        return lesson.allowed().isPresent() ? Goal.SAVE : Goal.IMPROVE;
    }

    /** The opponent's pattern that the key blocks, for a clue. */
    public Optional<Combination> blockedByKey() {
        return Explanation.blockedBy(start.game(), key.move(), threatToName());
    }

    /** The computer's move once a retry is solved and the game goes on. */
    public static Point strongMove(GameView game) {
        return new Analyst(game.rules(), Analyst.SMALL_TABLE_BYTES)
                .choose(game, NaturalOrder.of(game, game.legalMoves()), work(REPLYING_WORK));
    }

    /** Judges a legal move. */
    public Answer judge(Point move) {
        Game game = start.game();
        Duration look = Tutor.closeLook(start.rules());
        Judge judge = new Judge(game, look);
        boolean isKey = move.equals(key.move());
        RatedMove tried =
                isKey && !key.value().equals(Verdict.NOT_PROVEN) ? key : judge.rate(move, work(look.dividedBy(2)));
        boolean reached = isKey || reaches(tried, judge);
        boolean open = !(tried.value() instanceof Verdict);
        boolean mayWin = !reached && (Analyst.isProvable(game) || share(tried) >= PROMISING);
        if (open && !isKey && (mayWin || goal == Goal.DRAW)) {
            tried = new Analyst(start.rules(), Analyst.USUAL_TABLE_BYTES)
                    .decide(game, move, work(PROVING_WORK))
                    .orElse(tried);
            reached = reaches(tried, judge);
        }
        return reached ? solved(tried, game) : unsolved(tried, game, judge);
    }

    private boolean reaches(RatedMove tried, Judge judge) {
        double share = share(tried);
        return share == 1
                || switch (goal) {
                    case WIN -> false;
                    case DRAW -> share > 0;
                    case SAVE -> share > 0 && stopsThreat(tried, judge);
                    case BLOCK -> stopsThreat(tried, judge);
                    case IMPROVE -> 2 * share >= share(key) + careless.shareOf(start.toMove());
                };
    }

    private boolean stopsThreat(RatedMove tried, Judge judge) {
        int limit = ((Verdict) careless).moves();
        boolean losesAsFast = tried.value() instanceof Verdict got && share(tried) == 0 && got.moves() <= limit;
        return !losesAsFast
                && !judge.onlyDelays(tried, threat.orElseThrow())
                && !judge.losesWithin(tried.move(), limit, work(Tutor.closeLook(start.rules())))
                        .orElse(false);
    }

    private Answer solved(RatedMove tried, Game game) {
        List<Claim> claims = new ArrayList<>();
        Explanation.deeds(game, tried.move(), threatToName()).ifPresent(claims::add);
        boolean worthSaying = tried.value() instanceof Verdict ? share(tried) > 0 : goal != Goal.BLOCK;
        if (worthSaying && !game.wouldWin(tried.move(), game.toMove())) {
            claims.add(new Claim.Leads(tried, Optional.empty()));
        }
        if (goal == Goal.WIN
                && tried.value() instanceof Verdict got
                && got.isFinal()
                && ((Verdict) key.value()).moves() < got.moves()) {
            claims.add(new Claim.Faster(key));
        }
        return new Answer(Result.SOLVED, claims);
    }

    private Answer unsolved(RatedMove tried, Game game, Judge judge) {
        Optional<Combination> blocked = Explanation.blockedBy(game, tried.move(), threat);
        if (blocked.isEmpty()
                && threat.filter(any -> any.isReadable() && judge.onlyDelays(tried, any))
                        .isPresent()) {
            return new Answer(Result.NEAR, List.of(new Claim.PutsOff(tried.move(), threat.get())));
        }
        boolean near = blocked.isPresent() || share(tried) >= PROMISING;
        return new Answer(near ? Result.NEAR : Result.MISSED, List.of(new Claim.FallsShort(tried, blocked)));
    }

    /** A winning move is good for what it makes, and not for a distant threat that it happens to block. */
    private Optional<Combination> threatToName() {
        return threat.filter(win -> goal != Goal.WIN || win.isImmediate());
    }

    private double share(RatedMove move) {
        return move.value().shareOf(start.toMove());
    }

    private static Budget work(Duration work) {
        return new Budget(Limits.ofWork(work), Monitor.NONE);
    }
}
