package minirenju.session;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.record.store.Progress;
import org.jspecify.annotations.Nullable;

/** A person's tries at an exercise. A move that does not solve it is not accepted, and a seated computer waits. */
public abstract sealed class Attempt implements Mode permits PuzzleAttempt, ChallengeAttempt {
    /** The name of the side that answers the person's moves. */
    static final String COACH = "coach";

    private final Purpose purpose;
    private boolean solved;
    private boolean missed;
    private boolean hadHelp;
    private @Nullable List<Point> cluedAfter;

    Attempt(Purpose purpose) {
        this.purpose = purpose;
    }

    /** Whether the moves that have been accepted in this game are a whole solution. */
    abstract boolean isSolution(GameView game);

    public Purpose purpose() {
        return purpose;
    }

    public boolean isSolved() {
        return solved;
    }

    /** Whether there has been no wrong move and no help. */
    public boolean isClean() {
        return !missed && !hadHelp;
    }

    @Override
    public Optional<UnaryOperator<Progress>> afterStep(GameView game, boolean helped) {
        if (solved || !isSolution(game)) {
            return Optional.empty();
        }
        solved = true;
        hadHelp = helped;
        boolean clean = isClean();
        return Optional.of(progress -> purpose.afterSolving(progress, clean));
    }

    /** Takes a hint, and says whether it is only a clue. The second in one position gives the move away. */
    public boolean takeClue(GameView game) {
        if (game.moves().equals(cluedAfter)) {
            miss();
            return false;
        }
        cluedAfter = List.copyOf(game.moves());
        return true;
    }

    /** Once it is solved, other moves may be tried freely. */
    void miss() {
        missed |= !solved;
    }

    public boolean wasMissed() {
        return missed;
    }
}
