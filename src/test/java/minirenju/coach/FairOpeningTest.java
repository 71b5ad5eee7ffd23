package minirenju.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import minirenju.Minimax;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.player.Seeds;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FairOpeningTest {
    private static final Duration SCRUTINY = Duration.ofMillis(20);

    @ParameterizedTest
    @ValueSource(strings = {"mini", "gomoku", "renju"})
    void eachSeedGivesItsOwnOpeningWithNoShortWin(String name) {
        Rules rules = NamedGames.parse(name);
        List<List<Point>> openings = IntStream.range(0, 3)
                .mapToObj(seed -> find(rules, seed).orElseThrow())
                .toList();

        assertThat(openings).doesNotHaveDuplicates().startsWith(find(rules, 0).orElseThrow());
        for (List<Point> opening : openings) {
            Game game = Game.after(rules, opening);
            Analyst analyst = new Analyst(rules, Analyst.SMALL_TABLE_BYTES);
            Budget budget = new Budget(Limits.ofWork(Duration.ofSeconds(10)), Monitor.NONE);
            assertThat(analyst.winningWithin(game, game.legalMoves(), 3, 1, budget))
                    .hasValue(List.of());
            assertThat(analyst.defence(game, 3, budget)).isPresent();
        }
    }

    @Test
    void onASmallBoardItIsADrawByPlainMinimax() {
        Rules rules = NamedGames.parse("tictactoe");

        assertThat(new Minimax(Game.after(rules, find(rules, 1).orElseThrow())).verdict())
                .isEqualTo(Verdict.DRAW);
    }

    @Test
    void twoInARowHasNone() {
        assertThat(find(NamedGames.parse("10,10,2"), 0)).isEmpty();
    }

    private static Optional<List<Point>> find(Rules rules, int seed) {
        return FairOpening.find(rules, Seeds.generator(seed), SCRUTINY);
    }
}
