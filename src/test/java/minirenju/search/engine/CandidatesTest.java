package minirenju.search.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Position;
import org.junit.jupiter.api.Test;

class CandidatesTest {
    private final Rules rules = NamedGames.parse("gomoku");
    private final Nearness nearness = new Nearness(rules);
    private final Tactics tactics = new Tactics(rules, nearness);
    private final Candidates candidates = new Candidates(rules.rows() * rules.columns(), tactics, nearness);

    @Test
    void everyMoveLeftOutOfTheDefencesLoses() {
        SelfPlay selfPlay = new SelfPlay(rules, 100, new Random(2));
        int defences = 0;
        for (int game = 0; game < 30; game++) {
            Position position = new Position(rules);
            for (ScoredGame.Move move : ScoredGame.parse(selfPlay.playGame()).moves()) {
                if (move.wasSearched() && candidates.danger(position) != Position.NO_CELL) {
                    assertOthersLose(position);
                    defences++;
                }
                position.play(move.cell());
            }
        }
        assertThat(defences).isGreaterThan(100);
    }

    private void assertOthersLose(Position position) {
        int[] cells = new int[position.cellCount()];
        int count = candidates.list(position, candidates.danger(position), cells);
        for (int cell = 0; cell < position.cellCount(); cell++) {
            if (position.stoneAt(cell) == Position.EMPTY && Arrays.binarySearch(cells, 0, count, cell) < 0) {
                position.play(cell);
                assertThat(Score.isWin(tactics.verdict(position, 0))).isTrue();
                position.undo();
            }
        }
    }
}
