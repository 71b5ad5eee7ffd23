package minirenju.game;

import static minirenju.Games.points;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import minirenju.Minimax;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.player.QuietTurn;
import minirenju.player.Roster;
import minirenju.player.Turn;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SetupTest {
    private static Game setUp(String game, String black, String white, Stone toMove) {
        return new Game(NamedGames.parse(game), new Setup(points(black), points(white), toMove));
    }

    /** Any number of stones of each colour, with either side to move, and the game not over. */
    private static Game scattered(Rules rules, int stones, Random random) {
        while (true) {
            List<Point> vacant = new ArrayList<>(new Game(rules).legalMoves());
            Collections.shuffle(vacant, random);
            int black = Math.max(0, Math.min(stones, stones / 2 - 2 + random.nextInt(5)));
            Stone toMove = random.nextBoolean() ? Stone.BLACK : Stone.WHITE;
            try {
                Game game = new Game(rules, new Setup(vacant.subList(0, black), vacant.subList(black, stones), toMove));
                if (!game.isOver()) {
                    return game;
                }
            } catch (IllegalMoveException wonAlready) {
                // Another position is drawn.
            }
        }
    }

    @Test
    void theMovesAreThoseSinceTheSetUp() {
        Game game = setUp("mini", "0 0, 0 1, 0 2", "5 5", Stone.WHITE);
        game.play(new Point(9, 9));
        game.play(new Point(0, 3));
        assertThat(game.moves()).isEqualTo(points("9 9, 0 3"));
        assertThat(game.get(new Point(9, 9))).isEqualTo(Stone.WHITE);
        assertThat(game.winner()).isEqualTo(Stone.BLACK);
        assertThat(Game.copyOf(game, 0).stones()).isEqualTo(points("0 0, 0 1, 0 2, 5 5"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 0, 0 1, 0 2, 0 3 | 5 5 | 0 0 is in a line with which Black has won already",
                "5 5 | 0 0, 1 1, 2 2, 3 3 | 0 0 is in a line with which White has won already",
                "1 1, 1 1 | 5 5 | 1 1 is given twice",
                "1 1 | 1 1 | 1 1 is given twice",
                "10 1 | 1 1 | 10 1 is off the board: rows are 0-9 and columns are 0-9"
            })
    void aPositionThatCannotBePlayedIsRefused(String black, String white, String reason) {
        assertThatThrownBy(() -> setUp("mini", black, white, Stone.BLACK)).hasMessage(reason);
    }

    @Test
    void aLineThatIsTooLongToWinMayBeSetUp() {
        assertThat(setUp("standard", "0 0, 0 1, 0 2, 0 3, 0 4, 0 5", "", Stone.WHITE)
                        .isOver())
                .isFalse();
    }

    @Test
    void aFullBoardIsADraw() {
        assertThat(setUp("1,2,2", "0 0", "0 1", Stone.BLACK).outcome()).contains(Outcome.Draw.BOARD_FULL);
    }

    @ParameterizedTest
    @CsvSource({"tictactoe, 0", "'4,3,3', 0", "'4,4,3', 6", "'5,5,4', 16", "renju:5, 16", "standard:6, 27"})
    void theSolverAgreesWithMinimax(String name, int stones) {
        Random random = new Random(1);
        for (int round = 0; round < (stones == 0 ? 3 : 25); round++) {
            Game game = scattered(NamedGames.parse(name), stones, random);
            Budget budget = new Budget(Limits.of(Optional.empty(), Limits.FOR_EVER), Monitor.NONE);
            assertThat(new Analyst(game.rules(), 1 << 20).solve(game, budget).verdict())
                    .as("%s", game.setup())
                    .isEqualTo(new Minimax(game).verdict());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mini", "renju"})
    void everyPlayerMovesLegallyAndTakesAWin(String name) {
        Random random = new Random(2);
        Turn hasty = new QuietTurn(random, Optional.of(Duration.ofMillis(5)), () -> false);
        Game won = name.equals("mini")
                ? setUp(name, "", "4 4, 4 5, 4 6", Stone.WHITE)
                : setUp(name, "", "4 4, 4 5, 4 6, 4 7", Stone.WHITE);
        for (String player : Roster.builtIn().names()) {
            for (int stones : List.of(0, 1, 9, 30)) {
                Game game = scattered(won.rules(), stones, random);
                assertThat(Roster.builtIn().create(player).choose(game, hasty)).isIn(game.legalMoves());
            }
        }
        for (String player : List.of("greedy", "tactical", "level:4", "expert")) {
            Point move = Roster.builtIn().create(player).choose(won, hasty);
            assertThat(won.after(move).winner()).as(player).isEqualTo(Stone.WHITE);
        }
    }
}
