package minirenju.coach;

import static minirenju.Games.points;
import static minirenju.board.Stone.BLACK;
import static minirenju.board.Stone.WHITE;
import static minirenju.coach.Lessons.ofLastMove;
import static minirenju.coach.Lessons.ofLoss;
import static minirenju.coach.Lessons.work;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.Foul;
import minirenju.rules.NamedGames;
import minirenju.search.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 1);

    /** Every other game starts from set-up stones, with either side to move. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mini       | 40 | Had Does Leads HoldsOut AlreadyLost Forced TooLate
            gomoku:9   | 16 | Had Does Leads
            standard:9 | 10 | Had Does Leads
            renju:9    | 14 | Had Does Leads
            tictactoe  | 35 | Had Does Leads Forced
            4,4,3      | 20 | Had AlreadyLost
            6,7,4      | 12 | Had Does
            10,10,6    | 3  | Leads
            3,3,2      | 10 | Had
            1,7,3      | 10 | Leads
            """)
    void everyClaimIsTrueOnTheBoard(String name, int games, String kinds) {
        Set<String> seen = new TreeSet<>();
        Random random = new Random(1);
        for (int round = 0; round < games * ROUNDS; round++) {
            Game played = Games.played(NamedGames.parse(name), random);
            Game game = Lessons.setUp(
                    played, round % 2 == 0 ? 0 : random.nextInt(played.moves().size() - 1));
            for (Lesson lesson : Tutor.ofGame(game, 0, Set.of(BLACK, WHITE), work(Duration.ofMillis(60)))) {
                claims(lesson).forEach(claim -> seen.add(claim.getClass().getSimpleName()));
            }
        }

        assertThat(seen).contains(kinds.split(" "));
    }

    @Test
    void yourOwnQuickWinIsTaughtBeforeTheOpponentsThreat() {
        Lesson lesson = ofLastMove("mini", "4 4, 3 3, 4 5, 4 6, 5 3, 3 5, 5 4, 3 6");

        assertThat(lesson.win().orElseThrow().side()).isEqualTo(WHITE);
        assertThat(lesson.better().orElseThrow().value()).isEqualTo(Verdict.winIn(WHITE, 2));
        assertThat(claims(lesson)).hasExactlyElementsOfTypes(Claim.Had.class, Claim.Leads.class, Claim.Outruns.class);
    }

    @Test
    void aForcedBlockIsNotTheStartOfAHiddenThreat() {
        Lesson lesson = ofLastMove("mini", "7 1, 6 1, 7 0, 7 2, 8 0, 6 0, 6 2, 5 3");

        assertThat(claims(lesson)).hasExactlyElementsOfTypes(Claim.Forced.class, Claim.Leads.class);
        assertThat(lesson.numbered()).isEmpty();
    }

    @Test
    void toBlockOneEndOfAnOpenThreeIsTooLate() {
        Lesson lesson = ofLastMove("mini", "4 4, 8 7, 3 4, 9 8, 5 4, 6 4");

        assertThat(claims(lesson)).hasExactlyElementsOfTypes(Claim.TooLate.class, Claim.AlreadyLost.class);
        assertThat(Explanation.of(lesson).rule()).contains(Explanation.Rule.BLOCK_EARLIER);
    }

    @Test
    void aDoubleThreatIsDrawnWithoutTheLosersDelays() {
        Lesson lesson = ofLastMove("mini", "4 4, 4 3, 5 4, 3 4, 2 5");

        assertThat(lesson.missed()).contains(Motif.DOUBLE_THREAT);
        assertThat(lesson.numbered()).isEqualTo(points("3 3"));
        assertThat(lesson.win().orElseThrow().stones()).containsExactlyInAnyOrderElementsOf(points("3 4, 4 3"));
        assertThat(Explanation.of(lesson).rule()).contains(Explanation.Rule.BLOCK_WITH_A_THREAT);
    }

    @Test
    void aMoveThatForbidsBlackItsOwnBlockIsBlamed() {
        Lesson lesson = ofLoss("renju", "9 7, 11 7, 9 3, 10 8, 12 6, 11 8, 8 8, 11 6, 11 9, 11 4, 10 7, 11 5");

        assertThat(claims(lesson))
                .contains(new Claim.Forbidden(new Point(11, 5), Foul.DOUBLE_THREE, Optional.of(new Point(8, 8))));
        assertThat(lesson.numbered()).as("Black blocks where it may").isEqualTo(points("11 6, 11 9, 11 4"));
    }

    @Test
    void aForbiddenBlockIsNamedWithItsFoul() {
        // White's diagonal is closed at 2 2, and its other end would be a double three for Black.
        Lesson lesson = ofLastMove("renju", "7 8, 3 3, 7 9, 4 4, 8 7, 5 5, 2 2, 14 0, 9 7, 14 14");

        assertThat(lesson.missed()).contains(Motif.FORBIDDEN_BLOCK);
        assertThat(claims(lesson)).contains(new Claim.Forbidden(new Point(7, 7), Foul.DOUBLE_THREE, Optional.empty()));
    }

    @Test
    void aFourThatLeadsNowhereIsCalledWasted() {
        Lesson lesson = ofLastMove("gomoku", "7 4, 6 7, 4 7, 6 6, 5 4, 4 4, 4 5, 6 5, 6 8, 5 5, 7 7, 3 6, 8 6, 6 4");

        assertThat(lesson.allowed().flatMap(Combination::motif)).contains(Motif.WASTED_FOUR);
        assertThat(lesson.allowed().orElseThrow().numbered()).isEqualTo(points("6 3"));
    }

    @Test
    void aThreatOfYourOwnThatIsAMoveBehindIsToldToBlockFirst() {
        Lesson lesson = ofLastMove("mini", "4 4, 4 5, 5 3, 5 6");

        assertThat(Explanation.of(lesson).rule()).contains(Explanation.Rule.BLOCK_FIRST);
        assertThat(claims(lesson))
                .hasExactlyElementsOfTypes(Claim.Does.class, Claim.Had.class, Claim.Does.class, Claim.HoldsOut.class);
    }

    /** They are checked too. */
    private static List<Claim> claims(Lesson lesson) {
        Explanation explanation = Explanation.of(lesson);
        List<Claim> claims = Stream.concat(explanation.situation().stream(), explanation.conclusion().stream())
                .toList();
        ClaimChecker checker = new ClaimChecker(lesson.before(), lesson.played().move());
        assertThat(claims).as("%s", lesson).allSatisfy(checker::check);
        return claims;
    }
}
