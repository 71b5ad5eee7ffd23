package minirenju.coach;

import static minirenju.board.Stone.BLACK;
import static minirenju.board.Stone.EMPTY;
import static minirenju.board.Stone.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Ladder.FirstStone;
import minirenju.game.Game;
import minirenju.player.Seeds;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LadderTest {
    private static final Ladder SETTLED = new Ladder(Rules.MINI, 5, 3, BLACK, 5, 5, 0);

    private final Random random = Seeds.generator(1);

    @Test
    void theColoursAlternateAndAStrongNewcomerIsSoonAtTheTop() {
        Ladder ladder = Ladder.start(Rules.MINI);
        List<String> deals = new ArrayList<>();
        while (ladder.gameNumber() <= 8) {
            Ladder.Deal deal = ladder.deal(random);
            assertThat(deal.opening()).isEmpty();
            deals.add(ladder.gameNumber() + " " + deal.person() + " " + deal.level());
            ladder = ladder.after(deal, deal.person(), false);
        }

        assertThat(String.join(", ", deals))
                .isEqualTo("1 Black 2, 2 White 2, 3 Black 4, 4 White 4, 5 Black 6, 6 White 6, 7 Black 8, 8 White 8");
    }

    @Test
    void aDrawCountsAsAGame() {
        assertThat(after(SETTLED, BLACK, EMPTY, false).gameNumber()).isEqualTo(12);
    }

    @Test
    void aResultMovesOnlyItsOwnColour() {
        assertThat(after(SETTLED, BLACK, BLACK, false)).isEqualTo(new Ladder(Rules.MINI, 6, 3, WHITE, 6, 5, 0));
        assertThat(after(SETTLED, WHITE, BLACK, false)).isEqualTo(new Ladder(Rules.MINI, 5, 2, BLACK, 5, 6, 0));
        assertThat(after(SETTLED, BLACK, EMPTY, false)).isEqualTo(new Ladder(Rules.MINI, 5, 3, WHITE, 5, 5, 1));
    }

    @Test
    void withHelpAWinMovesNothingAndALossStillDoes() {
        assertThat(after(SETTLED, BLACK, BLACK, true)).isEqualTo(new Ladder(Rules.MINI, 5, 3, WHITE, 6, 5, 0));
        assertThat(after(SETTLED, BLACK, WHITE, true)).isEqualTo(after(SETTLED, BLACK, WHITE, false));
    }

    @Test
    void pastTheTopBlackStartsNearerTheEdgeUntilThatIsMastered() {
        Ladder ladder = Ladder.start(Rules.MINI).atLevel(8);
        List<FirstStone> starts = new ArrayList<>();
        while (!ladder.isMastered()) {
            starts.add(ladder.firstStone(BLACK));
            ladder = after(ladder, BLACK, BLACK, false);
        }

        assertThat(starts).containsExactly(FirstStone.FREE, FirstStone.NEAR_EDGE, FirstStone.EDGE);
        assertThat(after(ladder, BLACK, BLACK, false).firstStone(BLACK)).isEqualTo(FirstStone.EDGE);
        assertThat(ladder.level(BLACK)).isEqualTo(8);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "2, 0, 4", "3, 0, 0", "9, 0, 0"})
    void belowLevel1TheComputerStartsNearerTheEdge(int losses, int fromOneEdge, int fromTheOther) {
        Ladder ladder = Ladder.start(Rules.MINI).atLevel(1);
        for (int i = 0; i < losses; i++) {
            ladder = after(after(ladder, WHITE, BLACK, false), BLACK, WHITE, false);
        }

        for (int i = 0; i < 20; i++) {
            Ladder.Deal deal = ladder.deal(random);
            Point stone = deal.opening().get(0);
            assertThat(deal.level()).isEqualTo(1);
            assertThat(List.of(Math.min(stone.row(), 9 - stone.row()), Math.min(stone.column(), 9 - stone.column())))
                    .containsExactlyInAnyOrder(fromOneEdge, fromTheOther);
        }
    }

    @Test
    void fiveInARowHasANewOpeningNearTheMiddleAndNoHandicap() {
        Ladder ladder = after(Ladder.start(NamedGames.parse("renju")).atLevel(8), BLACK, BLACK, false);
        List<Point> opening = ladder.deal(random).opening();

        assertThat(ladder.firstStone(BLACK)).isEqualTo(FirstStone.FREE);
        assertThat(opening)
                .hasSizeBetween(3, 5)
                .isNotEqualTo(ladder.deal(random).opening())
                .allMatch(stone -> Math.abs(stone.row() - 7) <= 3 && Math.abs(stone.column() - 7) <= 3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"3,3,3", "26,26,4", "1,5,3", "2,1,2", "gomoku:5"})
    void everyRungOfAnOddBoardDealsAGameToPlay(String name) {
        Rules rules = NamedGames.parse(name);
        for (int rung = -3; rung <= 12; rung++) {
            for (Stone person : List.of(BLACK, WHITE)) {
                Ladder.Deal deal = new Ladder(rules, rung, rung, person, 0, 0, 0).deal(random);

                assertThat(deal.level()).isBetween(1, 8);
                assertThat(Game.after(rules, deal.opening()).isOver()).isFalse();
            }
        }
    }

    @Test
    void theLevelThatOneIsAtKeepsItsHandicapAndAStepIsOneRung() {
        Ladder ladder = new Ladder(Rules.MINI, 5, -2, WHITE, 5, 5, 0);
        assertThat(ladder.atLevel(1)).isEqualTo(ladder);
        assertThat(ladder.atLevel(3)).isEqualTo(new Ladder(Rules.MINI, 5, 3, WHITE, 5, 5, 0));
        assertThat(ladder.stepped(1).firstStone(WHITE)).isEqualTo(FirstStone.EDGE);
    }

    @Test
    void aWinWithAHandicapThatOneHasOutgrownIsNoStepUp() {
        Ladder ladder = new Ladder(Rules.MINI, 5, 1, WHITE, 5, 5, 0);
        assertThat(ladder.after(new Ladder.Deal(WHITE, 1, List.of(new Point(0, 0))), WHITE, false)
                        .whiteRung())
                .isEqualTo(1);
    }

    /** After a game that is dealt on the person's present rung. */
    private Ladder after(Ladder ladder, Stone person, Stone winner, boolean helped) {
        Ladder turned = new Ladder(ladder.rules(), ladder.blackRung(), ladder.whiteRung(), person, 0, 0, 0);
        return ladder.after(turned.deal(random), winner, helped);
    }
}
