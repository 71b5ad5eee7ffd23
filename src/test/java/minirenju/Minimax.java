package minirenju;

import java.util.HashMap;
import java.util.Map;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.search.Verdict;

/** The judge of the solver: it tries every legal move on the plain referee, and shares no code with the search. */
public final class Minimax {
    /** Less the plies to the end, so that a faster win and a slower loss are worth more. */
    private static final int WIN = 1000;

    private final Game game;
    private final Map<Point, Integer> bits = new HashMap<>();
    private final Map<Long, Integer> known = new HashMap<>();

    /** For a game with up to 32 vacant points, and any that follows from it. */
    public Minimax(Game game) {
        this.game = Game.copyOf(game);
    }

    public Verdict verdict() {
        return verdictOf(value(0));
    }

    public Verdict verdictAfter(Point move) {
        return verdictOf(valueOf(move, 0));
    }

    private Verdict verdictOf(int value) {
        if (value == 0) {
            return Verdict.DRAW;
        }
        Stone winner = value > 0 ? game.toMove() : game.toMove().opponent();
        return new Verdict(Verdict.Kind.SHORTEST_WIN, winner, (WIN - Math.abs(value) + 1) / 2);
    }

    private int value(long stones) {
        Integer best = known.get(stones);
        if (best == null) {
            best = -WIN;
            for (Point move : game.legalMoves()) {
                best = Math.max(best, valueOf(move, stones));
            }
            known.put(stones, best);
        }
        return best;
    }

    private int valueOf(Point move, long stones) {
        bits.putIfAbsent(move, 2 * bits.size());
        long after = stones | (game.toMove() == Stone.BLACK ? 1L : 2L) << bits.get(move);
        game.play(move);
        int value = game.outcome()
                .map(outcome -> outcome.winner() == Stone.EMPTY ? 0 : WIN)
                .orElseGet(() -> -value(after));
        game.undo();
        return value - Integer.signum(value);
    }
}
