package minirenju.player.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.player.Player;
import minirenju.player.QuietTurn;
import minirenju.player.Seeds;
import minirenju.player.Turn;
import minirenju.search.Monitor;
import minirenju.search.SearchReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExpertPlayerTest {
    @Test
    void winsMiniRenjuInSixAgainstItsOwnLongestDefence() {
        Game game = playOut("mini", new ExpertPlayer(), new ExpertPlayer(), 0);
        assertThat(game.outcome().orElseThrow().winner()).isEqualTo(Stone.BLACK);
        assertThat(game.moves()).hasSize(11);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tictactoe", "4,4,4", "4,5,4"})
    void neverLosesADrawnGame(String name) {
        for (int seed = 0; seed < 5; seed++) {
            Game game = playOut(name, new TacticalPlayer(), new ExpertPlayer(), seed);
            assertThat(game.outcome().orElseThrow().winner()).isNotEqualTo(Stone.BLACK);
        }
    }

    @Test
    void theSeedPicksAmongEquallyGoodMoves() {
        Game game = Games.game("mini", "4 4 0 0 4 5 9 9");
        Set<Point> chosen = new HashSet<>();
        for (int seed = 0; seed < 12; seed++) {
            chosen.add(new ExpertPlayer().choose(game, turn(seed)));
        }
        assertThat(chosen).containsExactlyInAnyOrder(new Point(4, 3), new Point(4, 6));
    }

    @Test
    void leavesAForbiddenBlockAlone() {
        Game game = Games.game("renju", "7 5 3 3 7 6 4 4 5 7 5 5 6 7 0 14 2 2 6 6");
        assertThat(game.wouldWin(new Point(7, 7), Stone.WHITE)).isTrue();
        assertThat(new ExpertPlayer().choose(game, turn(0))).isIn(game.legalMoves());
    }

    @Test
    void withNoTimeAtAllStillWinsAndBlocks() {
        List<Turn> hurried = List.of(
                new QuietTurn(Seeds.generator(0), Optional.of(Duration.ofNanos(1)), () -> false),
                new QuietTurn(Seeds.generator(0), Optional.empty(), () -> true));
        for (Turn turn : hurried) {
            assertThat(new ExpertPlayer().choose(Games.game("mini", "0 0 9 9 0 1 9 8 0 2"), turn))
                    .isEqualTo(new Point(0, 3));
            assertThat(new ExpertPlayer().choose(Games.game("mini", "0 0 9 9 0 1 9 8 0 2 9 7"), turn))
                    .isEqualTo(new Point(0, 3));
        }
    }

    @Test
    void aWatchedTurnHearsTypedProgress() {
        List<SearchReport> heard = new ArrayList<>();
        record Watched(Random random, Optional<Duration> timeLimit, List<SearchReport> heard) implements Turn, Monitor {
            @Override
            public boolean stopRequested() {
                return false;
            }

            @Override
            public void report(long nodes, String finding) {}

            @Override
            public void report(SearchReport progress) {
                heard.add(progress);
            }
        }
        new ExpertPlayer().choose(Games.game("mini", "4 4"), new Watched(new Random(0), Optional.empty(), heard));
        assertThat(heard).isNotEmpty();
        assertThat(Turn.class.getInterfaces()).isEmpty();
    }

    private static Game playOut(String name, Player black, Player white, long seed) {
        Game game = Games.game(name, "");
        Turn turn = turn(seed);
        while (!game.isOver()) {
            game.play((game.toMove() == Stone.BLACK ? black : white).choose(game, turn));
        }
        return game;
    }

    private static Turn turn(long seed) {
        return new QuietTurn(Seeds.generator(seed), Optional.empty(), () -> false);
    }
}
