package minirenju.guest.gomocup;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BooleanSupplier;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.search.Monitor;
import minirenju.search.SearchReport;
import minirenju.search.Verdict;
import org.jspecify.annotations.Nullable;

/** Follows a search, and words what it found as Gomoku programs show it: {@code Depth 12 | Eval 135 | ...}. */
final class SearchMessage implements Monitor {
    /** Those programs turn a score into a winning chance by a logistic curve of about this scale. */
    private static final double SCORE_SCALE = 200;

    private final long startNanos = System.nanoTime();
    private final BooleanSupplier stop;
    private volatile long nodes;
    private volatile Verdict verdict = Verdict.NOT_PROVEN;
    private volatile SearchReport.@Nullable Leading leading;

    SearchMessage(BooleanSupplier stop) {
        this.stop = stop;
    }

    @Override
    public boolean stopRequested() {
        return stop.getAsBoolean();
    }

    @Override
    public void report(SearchReport progress) {
        nodes = progress.nodes();
        if (progress.news() instanceof SearchReport.Leading latest) {
            leading = latest;
        } else if (progress.news() instanceof SearchReport.Proven proven) {
            verdict = proven.verdict();
        }
    }

    /** The best move of the last whole depth, if there has been one. */
    Optional<Point> leader() {
        return Optional.ofNullable(leading).map(best -> best.line().get(0));
    }

    /** Nothing if the move needed no search. */
    Optional<String> on(GameView game, Point move) {
        SearchReport.Leading best = leading;
        Stone mover = game.toMove();
        String finding;
        if (verdict.winner() != Stone.EMPTY) {
            int plies = 2 * verdict.moves() - (verdict.winner() == mover ? 1 : 0);
            finding = "Depth " + plies + " | Eval " + (verdict.winner() == mover ? "+M" : "-M") + plies;
        } else if (best != null) {
            double share = verdict.isDecided()
                    ? verdict.shareOf(mover)
                    : best.estimate().shareOf(mover);
            finding = "Depth " + best.depth() + " | Eval " + Math.round(SCORE_SCALE * Math.log(share / (1 - share)));
        } else {
            return Optional.empty();
        }
        // A depth that was cut short may have found a better move than the last whole one.
        List<Point> line = best != null && best.line().get(0).equals(move) ? best.line() : List.of(move);
        StringJoiner points = new StringJoiner(" ");
        line.forEach(
                point -> points.add(Notation.LETTERS.name(point, game.rows()).toUpperCase(Locale.ROOT)));
        long millis = (System.nanoTime() - startNanos) / 1_000_000;
        return Optional.of(finding + " | Nodes " + nodes + " | Time " + millis + "ms | " + points);
    }
}
