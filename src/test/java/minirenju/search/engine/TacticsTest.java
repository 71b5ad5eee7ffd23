package minirenju.search.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Position;
import minirenju.search.Shape;
import minirenju.search.ThreatLevel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TacticsTest {
    /** The VCF skips a four on this word alone. */
    @ParameterizedTest
    @ValueSource(strings = {"gomoku", "standard", "mini"})
    void whetherAStoneRaisesAThreatIsWhatPlayingItShows(String name) {
        Rules rules = NamedGames.parse(name);
        Random random = new Random(2);
        int raising = 0;
        for (int round = 0; round < 5; round++) {
            Position position = new Position(rules);
            for (Point move : Games.played(rules, random).moves()) {
                for (int cell = 0; cell < position.cellCount(); cell++) {
                    if (position.threatAt(cell, position.toMove()) >= ThreatLevel.OPEN_THREE) {
                        boolean raises = raisesWhenPlayed(position, cell);
                        assertThat(position.raisesThreat(cell, position.toMove(), ThreatLevel.FOUR_PLUS))
                                .isEqualTo(raises);
                        raising += raises ? 1 : 0;
                    }
                }
                position.play(position.cell(move));
            }
        }
        assertThat(raising).isPositive();
    }

    private static boolean raisesWhenPlayed(Position position, int cell) {
        int side = position.toMove();
        int[] before = new int[position.cellCount()];
        for (int other = 0; other < before.length; other++) {
            before[other] = position.shapesAt(other, side);
        }
        position.play(cell);
        boolean raises = false;
        for (int direction = 0; direction < Shape.DIRECTIONS; direction++) {
            int made = Shape.along(direction, before[cell]);
            for (int other = 0; other < before.length && made >= Shape.OPEN_TWO && made <= Shape.THREE; other++) {
                raises |= Shape.along(direction, position.shapesAt(other, side) ^ before[other]) != 0
                        && position.threatAt(other, side) >= ThreatLevel.FOUR_PLUS;
            }
        }
        position.undo();
        return raises;
    }
}
