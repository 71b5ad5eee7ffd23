package minirenju.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import minirenju.Games;
import minirenju.Minimax;
import minirenju.RandomGames;
import minirenju.analysis.RatedMove;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.Setup;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Estimate;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.Value;
import minirenju.search.Verdict;
import org.junit.jupiter.api.Test;

class ReviewerTest {
    private final Random random = new Random(4);

    @Test
    void namesExactlyTheFaultsThatPlainMinimaxFinds() {
        Map<Grade, Integer> seen = new HashMap<>();
        for (int round = 0; round < 48; round++) {
            Rules rules = NamedGames.parse(
                    List.of("tictactoe", "4,4,3", "4,5,4", "renju:5").get(round % 4));
            Game opening = RandomGames.withVacancies(rules, 10, true, random);
            Game game =
                    Lessons.setUp(opening, round % 3 == 0 ? 0 : opening.moves().size() / (round % 3));
            int first = game.moves().size();
            List<String> expected = new ArrayList<>();
            while (!game.isOver()) {
                Minimax minimax = new Minimax(game);
                Point move =
                        game.legalMoves().get(random.nextInt(game.legalMoves().size()));
                Verdict had = minimax.verdict();
                Verdict got = minimax.verdictAfter(move);
                if (had.winner() != got.winner()) {
                    expected.add(game.moves().size() + " BLUNDER " + got + " " + had);
                } else if (Math.abs(had.moves() - got.moves()) >= 2) {
                    expected.add(game.moves().size() + " INACCURACY " + got + " " + had);
                }
                game.play(move);
            }

            Review review = review(game, first);

            assertThat(review.unjudged()).isEmpty();
            assertThat(review.faults())
                    .as("%s %s", rules, game.moves())
                    .extracting(fault -> fault.index() + " " + fault.grade().orElseThrow() + " "
                            + fault.played().value() + " "
                            + fault.better().orElseThrow().value())
                    .isEqualTo(expected);
            for (Lesson fault : review.faults()) {
                Game before = Game.copyOf(game, fault.index());
                assertThat(new Minimax(before)
                                .verdictAfter(fault.better().orElseThrow().move()))
                        .isEqualTo(fault.better().orElseThrow().value());
                seen.merge(fault.grade().orElseThrow(), 1, Integer::sum);
            }
        }
        assertThat(seen.get(Grade.BLUNDER)).isGreaterThan(20);
        assertThat(seen.get(Grade.INACCURACY)).isPositive();
    }

    @Test
    void theGameTurnsAtTheLosersLastBlunder() {
        // White misses the win at 0 3, Black fails to stop it, and White then takes it.
        Review review = review(Games.game("4,6,4", "3 0, 0 0, 3 5, 0 1, 2 5, 0 2, 2 0, 1 5, 1 4, 0 3"), 7);

        assertThat(review.faults().get(0).win().orElseThrow())
                .extracting(Combination::side, Combination::line)
                .containsExactly(Stone.WHITE, Games.points("0 3"));
        assertThat(review.turningPoint().orElseThrow().index()).isEqualTo(8);
        assertThat(review.turningPoint().orElseThrow().win().orElseThrow().stones())
                .isEqualTo(Games.points("0 0, 0 1, 0 2"));
    }

    @Test
    void anIgnoredOpenThreeIsNamedOnALargeBoardWithAnyNumberOfThreads() {
        Game game = Games.game("gomoku", "7 7, 6 7, 7 8, 6 8, 7 6, 0 0, 7 9");
        Review review = new Reviewer(game, 4).run(work(Duration.ofMillis(200), 1));

        assertThat(review.faults()).anySatisfy(fault -> {
            assertThat(fault.index()).isEqualTo(5);
            assertThat(fault.played().value()).isEqualTo(Verdict.winIn(Stone.BLACK, 2));
            assertThat(fault.win().flatMap(Combination::motif)).contains(Motif.OPEN_THREE);
        });
        assertThat(new Reviewer(game, 4).run(work(Duration.ofMillis(200), 3))).isEqualTo(review);
    }

    @Test
    void aMoveThatOnlyLooksBadIsAMistakeByTheEstimates() {
        Review review = new Reviewer(Games.game("gomoku", "7 7, 7 8, 0 0"), 2).run(work(Duration.ofMillis(200), 1));

        assertThat(review.unjudged()).isEmpty();
        assertThat(review.faults()).singleElement().satisfies(fault -> {
            assertThat(fault.grade().orElseThrow()).isEqualTo(Grade.MISTAKE);
            assertThat(fault.played().value()).isInstanceOf(Estimate.class);
        });
    }

    @Test
    void aHastyLossIsNamedThoughTheBestDefenceIsLong() {
        Review review = review(Games.game("mini", "9 1, 8 0, 7 1, 6 2, 7 2, 7 3, 8 1, 6 1, 6 3, 5 4, 9 0"), 0);

        assertThat(review.faults()).anySatisfy(fault -> {
            assertThat(fault.index()).isEqualTo(3);
            assertThat(fault.played().value()).isEqualTo(Verdict.winIn(Stone.BLACK, 4));
            assertThat(fault.better().orElseThrow().value()).isEqualTo(Verdict.winIn(Stone.BLACK, 7));
        });
    }

    @Test
    void whatItCouldNotProveItSays() {
        Review review = new Reviewer(Games.game("mini", "0 3, 0 0, 9 9"), 0).run(work(Duration.ofNanos(1000), 1));

        assertThat(review.faults()).isEmpty();
        assertThat(review.unjudged()).containsExactly(0, 1, 2);
    }

    @Test
    void withNothingToSpendItDoesNotGuess() {
        Review review = new Reviewer(Games.game("gomoku", "7 7, 0 0, 14 14"), 0).run(work(Duration.ZERO, 1));

        assertThat(review.faults()).isEmpty();
        assertThat(review.unjudged()).containsExactly(0, 1, 2);
    }

    @Test
    void aGameDoesNotTurnAtAFaultThatWasMadeGood() {
        // Black's share before each move. It stands level again after its first fault.
        assertThat(turningPoint(List.of(0, 6), 0.9, 0.1, 0.4, 0.4, 0.55, 0.4, 0.45, 0.05))
                .isEqualTo(6);
    }

    @Test
    void aGameTurnsAtTheCostliestOfSeveralFaults() {
        assertThat(turningPoint(List.of(0, 2, 4), 0.65, 0.45, 0.48, 0.1, 0.3, 0.05))
                .isEqualTo(2);
    }

    @Test
    void aGameThatSlipsAwayTurnsAtTheLosersLastFaultAndNotTheWinners() {
        assertThat(turningPoint(List.of(0, 2, 3), 0.9, 0.6, 0.6, 0.3, 0.55, 0.4, 0.3))
                .isEqualTo(2);
    }

    private static int turningPoint(List<Integer> mistakes, Double... blackShares) {
        List<Value> standings = Stream.of(blackShares)
                .<Value>map(share -> new Estimate(Stone.BLACK, share))
                .toList();
        List<Lesson> faults = mistakes.stream()
                .map(index -> new Lesson(
                        new Snapshot(Rules.MINI, Setup.NONE, Collections.nCopies(index, new Point(0, 0))),
                        new RatedMove(List.of(), standings.get(index + 1)),
                        Optional.of(new RatedMove(List.of(), standings.get(index))),
                        false,
                        Optional.empty(),
                        Optional.empty()))
                .toList();
        return new Review(faults, standings, List.of())
                .turningPoint()
                .orElseThrow()
                .index();
    }

    private static Review review(Game game, int first) {
        Reviewer reviewer = new Reviewer(game, first);
        return reviewer.run(work(reviewer.usualWork(), 1));
    }

    private static Budget work(Duration work, int threads) {
        return new Budget(Limits.ofWork(work).withThreads(threads), Monitor.NONE);
    }
}
