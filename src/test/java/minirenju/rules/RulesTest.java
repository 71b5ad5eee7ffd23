package minirenju.rules;

import static minirenju.board.Stone.BLACK;
import static minirenju.board.Stone.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Optional;
import minirenju.Diagram;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.board.Run;
import minirenju.board.Stone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    @Test
    void theWinningStoneIsCounted() {
        assertThat(winningRun("mini", BLACK, ". B B B ?")).contains(new Run(new Point(0, 1), Direction.LEVEL, 4));
        assertThat(winningRun("mini", BLACK, ". . B B ?")).isEmpty();
    }

    @Test
    void aStoneThatJoinsTwoRunsWinsWithBoth() {
        assertThat(winningRun("mini", WHITE, "W ? W W").map(Run::length)).contains(4);
        assertThat(winningRun("mini", WHITE, "W W W ? W W W").map(Run::length)).contains(7);
    }

    @Test
    void aGapOrAnOpponentBreaksALine() {
        assertThat(winningRun("mini", BLACK, "B . B ? B W B")).isEmpty();
    }

    @Test
    void theOpponentsStonesAreNoHelp() {
        assertThat(winningRun("mini", WHITE, "B B B ?")).isEmpty();
    }

    @Test
    void ofSeveralRunsTheLevelOneIsNamedThenTheUpright() {
        assertThat(winningRun("tictactoe", BLACK, "BBB\nB?B\nBBB").map(Run::direction))
                .contains(Direction.LEVEL);
        assertThat(winningRun("tictactoe", BLACK, "BBB\n.?.\nBBB").map(Run::direction))
                .contains(Direction.UPRIGHT);
        assertThat(winningRun("tictactoe", BLACK, "B.B\n.?.\nB.B").map(Run::direction))
                .contains(Direction.FALLING_RIGHT);
    }

    @ParameterizedTest
    @CsvSource({"gomoku,true,true", "standard,false,false", "renju,false,true"})
    void fiveAlwaysWinsAndSixDependsOnTheGame(String game, boolean sixWinsForBlack, boolean sixWinsForWhite) {
        assertThat(winningRun(game, BLACK, "B B ? B B")).isPresent();
        assertThat(winningRun(game, WHITE, "W W ? W W")).isPresent();
        assertThat(winningRun(game, BLACK, "B B ? B B B").isPresent()).isEqualTo(sixWinsForBlack);
        assertThat(winningRun(game, WHITE, "W W ? W W W").isPresent()).isEqualTo(sixWinsForWhite);
    }

    @Test
    void exactlyFiveWinsBesideAnOverline() {
        assertThat(winningRun("standard", BLACK, """
                B B ? B B B
                . . B . . .
                . . B . . .
                . . B . . .
                . . B . . .
                """)).contains(new Run(new Point(0, 2), Direction.UPRIGHT, 5));
    }

    @Test
    void onlyFreestyleTakesAnyRunLength() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Rules(15, 15, 4, Variant.RENJU));
        assertThatIllegalArgumentException().isThrownBy(() -> new Rules(15, 15, 6, Variant.STANDARD));
    }

    private static Optional<Run> winningRun(String game, Stone side, String drawing) {
        Diagram diagram = Diagram.of(drawing);
        return NamedGames.parse(game).winningRun(diagram.board(), diagram.marked(), side);
    }
}
