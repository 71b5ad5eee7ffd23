package minirenju.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import minirenju.Games;
import minirenju.Minimax;
import minirenju.RandomGames;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Estimate;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.Value;
import minirenju.search.Verdict;
import org.junit.jupiter.api.Test;

class AnalystTest {
    private static final String RENJU_LOST = "7 5, 8 7, 7 6, 9 7, 6 6, 14 14, 5 5, 10 7, 12 7, 11 7";

    private final Random random = new Random(11);

    @Test
    void theBestMovesAreThoseOfPlainMinimaxWithLinesOfTheRightLength() {
        for (int round = 0; round < 60; round++) {
            Rules rules = NamedGames.parse(
                    List.of("3,4,3", "4,4,3", "4,5,4", "renju:5").get(round % 4));
            Game game = RandomGames.withVacancies(rules, 9, true, random);
            Minimax minimax = new Minimax(game);

            List<RatedMove> best = best(game, 1000, 1);

            assertThat(best)
                    .extracting(RatedMove::value)
                    .isEqualTo(game.legalMoves().stream()
                            .<Value>map(minimax::verdictAfter)
                            .sorted(Value.bestFirst(game.toMove()))
                            .limit(5)
                            .toList());
            for (RatedMove move : best) {
                assertThat(move.value()).isEqualTo(minimax.verdictAfter(move.move()));
                assertBearsOut(game, move);
            }
        }
    }

    @Test
    void mirrorImagesGetMirroredLines() {
        Game game = Games.game("4,4,3", "");
        List<RatedMove> best = best(game, 1000, 1);

        assertThat(best).hasSize(5).allSatisfy(move -> assertBearsOut(game, move));
    }

    @Test
    void aClockThatHasRunOutStillGivesSearchedMoves() {
        Game game = Games.game("gomoku", "7 7, 7 8, 8 8, 6 6, 8 6");
        Budget budget = new Budget(Limits.of(Optional.of(Duration.ofNanos(1)), Duration.ZERO), Monitor.NONE);
        List<RatedMove> best = new Analyst(game.rules(), Analyst.SMALL_TABLE_BYTES).best(game, 5, budget);

        assertThat(best.get(0).value()).isNotEqualTo(best.get(4).value());
    }

    @Test
    void aLineSurvivesWhereverTheSearchIsCut() {
        Game game = Games.game("gomoku", "7 7, 7 8, 8 8, 6 6, 8 6");
        for (int nodes = 2000; nodes < 8000; nodes += 150) {
            Budget budget = new Budget(Limits.ofWork(Analyst.workOf(nodes, game.rules())), Monitor.NONE);
            List<RatedMove> rated = new Analyst(game.rules(), Analyst.SMALL_TABLE_BYTES)
                    .estimate(game, List.of(new Point(6, 8)), 1, budget);

            assertThat(rated.get(0).line()).hasSizeGreaterThan(1);
        }
    }

    @Test
    void theRankingIsTheSameOnAnyNumberOfThreads() {
        Game game = Games.game("gomoku", "1 2, 3 4, 5 3, 5 5");
        List<RatedMove> best = best(game, 100, 1);

        assertThat(best)
                .hasSize(5)
                .allMatch(move -> move.value() instanceof Estimate)
                .isEqualTo(best(game, 100, 3));
    }

    @Test
    void aForcedBlockComesBeforeTheMovesThatLose() {
        List<RatedMove> best = best(Games.game("gomoku", "7 1, 7 0, 7 2, 9 9, 7 3, 9 11, 7 4"), 100, 1);

        assertThat(best.get(0).move()).isEqualTo(new Point(7, 5));
        assertThat(best.subList(1, 5)).extracting(RatedMove::value).containsOnly(Verdict.winIn(Stone.BLACK, 1));
    }

    @Test
    void aSearchThatIsStoppedAtOnceStillLooksAhead() {
        Monitor impatient = new Monitor() {
            @Override
            public boolean stopRequested() {
                return true;
            }
        };
        for (String name : List.of("mini", "gomoku")) {
            Game game = Games.game(name, "0 3, 0 0, 9 9");
            Budget budget = new Budget(Limits.ofWork(Limits.FOR_EVER), impatient);

            assertThat(analyst(game).best(game, 5, budget))
                    .hasSize(5)
                    .anyMatch(move -> move.line().size() > 2);
        }
    }

    @Test
    void whenEveryMoveLosesItStillPlaysByTheStones() {
        for (Game game : List.of(Games.game("renju", RENJU_LOST), Games.game("mini", "4 4, 9 9, 4 5, 9 0, 4 6"))) {
            Point move = analyst(game).choose(game, game.legalMoves(), work(100, 1));

            assertThat(Direction.ALL)
                    .as("%s", move)
                    .anyMatch(
                            direction -> game.walk(move, direction, Stone.BLACK).length() > 2);
        }
    }

    private static void assertBearsOut(Game game, RatedMove move) {
        Verdict verdict = (Verdict) move.value();
        Game after = Game.after(game.rules(), game.moves());
        move.line().forEach(after::play);
        if (verdict.winner() != Stone.EMPTY) {
            assertThat(after.outcome().orElseThrow().winner()).isEqualTo(verdict.winner());
            assertThat((move.line().size() + 1) / 2).isEqualTo(verdict.moves());
        }
    }

    private static List<RatedMove> best(Game game, int millis, int threads) {
        return analyst(game).best(game, 5, work(millis, threads));
    }

    private static Analyst analyst(Game game) {
        return new Analyst(game.rules(), Analyst.SMALL_TABLE_BYTES);
    }

    private static Budget work(int millis, int threads) {
        return new Budget(Limits.ofWork(Duration.ofMillis(millis)).withThreads(threads), Monitor.NONE);
    }
}
