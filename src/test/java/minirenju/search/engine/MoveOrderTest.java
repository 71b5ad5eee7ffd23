package minirenju.search.engine;

import static minirenju.search.Position.NO_CELL;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import minirenju.Games;
import minirenju.search.Position;
import minirenju.search.model.Nearness;
import org.junit.jupiter.api.Test;

class MoveOrderTest {
    private final Position openThree = Position.of(Games.game("gomoku", "7 6, 0 0, 7 7, 0 14, 7 8"));
    private final Position quiet = Position.of(Games.game("gomoku", "7 6, 0 0, 7 7"));
    private final Nearness nearness = new Nearness(quiet.rules());
    private final MoveGenerator generator = new MoveGenerator(quiet.cellCount(), new Tactics(nearness), nearness);
    private final MoveOrder order = new MoveOrder(quiet.rules(), nearness, generator);

    @Test
    void aDefenceThatHeldIsTriedFirstAndQuietMovesKeepTheirOrder() {
        order.newSearch();
        List<Integer> quietMoves = moves(quiet);
        List<Integer> defences = moves(openThree);
        for (int search = 0; search < 10; search++) {
            defences.forEach(order.clearedList(0)::markTried);
            order.learnFromCutoff(Position.WHITE, 0, 4, true);
        }
        assertThat(moves(openThree)).containsExactly(defences.get(1), defences.get(0));
        assertThat(moves(quiet)).containsAll(defences).isEqualTo(quietMoves);
    }

    private List<Integer> moves(Position position) {
        ScoredMoves list = order.clearedList(0);
        order.fill(position, 0, generator.danger(position), NO_CELL, NO_CELL);
        List<Integer> moves = new ArrayList<>();
        while (list.hasNext()) {
            moves.add(list.next());
        }
        return moves;
    }
}
