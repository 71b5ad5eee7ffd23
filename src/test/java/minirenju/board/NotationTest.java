package minirenju.board;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    @Test
    void lettersIncludeIAndCountRowsFromTheBottom() {
        assertThat(Notation.LETTERS.name(new Point(6, 8), 15)).isEqualTo("i9");
        assertThat(Notation.LETTERS.name(new Point(5, 0), 6)).isEqualTo("a1");
    }

    @ParameterizedTest
    @EnumSource
    void everyNameReadsBackAsItsPoint(Notation notation) {
        for (int rows : new int[] {1, 10, 26}) {
            for (int index = 0; index < rows * 26; index++) {
                Point point = new Point(index / 26, index % 26);
                assertThat(Notation.read(notation.name(point, rows)).point(rows))
                        .isEqualTo(point);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "h", "8", "8h", "hh8", "h-8", "h8i9", "\u00e98", "h\u0668", "()"})
    void anythingElseIsNoPoint(String text) {
        assertThat(Notation.read(text)).isNull();
    }
}
