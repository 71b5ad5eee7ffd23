package minirenju.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import minirenju.Games;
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
}
