package minirenju.rules;

import static minirenju.rules.Foul.DOUBLE_FOUR;
import static minirenju.rules.Foul.DOUBLE_THREE;
import static minirenju.rules.Foul.OVERLINE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import minirenju.Diagram;
import minirenju.Games;
import minirenju.board.Board;
import minirenju.board.Point;
import minirenju.game.Game;
import org.junit.jupiter.api.Test;

class RenjuTest {
    @Test
    void agreesWithEveryKnownForbiddenPoint() {
        List<String[]> rows = Games.table("renju-forbidden.tsv");
        assertThat(rows).isNotEmpty();
        for (String[] row : rows) {
            Game game = Games.game("renju", row[0]);
            List<Point> forbidden = IntStream.range(0, 15 * 15)
                    .mapToObj(index -> new Point(index / 15, index % 15))
                    .filter(point -> game.foulAt(point).isPresent())
                    .toList();
            assertThat(forbidden).as(row[0]).isEqualTo(Games.points(row[1]));
        }
    }

    @Test
    void sixOrMoreIsAnOverline() {
        assertForbidden(OVERLINE, "B B B ? B B");
        assertForbidden(OVERLINE, ". B B B B ? B B B B .");
    }

    @Test
    void twoFoursAreADoubleFourEvenIfEachIsBlockedAtOneEnd() {
        assertForbidden(DOUBLE_FOUR, """
                W B B B ? .
                . . . . B .
                . . . . B .
                . . . . . .
                . . . . B .
                . . . . W .
                """);
    }

    @Test
    void twoFoursInOneLineAreADoubleFour() {
        assertForbidden(DOUBLE_FOUR, "B . B ? B . B");
        assertForbidden(DOUBLE_FOUR, "B . ? B B . B");
        assertForbidden(DOUBLE_FOUR, "B B . ? B . B B");
        assertForbidden(DOUBLE_FOUR, "B B B . ? . B B B");
    }

    @Test
    void aStraightFourCountsOnce() {
        assertAllowed(". B B ? B .");
    }

    @Test
    void aFourThatCanOnlyBecomeSixIsNoFour() {
        assertAllowed("B B . B ? B . B");
        assertAllowed("""
                B . B B B ? W
                . . . . . B .
                . . . . . B .
                . . . . . B .
                . . . . . . .
                """);
    }

    @Test
    void twoOpenThreesAreADoubleThree() {
        assertForbidden(DOUBLE_THREE, """
                . . . . . . .
                . . . . . . .
                . . . B . . .
                . . B ? B . .
                . . . B . . .
                . . . . . . .
                . . . . . . .
                """);
    }

    @Test
    void aThreeMayHaveAGap() {
        assertForbidden(DOUBLE_THREE, """
                . . . . . .
                . ? . B B .
                . . B . . .
                . . . . . .
                . . . . B .
                . . . . . .
                """);
    }

    @Test
    void fourThreeIsAllowed() {
        assertAllowed("""
                . . . . . . .
                . . . . . . .
                . . . B . . .
                . B B ? B . .
                . . . B . . .
                . . . . . . .
                . . . . . . .
                """);
    }

    @Test
    void fourThreeThreeIsStillADoubleThree() {
        assertForbidden(DOUBLE_THREE, """
                . . . . . . .
                . . . . . . .
                . . B B . . .
                . B B ? B . .
                . . . B B . .
                . . . . . . .
                . . . . . . .
                """);
    }

    @Test
    void aThreeNeedsRoomForAStraightFour() {
        assertAllowed("""
                . . . . . . .
                . . . . . . .
                . . . B . . .
                . W B ? B . .
                . . . B . . .
                . . . . . . .
                . . . . . . .
                """);
        assertAllowed("""
                . . . . . . .
                . . . . . . .
                . . . B . . .
                W . B ? B . W
                . . . B . . .
                . . . . . . .
                . . . . . . .
                """);
        assertAllowed("""
                . . B ? B . .
                . . . B . . .
                . . . B . . .
                . . . . . . .
                . . . . . . .
                """);
    }

    @Test
    void aThreeThatLeadsOnlyToAnOverlineIsNoThree() {
        assertAllowed("""
                . . . . . . . . .
                . . . . . . . . .
                . . . . B . . . .
                B . . B ? B . . B
                . . . . B . . . .
                . . . . . . . . .
                . . . . . . . . .
                """);
    }

    @Test
    void fiveBeatsEveryFoul() {
        assertAllowed("""
                B B ? B B B
                . . B . . .
                . . B . . .
                . . B . . .
                . . B . . .
                """);
        assertAllowed("""
                B B ? B B . .
                . . B B . . .
                . . B . B . .
                . . B . . B .
                . . . . . . .
                """);
        assertAllowed("""
                . . . . . . .
                . . . . . . .
                . . B B . . .
                . B B ? B B .
                . . . B B . .
                . . . . . . .
                . . . . . . .
                """);
    }

    /** The level three needs 3 3, which would also make a four of column 3. */
    @Test
    void aThreeIsFalseIfItsStraightFourWouldBeADoubleFour() {
        assertAllowed("""
                . . . B . . .
                . . . B . . .
                . . . B . . .
                . ? B . B . .
                . B . . . . .
                . B . . . . .
                . . . . . . .
                . . . . . . .
                """);
    }

    @Test
    void aThreeIsFalseIfItsStraightFourWouldBeFive() {
        assertAllowed("""
                . . . B . . .
                . . . B . . .
                . . . B . . .
                . ? B . B . .
                . B . B . . .
                . B . . . . .
                . . . . . . .
                . . . . . . .
                """);
    }

    /** The upright three needs 3 4, which looks like a double three. But one of those needs 4 3, a double four. */
    @Test
    void aThreeIsTrueIfItsStraightFourOnlyLooksForbidden() {
        assertForbidden(DOUBLE_THREE, """
                . . . . . . . . .
                . . . . . . B . .
                . . . . B B . . .
                . . . . . . . . .
                . . B . ? B . . .
                . . . . B . . . .
                . . . . . . . B .
                . . . . . . . . .
                . . . . . . . . .
                """);
    }

    /** The level three needs 4 5. That is forbidden only because 5 6, which in turn looks forbidden, is not. */
    @Test
    void theRecursionGoesAsDeepAsItMust() {
        assertAllowed("""
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . B . . . .
                . . . . ? . B B .
                . . . . B B . . .
                . . . . . B . B .
                . . . . . . . . .
                . . . . . . . . .
                """);
    }

    private static void assertForbidden(Foul foul, String drawing) {
        assertVerdict(Optional.of(foul), drawing);
    }

    private static void assertAllowed(String drawing) {
        assertVerdict(Optional.empty(), drawing);
    }

    /** The verdict holds whichever way up the board is, and asking leaves no trial stone behind. */
    private static void assertVerdict(Optional<Foul> verdict, String drawing) {
        Diagram diagram = Diagram.of(drawing);
        for (int turns = 0; turns < 4; turns++, diagram = diagram.turned()) {
            Board board = diagram.board();
            assertThat(Renju.foulAt(board, diagram.marked())).as("%s", diagram).isEqualTo(verdict);
            assertThat(board).usingRecursiveComparison().isEqualTo(diagram.board());
        }
    }
}
