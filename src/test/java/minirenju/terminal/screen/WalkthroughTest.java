package minirenju.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.console.ReviewedGame;
import minirenju.console.TestConsole;
import minirenju.rules.Rules;
import minirenju.search.Verdict;
import org.junit.jupiter.api.Test;

class WalkthroughTest {
    private static final Point BETTER = new Point(3, 3);

    private final TestConsole console = new TestConsole(null);
    private final ScreenState state = new ScreenState();

    @Test
    void aLoadedGameIsSteppedThroughWithoutAReviewAndOnlyAFirstStepFromTheEndStartsOver() {
        Walkthrough walk = after("position 4 4, 5 5, 0 0");
        assertThat(walk.isOffered()).isTrue();
        for (int move = 1; move <= 3; move++) {
            assertThat(take(walk.forward())).isEqualTo("goto " + move);
        }
        assertThat(walk.forward()).isEmpty();
        assertThat(walk.back()).isEqualTo("goto 2");
    }

    @Test
    void aStrayStepForwardDoesNotLeaveAGameThatIsBeingPlayed() {
        Walkthrough walk = after("4 4; 5 5");
        assertThat(walk.isOffered()).isFalse();
        assertThat(walk.forward()).isEmpty();
    }

    @Test
    void aVariationIsSteppedByUndoAndRedoBackToWhereItBegan() {
        Walkthrough walk = after("4 4; 5 5; goto 1; 6 6; 7 7; 8 8");
        assertThat(walk.toMove(2)).isEqualTo("undo 2");
        assertThat(take(walk.back())).isEqualTo("undo 1");
        assertThat(walk.forward()).isEqualTo("redo");
        take(walk.back());
        assertThat(take(walk.back())).isEqualTo("goto 1");
        assertThat(Situation.of(console.session).variations()).containsExactly(new Point(6, 6));
        assertThat(walk.forward()).isEqualTo("goto 2");
    }

    @Test
    void aReviewsRemarkShowsAtItsMoveUntilTheGameIsPlayedOn() {
        Walkthrough walk = after("4 4; 5 5; 0 0; 5 4");
        walk.show(new ReviewedGame(
                Rules.MINI,
                Games.points("4 4, 5 5, 0 0, 5 4"),
                Map.of(2, new ReviewedGame.Comment(List.of("a blunder"), BETTER, Optional.empty())),
                Collections.nCopies(5, Verdict.NOT_PROVEN)));
        take(walk.back());
        walk.remark(state);
        assertThat(state.reply).map(ScreenState.ReplyLine::text).containsExactly("a blunder");
        assertThat(state.shown().suggestions()).containsExactly(BETTER);
        console.type("goto end; 9 9");
        walk.remark(state);
        assertThat(walk.review()).isEmpty();
    }

    private Walkthrough after(String commands) {
        console.type(commands);
        return new Walkthrough(console.session.inHand());
    }

    private String take(String command) {
        console.type(command);
        return command;
    }
}
