package minirenju.search.engine;

import static org.assertj.core.api.Assertions.assertThat;

import minirenju.Games;
import minirenju.board.Point;
import minirenju.search.Budget;
import minirenju.search.Position;
import org.junit.jupiter.api.Test;

/** What the search writes to the table, and what it believes of it. Each test searches one move from a quiet root. */
class SearchTest {
    private static final int FAR = 1500;
    private static final int DEPTH = 3;

    private final Position position = Position.of(Games.game("gomoku", "1 2, 3 4, 5 3, 5 5"));
    private final int move = position.cell(new Point(4, 4));
    private Table table = new Table(1 << 16);

    @Test
    void aFailHighIsStoredAsALowerBoundOnly() {
        search(FAR, FAR + 2, 100_000);

        assertThat(Table.hasBound(entry(), Table.LOWER_BOUND)).as("lower bound").isTrue();
        assertThat(Table.hasBound(entry(), Table.UPPER_BOUND)).as("upper bound").isFalse();
    }

    @Test
    void aFailLowIsStoredAsAnUpperBoundOnly() {
        search(-FAR - 2, -FAR, 100_000);

        assertThat(Table.hasBound(entry(), Table.UPPER_BOUND)).as("upper bound").isTrue();
        assertThat(Table.hasBound(entry(), Table.LOWER_BOUND)).as("lower bound").isFalse();
    }

    @Test
    void aBoundCutsOffOnItsOwnSideOnly() {
        assertThat(scoreAfterStoring(FAR, Table.LOWER_BOUND)).isEqualTo(-FAR);
        assertThat(scoreAfterStoring(-FAR, Table.UPPER_BOUND)).isEqualTo(FAR);
        assertThat(scoreAfterStoring(FAR, Table.UPPER_BOUND)).isBetween(-FAR / 2, FAR / 2);
        assertThat(scoreAfterStoring(-FAR, Table.LOWER_BOUND)).isBetween(-FAR / 2, FAR / 2);
    }

    @Test
    void aShallowEntryCutsOffOnlyFromFarOutsideTheWindow() {
        table.store(keyAfterMove(), Position.NO_CELL, FAR, Table.LOWER_BOUND, 0, 1);
        assertThat(search(0, 1, 100_000)).isEqualTo(-FAR);
        assertThat(search(1 - FAR, 2 - FAR, 100_000)).isGreaterThan(-FAR / 2);
    }

    @Test
    void anAbortedSearchStoresNothing() {
        for (long nodes = 2; nodes < 20; nodes++) {
            table = new Table(1 << 16);
            search(-Score.INFINITE, Score.INFINITE, nodes);
            assertThat(entry()).as("after %d nodes", nodes).isEqualTo(Table.MISS);
        }
        search(-Score.INFINITE, Score.INFINITE, 100_000);
        assertThat(entry()).isNotEqualTo(Table.MISS);
    }

    private int scoreAfterStoring(int score, int bound) {
        table.store(keyAfterMove(), Position.NO_CELL, score, bound, 2 * DEPTH, 1);
        return search(0, 1, 100_000);
    }

    private int search(int alpha, int beta, long nodes) {
        Search search = new Search(position.rules(), table);
        search.begin(position, Position.NO_CELL, Position.NO_CELL, Budget.ofNodes(nodes));
        return search.searchMove(move, 0, 0, alpha, beta, DEPTH);
    }

    private long entry() {
        return table.find(keyAfterMove());
    }

    private long keyAfterMove() {
        position.play(move);
        long key = position.key();
        position.undo();
        return key;
    }
}
