package minirenju.coach;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import minirenju.analysis.Analyst;
import minirenju.analysis.RatedMove;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.search.Budget;
import minirenju.search.Estimate;
import minirenju.search.SearchReport;
import minirenju.search.Value;
import minirenju.search.Verdict;
import minirenju.search.Workers;

/**
 * Makes a {@link Review}. It finds the best move in each position of the game, and a move is then worth what the
 * position after it is. It goes over the game in passes, each a closer look at fewer positions, so a review that is
 * cut short is shallower but still whole.
 */
public final class Reviewer {
    /** The most work for each move, where proofs are within reach and where they are not. */
    private static final Duration PROVING_WORK = Duration.ofMillis(400);

    private static final Duration JUDGING_WORK = Duration.ofMillis(160);

    /** A short game gets as much as one of this many moves, since the first moves are the hardest. */
    private static final int FEWEST_MOVES_PAID = 15;

    private static final int PASSES = 5;

    /** The exact length of a win matters less than who wins, so it gets only this much in each position. */
    private static final Duration LENGTH_WORK = Duration.ofMillis(30);

    private static final Duration BLUNDER_LENGTH_WORK = Duration.ofMillis(150);

    /** A move that loses this fast may be an inaccuracy, which only the best defence's exact length can show. */
    private static final int HASTY_LOSS = 5;

    private static final Duration HASTY_LENGTH_WORK = Duration.ofSeconds(1);

    /** Of the work on a position that the engine will estimate, the part that goes to a quick proof. */
    private static final double GLANCING_SHARE = 0.15;

    private final Game game;
    private final int first;
    private final boolean provable;

    /** By position, counted in moves played: the best move there, as far as anything is known. */
    private final Map<Integer, RatedMove> best = new HashMap<>();

    private int pass;

    /** The moves before the first were not chosen by the players, and are left out. */
    public Reviewer(GameView played, int first) {
        this.game = Game.copyOf(played);
        this.first = first;
        this.provable = Analyst.isProvable(position(first));
    }

    public Duration usualWork() {
        Duration each = provable ? PROVING_WORK : JUDGING_WORK;
        return each.multipliedBy(Math.max(FEWEST_MOVES_PAID, game.moves().size() - first));
    }

    public Review run(Budget budget) {
        if (provable) {
            look(index -> true, budget.share(0.03), this::decide);
            look(this::isOpen, budget.share(0.15), this::decide);
            look(this::isOpen, budget.share(0.7), this::decide);
        } else {
            look(index -> true, budget.share(0.1), this::assess);
            look(this::isOpen, budget.share(0.55), this::assess);
            // Against the clock, a slow start can leave positions that no pass has reached.
            IntPredicate doubtful = index -> !best.containsKey(index) || (isOpen(index) && touchesSuspect(index));
            look(doubtful, budget.share(0.75), this::assess);
        }
        Set<Integer> blunders = new HashSet<>();
        faults().stream()
                .filter(fault -> fault.is(Grade.BLUNDER))
                .forEach(fault -> blunders.addAll(List.of(fault.index(), fault.index() + 1)));
        look(
                index -> valueAt(index) instanceof Verdict verdict && verdict.kind() == Verdict.Kind.WIN,
                budget,
                (index, share) ->
                        solve(index, share.upTo(blunders.contains(index) ? BLUNDER_LENGTH_WORK : LENGTH_WORK)));
        look(this::mayHaveHastenedLoss, budget, (index, share) -> solve(index, share.upTo(HASTY_LENGTH_WORK)));
        List<Value> standings = IntStream.rangeClosed(0, game.moves().size())
                .mapToObj(this::valueAt)
                .toList();
        return new Review(
                faults(),
                standings,
                moveIndices().filter(this::isUnjudged).boxed().toList());
    }

    /** One pass, from the end backwards, since that is where a game is lost. */
    private void look(IntPredicate wanted, Budget budget, BiFunction<Integer, Budget, Optional<RatedMove>> search) {
        pass++;
        int last = game.moves().size() - (game.isOver() ? 1 : 0);
        List<Integer> indices = IntStream.iterate(last, index -> index >= first, index -> index - 1)
                .filter(wanted)
                .boxed()
                .toList();
        AtomicInteger done = new AtomicInteger();
        List<Optional<RatedMove>> found = Workers.map(indices, budget, (index, share) -> {
            // With no time left the engine would only guess, and its guesses would be named as mistakes.
            Optional<RatedMove> move = share.isSpent() ? Optional.empty() : search.apply(index, share);
            budget.tell(new SearchReport.Reviewed(pass, PASSES, done.incrementAndGet(), indices.size()));
            return move;
        });
        for (int i = 0; i < indices.size(); i++) {
            int index = indices.get(i);
            found.get(i).ifPresent(move -> learn(index, move));
        }
        // A move that leaves its maker a win shows, without a search, that there was one before it too.
        for (int index = game.moves().size() - 1; index >= first; index--) {
            Optional<RatedMove> played = played(index);
            if (played.isPresent()
                    && played.get().value() instanceof Verdict after
                    && after.winner() == game.moverOf(index)) {
                Verdict atMost =
                        after.moves() == 1 ? after : new Verdict(Verdict.Kind.WIN, after.winner(), after.moves());
                learn(index, new RatedMove(played.get().line(), atMost));
            }
        }
    }

    /** Stores a position's best move, unless that would replace a proof by an estimate or by a longer win. */
    private void learn(int index, RatedMove move) {
        boolean looser = valueAt(index) instanceof Verdict known
                && known.isDecided()
                && !(move.value() instanceof Verdict found && (found.isFinal() || found.moves() < known.moves()));
        if (!looser) {
            best.put(index, move);
        }
    }

    private Optional<RatedMove> decide(int index, Budget budget) {
        return RatedMove.of(new Analyst(game.rules(), Analyst.USUAL_TABLE_BYTES).decide(position(index), budget));
    }

    private Optional<RatedMove> solve(int index, Budget budget) {
        return RatedMove.of(new Analyst(game.rules(), Analyst.USUAL_TABLE_BYTES).solve(position(index), budget));
    }

    private Optional<RatedMove> assess(int index, Budget budget) {
        Game position = position(index);
        Analyst analyst = new Analyst(game.rules(), Analyst.SMALL_TABLE_BYTES);
        return RatedMove.of(analyst.decide(position, budget.share(GLANCING_SHARE)))
                .or(() -> {
                    RatedMove pick = analyst.judge(position, position.legalMoves(), budget);
                    if (pick.value() instanceof Estimate) {
                        return budget.wasStopped() ? Optional.empty() : Optional.of(pick);
                    }
                    // One move proves the position only if it wins, and even then a faster win may exist.
                    Verdict proof = (Verdict) pick.value();
                    Stone mover = position.toMove();
                    Value value = proof.winner() == mover
                            ? new Verdict(Verdict.Kind.WIN, mover, proof.moves())
                            : new Estimate(mover, proof.shareOf(mover));
                    return Optional.of(new RatedMove(pick.line(), value));
                });
    }

    private boolean isOpen(int index) {
        return !(valueAt(index) instanceof Verdict verdict && verdict.isDecided());
    }

    private boolean mayHaveHastenedLoss(int index) {
        return index < game.moves().size()
                && valueAt(index) instanceof Verdict had
                && !had.isFinal()
                && had.winner() == game.moverOf(index).opponent()
                && valueAt(index + 1) instanceof Verdict got
                && got.winner() == had.winner()
                && got.moves() <= Math.min(HASTY_LOSS, had.moves() - Grade.INACCURACY_MOVES);
    }

    private boolean touchesSuspect(int index) {
        return IntStream.of(index - 1, index)
                .filter(move -> move >= first && move < game.moves().size())
                .anyMatch(move -> valueAt(move).shareOf(game.moverOf(move))
                                - valueAt(move + 1).shareOf(game.moverOf(move))
                        > Grade.MISTAKE_COST / 2);
    }

    /** A move from a lost position cannot be a blunder, whatever follows. */
    private boolean isUnjudged(int index) {
        return !best.containsKey(index)
                || (played(index).isEmpty() && valueAt(index).shareOf(game.moverOf(index)) > 0);
    }

    private List<Lesson> faults() {
        return moveIndices()
                .boxed()
                .flatMap(index -> played(index).flatMap(played -> fault(index, played)).stream())
                .toList();
    }

    private Optional<Lesson> fault(int index, RatedMove played) {
        return Optional.ofNullable(best.get(index))
                .filter(better -> !better.move().equals(played.move()))
                .flatMap(better -> Grade.of(played.value(), better.value(), game.moverOf(index))
                        .map(grade -> Lesson.of(position(index), played, Optional.of(better), grade != Grade.MISTAKE)));
    }

    /** The move that was played, with the value and the line of the position that it led to. */
    private Optional<RatedMove> played(int index) {
        Stone mover = game.moverOf(index);
        List<Point> line = new ArrayList<>(List.of(game.moves().get(index)));
        RatedMove reply = best.get(index + 1);
        line.addAll(reply == null ? List.of() : reply.line());
        Value after = valueAt(index + 1);
        if (after instanceof Verdict verdict) {
            return verdict.isDecided() ? Optional.of(new RatedMove(line, verdict.before(mover))) : Optional.empty();
        }
        return Optional.of(new RatedMove(line, new Estimate(mover, after.shareOf(mover))));
    }

    private Value valueAt(int index) {
        if (index == game.moves().size() && game.isOver()) {
            Stone winner = game.outcome().orElseThrow().winner();
            return winner == Stone.EMPTY ? Verdict.DRAW : Verdict.winIn(winner, 0);
        }
        RatedMove move = best.get(index);
        return move == null ? Verdict.NOT_PROVEN : move.value();
    }

    private IntStream moveIndices() {
        return IntStream.range(first, game.moves().size());
    }

    private Game position(int index) {
        return Game.copyOf(game, index);
    }
}
