package minirenju.coach;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minirenju.analysis.Analyst;
import minirenju.analysis.RatedMove;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.search.Budget;
import minirenju.search.NaturalOrder;
import minirenju.search.Solution;
import minirenju.search.Value;
import minirenju.search.Verdict;

/** Searches one position to say how good a move in it is, and which move to teach instead. */
final class Judge {
    /** A smaller gap between two estimates may be noise. */
    private static final double CLEAR_GAP = 0.1;

    /** So many of a pattern's blocks are rated, in the engine's order. */
    private static final int BLOCKS = 3;

    private final Game game;
    private final Stone mover;
    private final Analyst analyst;

    /** A mere glance gets small tables, since clearing large ones would take longer than the search. */
    Judge(GameView position, Duration work) {
        game = Game.copyOf(position);
        mover = game.toMove();
        analyst = new Analyst(
                game.rules(), work.toMillis() < 20 ? Analyst.SMALL_TABLE_BYTES / 8 : 2 * Analyst.SMALL_TABLE_BYTES);
    }

    Lesson lessonOf(Point move, Budget budget) {
        RatedMove played = withoutDelays(rate(move, budget.silentShare(0.2)), budget.silentShare(0.1));
        Solution solution = analyst.solve(game, budget.silentShare(0.35));
        RatedMove best = withoutDelays(best(solution, budget.silentShare(0.45)), budget.silentShare(0.15));
        RatedMove advice = Lesson.allowedBy(game, played)
                .map(threat -> answerTo(threat, played, best, budget.silentShare(0.8)))
                .orElse(best);
        Verdict standing = solution.verdict();
        if (advice.move().equals(move)) {
            // The search of the position may have proven more of this very move.
            return Lesson.of(
                    game, advice.value() instanceof Verdict ? advice : played, Optional.empty(), standing.isFinal());
        }
        Optional<Boolean> proof = isWorse(played, advice, standing, budget.silentShare(1));
        return proof.orElse(seemsWorse(played, advice))
                ? Lesson.of(game, played, Optional.of(advice), proof.isPresent())
                : Lesson.of(game, played, Optional.empty(), proof.isPresent() && standing.isFinal());
    }

    /** What the move is proven to lead to, or else an estimate. */
    RatedMove rate(Point move, Budget budget) {
        return analyst.prove(game, move, budget.share(0.7)).orElseGet(() -> analyst.judge(game, List.of(move), budget));
    }

    /** Whether the opponent wins within so many moves after this one, if the budget is enough to tell. */
    Optional<Boolean> losesWithin(Point move, int limit, Budget budget) {
        Game after = game.after(move);
        return limit == 0 || after.isOver() ? Optional.of(false) : analyst.winsWithin(after, limit, budget);
    }

    /** Whether the move makes a threat that must be answered, after which the opponent's pattern is still there. */
    boolean onlyDelays(RatedMove move, Combination threat) {
        return isForcing(move, threat) && !threat.isBlockedBy(game, move.move());
    }

    /** A forcing move that wins or draws needs no excuse, and a three does not hold up a four or an open three. */
    private boolean isForcing(RatedMove move, Combination threat) {
        if (move.value() instanceof Verdict && share(move) > 0) {
            return false;
        }
        boolean three = !Threat.madeBy(game, move.move(), mover).isEmpty()
                && !threat.is(Motif.FOUR)
                && !threat.is(Motif.OPEN_THREE);
        return (Threat.makesFour(game, move.move()) && !threat.is(Motif.FOUR)) || (three && share(move) == 0);
    }

    private RatedMove best(Solution solution, Budget budget) {
        Optional<RatedMove> proof = RatedMove.of(solution);
        if (proof.isPresent() && share(proof.get()) > 0) {
            return proof.get();
        }
        // The solver's longest defence can be any far point that holds out as long as the natural one.
        Point choice = analyst.choose(game, NaturalOrder.of(game, game.legalMoves()), budget.share(0.4));
        RatedMove chosen = rate(choice, budget);
        boolean confirmed = chosen.value().equals(solution.verdict())
                || (!solution.verdict().isFinal() && chosen.value() instanceof Verdict);
        return confirmed ? chosen : proof.orElse(chosen);
    }

    /**
     * The move to teach against a threat. That is a block if one does about as well as the best move, and never a move
     * that gains only the time that it takes to answer it. With nothing else, it is the move that was played.
     */
    private RatedMove answerTo(Combination threat, RatedMove played, RatedMove best, Budget budget) {
        boolean winsAtAGlance =
                share(best) == 1 && Combination.of(game, best.line()).isImmediate();
        boolean holds = share(best) > 0 && threat.isBlockedBy(game, best.move());
        if (winsAtAGlance || holds || (share(best) == 1 && !threat.isImmediate())) {
            return best;
        }
        List<RatedMove> answers = Stream.concat(blocks(threat, played, budget).stream(), Stream.of(best))
                .filter(answer -> !onlyDelays(answer, threat))
                .filter(answer ->
                        share(answer) > 0 || !isForcing(answer, threat) || length(answer) > length(played) + 1)
                .toList();
        return answers.stream()
                .min(Comparator.comparing(RatedMove::value, Value.bestFirst(mover)))
                .flatMap(top -> answers.stream()
                        .filter(answer -> isAboutAsGood(answer, top, threat))
                        .findFirst())
                .orElse(played);
    }

    private boolean isAboutAsGood(RatedMove move, RatedMove top, Combination threat) {
        if (share(top) == 0) {
            return length(move) == length(top) || !threat.isBlockedBy(game, top.move());
        }
        return top.value() instanceof Verdict
                ? share(move) == share(top)
                : share(move) > Math.max(0, share(top) - CLEAR_GAP);
    }

    /** The likeliest blocks that may last longer than the move that was played, best first. */
    private List<RatedMove> blocks(Combination threat, RatedMove played, Budget budget) {
        List<Point> lasting = threat.blocks(game).stream()
                .filter(move -> !move.equals(played.move()))
                .filter(move ->
                        !losesWithin(move, length(played), budget.share(0.05)).orElse(false))
                .toList();
        List<Point> likeliest = lasting.size() <= BLOCKS
                ? NaturalOrder.of(game, lasting)
                : analyst.estimate(game, lasting, BLOCKS, budget.share(0.15)).stream()
                        .map(RatedMove::move)
                        .toList();
        List<RatedMove> rated = new ArrayList<>();
        for (Point move : likeliest) {
            RatedMove block = rate(move, budget.share(0.9 / (likeliest.size() - rated.size())));
            rated.add(share(block) == 1 ? withoutDelays(block, budget.share(0.2)) : block);
        }
        rated.sort(Comparator.comparing(RatedMove::value, Value.bestFirst(mover)));
        return rated;
    }

    /** Whether the move is worse than the best, if that can be proven either way. */
    private Optional<Boolean> isWorse(RatedMove move, RatedMove best, Verdict standing, Budget budget) {
        if (move.value() instanceof Verdict got
                && best.value() instanceof Verdict had
                && (got.winner() != had.winner() || (got.isFinal() && had.isFinal()))) {
            return Optional.of(Value.bestFirst(mover).compare(had, got) < 0);
        }
        // To ask whether there is a win within a limit is far cheaper than to find a win's exact length.
        if (share(best) == 1) {
            return analyst.winningWithin(game, List.of(move.move()), length(best), 1, budget)
                    .map(List::isEmpty);
        }
        // To teach that a move loses sooner than another takes the line by which it loses.
        boolean drawn = standing.equals(Verdict.DRAW);
        if (standing.isFinal() && standing.equals(best.value()) && (drawn || share(move) == 0)) {
            return losesWithin(move.move(), drawn ? game.rows() * game.columns() : standing.moves() - 1, budget);
        }
        return share(move) == 0
                ? losesWithin(best.move(), length(move), budget).map(loses -> !loses)
                : Optional.empty();
    }

    private boolean seemsWorse(RatedMove move, RatedMove best) {
        // Of two losses whose lengths are only bounds, the one with the clearly longer proof is likely to last longer.
        return share(move) == 0
                ? share(best) > 0 || length(best) - length(move) >= Grade.INACCURACY_MOVES
                : share(best) - share(move) >= CLEAR_GAP;
    }

    /**
     * The solver's line holds out longest, so its loser makes fours that only delay, or ignores a threat when no block
     * helps. This is the same win against a loser who blocks each open three, which is the line that a person expects.
     */
    private RatedMove withoutDelays(RatedMove move, Budget budget) {
        Game board = Game.copyOf(game);
        List<Point> line = new ArrayList<>(move.line());
        int step = share(move) == 1 ? 0 : 1;
        line.subList(0, step).forEach(board::play);
        for (; length(move) > 0 && step + 1 < line.size(); step += 2) {
            List<Threat> threats = Threat.madeBy(board, line.get(step), board.toMove());
            if (Motif.of(threats).isPresent()) {
                break;
            }
            board.play(line.get(step));
            List<Point> rest = line.subList(step + 1, line.size());
            if (!threats.isEmpty() && threats.get(0).shape() == Threat.Shape.OPEN_THREE) {
                afterBlocking(threats.get(0), board, rest.get(0), budget).ifPresent(blocked -> {
                    rest.clear();
                    rest.addAll(blocked);
                });
            }
            board.play(line.get(step + 1));
        }
        return new RatedMove(List.copyOf(line), move.value());
    }

    /** The longest line that starts by blocking the open three, unless the given reply blocks it already. */
    private Optional<List<Point>> afterBlocking(Threat three, Game board, Point reply, Budget budget) {
        List<Point> blocks = three.vacanciesIn(board)
                .filter(move -> board.isLegal(move) && !three.canBecome(Threat.Shape.OPEN_FOUR, board.after(move)))
                .toList();
        return blocks.stream()
                .filter(any -> !blocks.contains(reply))
                .flatMap(block -> analyst.prove(board, block, budget.share(0.3)).stream())
                .map(RatedMove::line)
                .max(Comparator.comparingInt(List::size));
    }

    /** The winner's moves, or 0 if no win is proven. */
    private static int length(RatedMove move) {
        return move.value() instanceof Verdict verdict ? verdict.moves() : 0;
    }

    private double share(RatedMove move) {
        return move.value().shareOf(mover);
    }
}
