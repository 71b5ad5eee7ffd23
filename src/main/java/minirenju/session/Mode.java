package minirenju.session;

import java.util.Optional;
import java.util.function.UnaryOperator;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.record.store.Progress;

/** What differs between kinds of game. The defaults are those of an ordinary one. A mode never calls the session. */
public interface Mode {
    Mode ORDINARY = new Mode() {};

    /** Whether a person may make this legal move. */
    default boolean accepts(GameView game, Point move) {
        return true;
    }

    /** Who makes each side's moves, given who is seated. */
    default Players players(Players seated) {
        return seated;
    }

    /** The mode's own move for the computer. Without one, the seated player chooses. */
    default Optional<Point> reply(GameView game) {
        return Optional.empty();
    }

    /** Hears of each step forward, and returns what it changes in the person's progress, if anything. */
    default Optional<UnaryOperator<Progress>> afterStep(GameView game, boolean hadHelp) {
        return Optional.empty();
    }
}
