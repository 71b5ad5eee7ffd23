package minirenju.coach;

import static minirenju.Games.points;
import static minirenju.board.Stone.BLACK;
import static minirenju.coach.Challenge.Result.MISSED;
import static minirenju.coach.Challenge.Result.NEAR;
import static minirenju.coach.Challenge.Result.SOLVED;
import static minirenju.coach.Lessons.ofLastMove;
import static minirenju.coach.Lessons.ofLoss;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import minirenju.Minimax;
import minirenju.RandomGames;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Verdict;
import org.junit.jupiter.api.Test;

class ChallengeTest {
    @Test
    void aRetryAcceptsExactlyTheMovesThatKeepTheResultByMinimax() {
        Random random = new Random(2);
        int retries = 0;
        for (int round = 0; round < 120; round++) {
            Rules rules = NamedGames.parse(
                    List.of("tictactoe", "4,4,3", "4,5,4", "renju:5").get(round % 4));
            Game played = RandomGames.withVacancies(rules, 6 + random.nextInt(4), true, random);
            Game game = Lessons.setUp(played, random.nextInt(played.moves().size() + 1));
            Minimax minimax = new Minimax(game);
            Point mistake =
                    game.legalMoves().get(random.nextInt(game.legalMoves().size()));
            Optional<Challenge> retry = Challenge.of(Tutor.ofMistake(Snapshot.of(game), mistake))
                    .filter(any -> minimax.verdict().winner() != game.toMove().opponent());
            for (Point move : retry.isPresent() ? game.legalMoves() : List.<Point>of()) {
                assertThat(judge(retry.get(), move).result() == SOLVED)
                        .as("%s then %s", retry.get(), move)
                        .isEqualTo(minimax.verdictAfter(move).winner()
                                == minimax.verdict().winner());
            }
            retries += retry.isPresent() ? 1 : 0;
        }
        assertThat(retries).isGreaterThan(25);
    }

    @Test
    void aSlowerWinIsSolvedAndToldOfTheFasterOne() {
        Challenge retry = retry(ofLoss("mini", "4 4, 5 6, 5 3, 6 7, 3 3, 4 5, 3 5, 7 8"));
        Challenge.Answer answer = judge(retry, new Point(4, 5));

        assertThat(retry.goal()).isEqualTo(Challenge.Goal.WIN);
        assertThat(answer.result()).isEqualTo(SOLVED);
        assertThat(answer.claims()).hasExactlyElementsOfTypes(Claim.Does.class, Claim.Leads.class, Claim.Faster.class);
        assertThat(((Claim.Leads) answer.claims().get(1)).move().value()).isEqualTo(Verdict.winIn(BLACK, 4));
        assertThat(judge(retry, new Point(0, 0)).result()).isEqualTo(MISSED);
    }

    @Test
    void aRightBlockThatLosesIsNoMiss() {
        Challenge retry = retry(ofLastMove("mini", "3 6, 4 5, 3 5, 3 4, 2 3"));

        assertThat(judge(retry, new Point(2, 3)).result()).isEqualTo(NEAR);
        assertThat(judge(retry, new Point(5, 6)).result()).isEqualTo(SOLVED);
        assertThat(judge(retry, new Point(6, 7)).result())
                .as("too far to block it")
                .isEqualTo(MISSED);
    }

    @Test
    void inALostPositionABlockIsSolvedAndADelayIsNeither() {
        Challenge retry = retry(ofLoss("mini", "3 3, 4 4, 3 4, 3 5, 5 3, 4 5, 4 3, 3 6, 6 3"));

        assertThat(retry.goal()).isEqualTo(Challenge.Goal.BLOCK);
        assertThat(points("2 3, 4 3, 6 3"))
                .allMatch(block -> judge(retry, block).result() == SOLVED);
        assertThat(judge(retry, new Point(2, 6)).result()).isEqualTo(NEAR);
        assertThat(judge(retry, new Point(2, 6)).claims()).hasExactlyElementsOfTypes(Claim.PutsOff.class);
        assertThat(judge(retry, new Point(4, 5)).result()).isEqualTo(MISSED);
    }

    @Test
    void inAnOpenPositionARetryAcceptsABlockAndRefusesAMoveThatLoses() {
        Challenge retry = retry(ofLastMove("gomoku", "6 7, 8 9, 8 5, 7 6, 6 5, 6 6, 5 5, 7 5, 7 4, 5 6, 9 6"));

        assertThat(retry.key().move()).isIn(points("4 6, 8 6"));
        assertThat(judge(retry, retry.key().move()).result()).isEqualTo(SOLVED);
        assertThat(judge(retry, new Point(3, 6)).result()).isEqualTo(MISSED);
    }

    @Test
    void aMoveThatOnlyLooksBadHasARetryToo() {
        Challenge retry = retry(ofLastMove("gomoku", "7 7, 7 8, 0 0"));

        assertThat(retry.goal()).isEqualTo(Challenge.Goal.IMPROVE);
        assertThat(judge(retry, new Point(8, 8)).result()).isEqualTo(SOLVED);
        assertThat(judge(retry, new Point(0, 0)).result()).isEqualTo(MISSED);
    }

    private static Challenge retry(Lesson lesson) {
        return Challenge.of(lesson).orElseThrow();
    }

    /** Its claims are checked too. */
    static Challenge.Answer judge(Challenge challenge, Point move) {
        Challenge.Answer answer = challenge.judge(move);
        assertThat(answer.claims()).allSatisfy(new ClaimChecker(challenge.start(), move)::check);
        return answer;
    }
}
