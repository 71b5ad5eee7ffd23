package minirenju.terminal.screen;

import static minirenju.Games.game;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.console.ReviewedGame;
import minirenju.game.Game;
import minirenju.player.Roster;
import minirenju.record.LoadedGame;
import minirenju.search.Verdict;
import minirenju.session.Session;
import org.junit.jupiter.api.Test;

class WalkthroughTest {
    private static final Point BETTER = new Point(3, 3);

    private final Game game = game("mini", "4 4, 5 5, 0 0, 5 4");
    private final Session session = new Session(game.rules(), Roster.builtIn(), null);

    @Test
    void onlyAFirstStepFromTheEndStartsOverAndItSkipsTheOpening() {
        Walkthrough walk = walkthrough(2, false);

        assertThat(walk.forward()).isEqualTo("goto 3");
        assertThat(walk.forward()).isEmpty();
        assertThat(walk.back()).isEqualTo("goto 3");
    }

    @Test
    void afterOtherMovesWereTriedTheStepsLeadBackToTheGame() {
        Walkthrough walk = walkthrough(0, false);
        game.undo();
        game.undo();
        game.play(BETTER);
        ScreenState state = new ScreenState();
        walk.remark(state);

        assertThat(state.reply).isEmpty();
        assertThat(walk.back()).isEqualTo("goto 2");
        assertThat(walk.forward()).isEqualTo("goto 3");
    }

    @Test
    void aVariationIsSteppedByUndoAndRedoAndKeepsTheRemarkThatTheyStepOver() {
        Walkthrough walk = walkthrough(0, true);
        assertThat(walk.back()).isEqualTo("undo");
        game.undo();
        game.undo();
        ScreenState state = new ScreenState();
        walk.remark(state);
        assertThat(state.reply).isEmpty();

        assertThat(walk.forward()).isEqualTo("redo");
        game.redo();
        game.redo();
        walk.remark(state);
        assertThat(state.reply).map(ScreenState.ReplyLine::text).containsExactly("a blunder");
        assertThat(state.shown().suggestions()).containsExactly(BETTER);
    }

    @Test
    void itEndsWhenTheGameIsReplacedOrPlayedOn() {
        Walkthrough walk = walkthrough(0, false);
        assertThat(walk.isCurrent()).isTrue();
        game.play(BETTER);
        assertThat(walk.isCurrent()).isFalse();

        game.undo();
        session.rematch();
        assertThat(walk.isCurrent()).isFalse();
    }

    private Walkthrough walkthrough(int opening, boolean isVariation) {
        session.load(new LoadedGame(game, opening, List.of()));
        return new Walkthrough(
                new ReviewedGame(
                        game.rules(),
                        List.copyOf(game.moves()),
                        Map.of(2, new ReviewedGame.Comment(List.of("a blunder"), BETTER, Optional.empty())),
                        Collections.nCopies(game.moves().size() + 1 - opening, Verdict.NOT_PROVEN),
                        isVariation),
                session);
    }
}
