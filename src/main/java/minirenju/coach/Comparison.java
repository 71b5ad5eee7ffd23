package minirenju.coach;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import minirenju.analysis.Analyst;
import minirenju.analysis.RatedMove;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.search.Budget;
import minirenju.search.NaturalOrder;
import minirenju.search.Solution;
import minirenju.search.Value;
import minirenju.search.Verdict;

/** Sets moves beside the best one in a position, which makes a {@link Lesson} of each. */
final class Comparison {
    /** A smaller gap between two estimates may be noise. */
    private static final double CLEAR_GAP = 0.1;

    /** So many of the engine's other choices are tried as defences. */
    private static final int DEFENCES = 4;

    private final Game game;
    private final Stone mover;
    private final Analyst analyst;

    /** A mere glance gets small tables, since clearing large ones would take longer than the search. */
    Comparison(Game before, Duration work) {
        game = before;
        mover = before.toMove();
        analyst = new Analyst(
                before.rules(), work.toMillis() < 20 ? Analyst.SMALL_TABLE_BYTES / 8 : 2 * Analyst.SMALL_TABLE_BYTES);
    }

    /** Rates the move, finds the best one, and compares them. */
    Lesson of(Point move, Budget budget) {
        RatedMove played = rate(move, budget.silentShare(0.25));
        Solution solution = analyst.solve(game, budget.silentShare(0.35));
        RatedMove best = best(solution, budget.silentShare(0.5));
        Lesson lesson = of(played, best, solution.verdict(), CLEAR_GAP, budget.silentShare(0.4));
        // A four only puts the question off, and a first choice that loses too need not be the last word.
        boolean unsatisfying = lesson.better().isPresent()
                ? share(best) < 1 && Threat.makesFour(game, best.move())
                : share(played) == 0 && !lesson.proven();
        return unsatisfying ? otherDefence(lesson, best, budget.silentShare(1)).orElse(lesson) : lesson;
    }

    /** Where nothing is proven, the best move counts as better only by this gap or more. */
    Lesson of(RatedMove played, RatedMove best, Verdict standing, double gap, Budget budget) {
        Optional<Boolean> worse =
                best.move().equals(played.move()) ? Optional.of(false) : isWorse(played, best, standing, budget);
        if (worse.orElse(seemsWorse(played, best, gap))) {
            return lesson(standing, played, Optional.of(best), worse.isPresent());
        }
        // The search of the position may have proven more of this very move.
        boolean same = best.move().equals(played.move()) && best.value() instanceof Verdict;
        return lesson(standing, same ? best : played, Optional.empty(), worse.isPresent() && standing.isFinal());
    }

    /** What the move is proven to lead to, or else an estimate. */
    RatedMove rate(Point move, Budget budget) {
        return analyst.prove(game, move, budget.share(0.7)).orElseGet(() -> analyst.judge(game, List.of(move), budget));
    }

    /** The lesson with the likeliest quiet defence that may last longer, if it does about as well as the first. */
    private Optional<Lesson> otherDefence(Lesson lesson, RatedMove first, Budget budget) {
        List<Point> others = game.legalMoves().stream()
                .filter(move -> !move.equals(first.move())
                        && !move.equals(lesson.played().move()))
                .filter(move -> !Threat.makesFour(game, move))
                .toList();
        if (others.isEmpty()) {
            return Optional.empty();
        }
        int lost = lesson.played().value() instanceof Verdict got && got.winner() == mover.opponent() ? got.moves() : 0;
        return analyst.estimate(game, others, DEFENCES, budget.share(0.2)).stream()
                .map(RatedMove::move)
                .filter(move -> !losesWithin(move, lost, budget.share(0.25)).orElse(false))
                .findFirst()
                .map(move -> rate(move, budget.share(0.6)))
                .filter(defence -> share(defence) == 0 ? share(first) == 0 : share(defence) > share(first) - CLEAR_GAP)
                .map(defence -> of(lesson.played(), defence, lesson.standing(), CLEAR_GAP, budget))
                .filter(other -> other.better().isPresent());
    }

    private RatedMove best(Solution solution, Budget budget) {
        Optional<RatedMove> proof = RatedMove.of(solution);
        if (proof.isPresent() && share(proof.get()) > 0) {
            return proof.get();
        }
        // The solver's longest defence can be any far point that holds out as long as the natural one.
        Point choice = analyst.choose(game, NaturalOrder.of(game, game.legalMoves()), budget.share(0.4));
        RatedMove chosen = rate(choice, budget);
        boolean bornOut = chosen.value().equals(solution.verdict())
                || (!solution.verdict().isFinal() && chosen.value() instanceof Verdict);
        return bornOut ? chosen : proof.orElse(chosen);
    }

    /** Whether the move is worse than the best, if that can be proven either way. */
    private Optional<Boolean> isWorse(RatedMove move, RatedMove best, Verdict standing, Budget budget) {
        if (move.value() instanceof Verdict got
                && best.value() instanceof Verdict had
                && (got.winner() != had.winner() || (got.isFinal() && had.isFinal()))) {
            return Optional.of(Value.bestFirst(mover).compare(had, got) < 0);
        }
        // To ask whether there is a win within a limit is far cheaper than to find a win's exact length.
        if (best.value() instanceof Verdict had && had.winner() == mover) {
            return analyst.winningWithin(game, List.of(move.move()), had.moves(), 1, budget)
                    .map(List::isEmpty);
        }
        if (standing.isFinal() && standing.equals(best.value())) {
            boolean drawn = standing.winner() == Stone.EMPTY;
            return losesWithin(move.move(), drawn ? game.rows() * game.columns() : standing.moves() - 1, budget);
        }
        return move.value() instanceof Verdict got && got.winner() == mover.opponent()
                ? losesWithin(best.move(), got.moves(), budget).map(loses -> !loses)
                : Optional.empty();
    }

    private boolean seemsWorse(RatedMove move, RatedMove best, double gap) {
        // Of two losses whose lengths are only bounds, the one with the clearly longer proof is likely to last longer.
        return share(move) == 0
                ? share(best) > 0 || best.line().size() - move.line().size() >= 2 * Fault.INACCURACY_MOVES
                : share(best) - share(move) >= gap;
    }

    private Optional<Boolean> losesWithin(Point move, int limit, Budget budget) {
        Game after = game.after(move);
        return limit == 0 || after.isOver() ? Optional.of(false) : analyst.winsWithin(after, limit, budget);
    }

    private Lesson lesson(Verdict standing, RatedMove played, Optional<RatedMove> better, boolean proven) {
        Optional<Combination> win = Combination.atStake(game, played, better.orElse(played));
        return new Lesson(game.rules(), List.copyOf(game.moves()), standing, played, better, proven, win);
    }

    private double share(RatedMove move) {
        return move.value().shareOf(mover);
    }
}
