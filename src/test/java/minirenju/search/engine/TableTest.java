package minirenju.search.engine;

import static org.assertj.core.api.Assertions.assertThat;

import minirenju.search.Position;
import org.junit.jupiter.api.Test;

class TableTest {
    private static final long KEY = 0x9E37_79B9_7F4A_7C15L;

    private final Table table = new Table(0);

    @Test
    void givesBackWhatWasStored() {
        table.store(KEY, 675, -123, Table.UPPER_BOUND, 7.25f, 3);
        long entry = table.find(KEY);
        assertThat(Table.move(entry)).isEqualTo(675);
        assertThat(Table.score(entry, 9)).isEqualTo(-123);
        assertThat(Table.depth(entry)).isEqualTo(7.25f);
        assertThat(Table.hasBound(entry, Table.UPPER_BOUND)).isTrue();
        assertThat(Table.hasBound(entry, Table.LOWER_BOUND)).isFalse();
        assertThat(Table.move(table.find(~KEY))).isEqualTo(Position.NO_CELL);
    }

    @Test
    void countsAWinFromThePositionRatherThanTheRoot() {
        table.store(KEY, 0, -Score.winAt(10), Table.EXACT, 1, 4);
        assertThat(Table.score(table.find(KEY), 6)).isEqualTo(-Score.winAt(12));
    }

    @Test
    void keepsADeepEntryUntilTheNextSearch() {
        table.store(KEY, 1, 0, Table.EXACT, 9, 0);
        table.store(3 * KEY, 2, 0, Table.EXACT, 1, 0);
        table.store(5 * KEY, 3, 0, Table.EXACT, 1, 0);
        assertThat(Table.move(table.find(KEY))).isEqualTo(1);
        assertThat(Table.move(table.find(5 * KEY))).isEqualTo(3);
        table.newSearch();
        table.store(7 * KEY, 4, 0, Table.EXACT, 1, 0);
        assertThat(table.find(KEY)).isEqualTo(Table.MISS);
    }
}
