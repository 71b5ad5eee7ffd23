package minirenju.player.builtin;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.player.Player;
import minirenju.player.Turn;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import org.jspecify.annotations.Nullable;

/** Plays what the solver proves and, where it proves nothing, lets the engine pick from the moves it leaves. */
public final class ExpertPlayer implements Player {
    /** The work spent on a move when no time is set. */
    public static final Duration USUAL_WORK = Duration.ofSeconds(1);

    private final long tableBytes;
    private @Nullable Analyst analyst;

    public ExpertPlayer() {
        this(Analyst.USUAL_TABLE_BYTES);
    }

    /** The search tables, of this many bytes, are not allocated until they are needed. */
    public ExpertPlayer(long tableBytes) {
        this.tableBytes = tableBytes;
    }

    @Override
    public String name() {
        return "expert";
    }

    @Override
    public String description() {
        return "searches; plays perfectly wherever it has a proof";
    }

    @Override
    public Point choose(GameView game, Turn turn) {
        Limits limits = Limits.of(turn.timeLimit(), USUAL_WORK);
        return choose(game, turn, limits.isTimed() ? limits.withThreads(turn.threads()) : limits);
    }

    Point choose(GameView game, Turn turn, Limits limits) {
        Budget budget = new Budget(limits, monitorOf(turn));
        List<Point> moves = new ArrayList<>(game.legalMoves());
        Collections.shuffle(moves, turn.random());
        if (analyst == null) {
            analyst = new Analyst(game.rules(), tableBytes);
        }
        return analyst.choose(game, moves, budget);
    }

    /** The turn itself if it is a {@link Monitor}, or else a monitor that only passes on its request to stop. */
    public static Monitor monitorOf(Turn turn) {
        if (turn instanceof Monitor watched) {
            return watched;
        }
        return new Monitor() {
            @Override
            public boolean stopRequested() {
                return turn.stopRequested();
            }
        };
    }
}
