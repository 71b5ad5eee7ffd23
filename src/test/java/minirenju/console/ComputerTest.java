package minirenju.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.player.Player;
import minirenju.player.Roster;
import minirenju.player.Turn;
import minirenju.rules.Rules;
import org.junit.jupiter.api.Test;

/** What the console does with a player that is less than perfect. The ordinary cases are in test-scripts. */
class ComputerTest {
    private final List<Corner> made = new ArrayList<>();

    /** Knows only 10x10, and only one move. */
    private static final class Corner implements Player {
        private int movesAsked;
        private boolean closed;

        @Override
        public String name() {
            return "corner";
        }

        @Override
        public boolean plays(Rules rules) {
            return rules.rows() == 10;
        }

        @Override
        public Point choose(GameView game, Turn turn) {
            movesAsked++;
            return new Point(0, 0);
        }

        @Override
        public void close() {
            closed = true;
        }
    }

    @Test
    void aFailingPlayerIsNamedAndItsSideGoesBack() {
        assertThat(transcript("computer corner\n0 0\ncomputer\nhistory")).contains("""
            B> 0 0
            Ok.
            Sorry, corner made an illegal move: 0 0 is taken. White is yours now.
            W> computer
            Ok.
            Black: human. White: human.
            W> history
            Ok.
            1. Black 0 0
            W> quit
            """);
    }

    @Test
    void goWithAFailingPlayerIsOnlyARefusal() {
        assertThat(transcript("0 0\ngo corner"))
                .contains("W> go corner\nSorry, corner made an illegal move: 0 0 is taken.\nW> ");
    }

    @Test
    void aFailureNamesItsPointInTheChosenNotation() {
        assertThat(transcript("notation letters\n0 0\ngo corner\ncomputer white corner"))
                .contains("illegal move: a10 is taken.\n", "illegal move: a10 is taken. White is yours now.");
    }

    @Test
    void aPlayerIsNeverSeatedAtAGameItDoesNotPlay() {
        String refusal = "\nSorry, corner does not play 3x3, 3 in a row.\n";

        assertThat(transcript("new tictactoe\ncomputer corner\ngo corner"))
                .contains("computer corner" + refusal, "go corner" + refusal);
        assertThat(transcript("computer corner\n4 4\nnew tictactoe\nhistory"))
                .contains("new tictactoe" + refusal, "2. White 0 0");
    }

    @Test
    void eachGameHasItsOwnInstanceWhichIsClosed() {
        transcript("computer corner\n4 4\nnew\n4 4\nnew\ngo corner");

        assertThat(made).allMatch(player -> player.closed && player.movesAsked <= 1);
        assertThat(made).filteredOn(player -> player.movesAsked == 1).hasSize(4);
    }

    private String transcript(String script) {
        return TestConsole.transcript(script.getBytes(UTF_8), Roster.builtIn().with("corner", () -> {
            Corner player = new Corner();
            made.add(player);
            return player;
        }));
    }
}
