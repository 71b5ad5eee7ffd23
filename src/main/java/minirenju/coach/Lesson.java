package minirenju.coach;

import java.util.List;
import java.util.Optional;
import minirenju.analysis.RatedMove;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;

/**
 * A move that has been judged. {@code review} lists these, {@code why} explains one, and {@code retry} sets one.
 *
 * @param before the position in which the move was chosen
 * @param proven whether it is proven that the better move is better or, without one, that none is
 * @param own the forced win that the mover had, whether or not the move took it
 * @param allowed the forced win that the move left to the opponent
 */
public record Lesson(
        Snapshot before,
        RatedMove played,
        Optional<RatedMove> better,
        boolean proven,
        Optional<Combination> own,
        Optional<Combination> allowed) {

    /** Reads the patterns off the two moves' lines. */
    static Lesson of(GameView position, RatedMove played, Optional<RatedMove> better, boolean proven) {
        Optional<Combination> own = Optional.of(better.orElse(played))
                .filter(best -> best.value().shareOf(position.toMove()) == 1)
                .map(best -> Combination.of(position, best.line()));
        Optional<Combination> allowed = allowedBy(position, played).map(win -> {
            boolean blocksFour = position.rules().runLength() > 2
                    && position.after(played.move()).wouldWin(win.key(), position.toMove());
            return better.isPresent() && blocksFour && win.motif().isEmpty() ? win.named(Motif.WASTED_FOUR) : win;
        });
        return new Lesson(Snapshot.of(position), played, better, proven, own, allowed);
    }

    /** The opponent's win after a move that is proven to lose. */
    static Optional<Combination> allowedBy(GameView position, RatedMove move) {
        List<Point> line = move.line();
        return move.value().shareOf(position.toMove()) == 0
                ? Optional.of(Combination.of(position.after(move.move()), line.subList(1, line.size())))
                : Optional.empty();
    }

    /** In the game's moves, from 0. */
    public int index() {
        return before.moves().size();
    }

    public Stone side() {
        return before.toMove();
    }

    /** None if the move was the best, or nearly so. */
    public Optional<Grade> grade() {
        return better.flatMap(best -> Grade.of(played.value(), best.value(), side()));
    }

    public boolean is(Grade wanted) {
        return grade().equals(Optional.of(wanted));
    }

    /** Whether the move loses, and no other would have done any good. */
    public boolean wasAlreadyLost() {
        return better.isEmpty() && allowed.isPresent();
    }

    /** The share of the points that the move gave away. */
    double cost() {
        return better.orElse(played).value().shareOf(side()) - played.value().shareOf(side());
    }

    /**
     * The win to teach. The mover's own comes first, unless it takes some reading and the opponent's is plainer.
     * A block that had to be played is not taught as the start of a win.
     */
    public Optional<Combination> win() {
        if (own.isEmpty()) {
            return allowed;
        }
        Combination mine = own.get();
        if (better.isEmpty()) {
            boolean forced = !mine.isImmediate() && before.game().wouldWin(mine.key(), side().opponent());
            return forced || !mine.isReadable() ? Optional.empty() : own;
        }
        boolean quick = Grade.isQuickWin(better.get().value(), side());
        return allowed.filter(theirs -> !quick && theirs.isPlainerThan(mine)).or(() -> own);
    }

    /** The position to draw: where the win starts or, without one, just after the move. */
    public Game shown() {
        boolean startsBefore = win().filter(win -> win.side() == side()).isPresent();
        return startsBefore ? before.game() : before.game().after(played.move());
    }

    /** The moves to number on it. */
    public List<Point> numbered() {
        return win().map(Combination::numbered).orElse(List.of());
    }

    /** The pattern that the player overlooked, if there was a better move and the win has one. */
    public Optional<Motif> missed() {
        return win().filter(any -> better.isPresent()).flatMap(Combination::motif);
    }
}
