package minirenju.board;

import static minirenju.board.Stone.BLACK;
import static minirenju.board.Stone.EMPTY;
import static minirenju.board.Stone.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import minirenju.Diagram;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    @Test
    void eachPointHoldsItsOwnStone() {
        Board board = new Board(2, 3);
        board.set(new Point(0, 2), BLACK);
        board.set(new Point(1, 0), WHITE);
        assertThat(contents(board)).containsExactly(EMPTY, EMPTY, BLACK, WHITE, EMPTY, EMPTY);

        board.set(new Point(0, 2), EMPTY);
        assertThat(board.isVacant(new Point(0, 2))).isTrue();
        assertThat(board.isVacant(new Point(1, 0))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"-1,0", "0,-1", "2,0", "0,3", "1,-1", "2147483647,2147483647", "-2147483648,0"})
    void aPointOffTheBoardReadsAsEmptyAndTakesNoStone(int row, int column) {
        Board board = Diagram.of("BBB\nBBB").board();
        Point off = new Point(row, column);
        board.set(off, WHITE);

        assertThat(board.get(off)).isEqualTo(EMPTY);
        assertThat(board.contains(off)).isFalse();
        assertThat(board.isVacant(off)).isFalse();
        assertThat(contents(board)).containsOnly(BLACK);
    }

    @Test
    void aWalkCountsItsOwnPointAndStopsAtAGapAnOpponentOrTheEdge() {
        Diagram diagram = Diagram.of("""
                B . B . .
                . B . B .
                W B ? B B
                . B B W .
                B . . . B
                """);
        List<Run> runs = Direction.ALL.stream()
                .map(direction -> diagram.board().walk(diagram.marked(), direction, BLACK))
                .toList();
        assertThat(runs)
                .containsExactly(
                        new Run(new Point(2, 1), Direction.LEVEL, 4),
                        new Run(new Point(2, 2), Direction.UPRIGHT, 2),
                        new Run(new Point(0, 0), Direction.FALLING_RIGHT, 3),
                        new Run(new Point(1, 3), Direction.FALLING_LEFT, 4));
    }

    @Test
    void aWalkDoesNotWrapToTheNextRow() {
        Board board = Diagram.of(".BB\nBB.").board();
        assertThat(board.walk(new Point(0, 2), Direction.LEVEL, BLACK).length()).isEqualTo(2);
    }

    @Test
    void aWalkOverEmptyPointsEndsAtTheEdge() {
        assertThat(new Board(1, 7).walk(new Point(0, 3), Direction.LEVEL, EMPTY).length())
                .isEqualTo(7);
    }

    @Test
    void aRunKnowsItsEnds() {
        Run run = new Run(new Point(0, 3), Direction.FALLING_LEFT, 3);
        assertThat(List.of(run.before(), run.last(), run.after()))
                .containsExactly(new Point(-1, 4), new Point(2, 1), new Point(3, 0));
    }

    @Test
    void pointsAreValues() {
        assertThat(new Point(3, 4))
                .isEqualTo(new Point(3, 4))
                .hasSameHashCodeAs(new Point(3, 4))
                .isNotIn(new Point(4, 3), new Point(3, 5), new Point(2, 4))
                .hasToString("3 4");
    }

    @Test
    void onlyTheSidesHaveOpponents() {
        assertThat(List.of(BLACK, WHITE, EMPTY)).map(Stone::opponent).containsExactly(WHITE, BLACK, EMPTY);
    }

    private static List<Stone> contents(Board board) {
        List<Stone> stones = new ArrayList<>();
        for (int index = 0; index < board.rows() * board.columns(); index++) {
            stones.add(board.get(new Point(index / board.columns(), index % board.columns())));
        }
        return stones;
    }
}
