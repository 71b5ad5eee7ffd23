package minirenju.coach;

import static minirenju.Games.game;
import static minirenju.Games.points;
import static minirenju.board.Stone.BLACK;
import static minirenju.board.Stone.WHITE;
import static minirenju.coach.Lessons.ofGame;
import static minirenju.coach.Lessons.ofLastMove;
import static minirenju.coach.Lessons.ofLoss;
import static minirenju.coach.Lessons.work;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.Set;
import minirenju.Minimax;
import minirenju.RandomGames;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.Value;
import minirenju.search.Verdict;
import org.junit.jupiter.api.Test;

class TutorTest {
    private static final String TWO_BLUNDERS = "4 4, 3 3, 0 0, 0 9, 9 0, 3 4, 9 9, 9 5, 0 5, 3 5, 7 0, 3 6";

    @Test
    void aMoveGetsABetterOneOnlyIfMinimaxAgreesAndAlwaysIfItChangesTheResult() {
        Random random = new Random(2);
        int faults = 0;
        for (int round = 0; round < 120; round++) {
            Rules rules = NamedGames.parse(
                    List.of("tictactoe", "4,4,3", "4,5,4", "renju:5").get(round % 4));
            Game game = RandomGames.withVacancies(rules, 6 + random.nextInt(4), true, random);
            Minimax minimax = new Minimax(game);
            Point move = game.legalMoves().get(random.nextInt(game.legalMoves().size()));
            Verdict got = minimax.verdictAfter(move);
            Lesson lesson = Tutor.ofMove(game.after(move), game.moves().size(), work(Tutor.usualWork(rules)));
            Verdict advised =
                    minimax.verdictAfter(lesson.better().orElse(lesson.played()).move());

            assertThat(lesson.proven()).isTrue();
            assertThat(advised.winner())
                    .as("%s", lesson)
                    .isEqualTo(minimax.verdict().winner());
            assertThat(Value.bestFirst(game.toMove()).compare(advised, got) < 0)
                    .isEqualTo(lesson.better().isPresent());
            faults += lesson.better().isPresent() ? 1 : 0;
        }
        assertThat(faults).isGreaterThan(30);
    }

    @Test
    void anOpenThreeThatWasLeftIsTheLessonWithAnyNumberOfThreads() {
        Game game = game(
                "gomoku",
                "9 11, 6 8, 5 7, 8 9, 9 9, 9 8, 7 8, 10 7, 7 10, 11 6, 12 5, 8 7, 8 10, 7 6, 10 10, 10 9, 11 10, 6 5");
        Lesson lesson = ofGame(game, 10).get(0);
        Budget threaded =
                new Budget(Limits.ofWork(Tutor.usualWork(game.rules())).withThreads(3), Monitor.NONE);

        assertThat(lesson.index()).isEqualTo(14);
        assertThat(lesson.missed()).contains(Motif.OPEN_THREE);
        assertThat(lesson.win().orElseThrow().stones()).isEqualTo(points("7 6, 8 7, 9 8"));
        assertThat(Tutor.ofGame(game, 10, Set.of(BLACK), threaded).get(0)).isEqualTo(lesson);
    }

    @Test
    void aPatternThatCanBeFollowedComesBeforeAnEstimateOrAWinOfManyThreats() {
        Game game = game(
                "gomoku",
                "8 9, 5 8, 8 5, 4 7, 7 10, 5 6, 9 8, 10 7, 6 9, 3 8, 6 5, 2 9, 1 10, 4 8, 6 8, 6 7, 7 9, 9 9, 8 8, "
                        + "4 9, 8 7, 8 6, 7 6, 7 8, 5 4");
        Lesson lesson = ofGame(game, 3).get(0);

        assertThat(lesson.win().flatMap(Combination::motif)).isPresent();
        assertThat(lesson.numbered()).hasSizeLessThanOrEqualTo(5);
    }

    @Test
    void theMoveThatThrewAWinAwayComesBeforeOneThatOnlyLostFaster() {
        List<Lesson> lessons = ofGame(game("mini", TWO_BLUNDERS), 0);

        assertThat(lessons.get(0).numbered()).hasSizeLessThanOrEqualTo(5);
        assertThat(Tutor.mistakes(lessons)).extracting(Lesson::index).containsExactly(4, 2);
    }

    @Test
    void aGameFromSetUpStonesWithWhiteFirstHasTheSameLessons() {
        List<Lesson> lessons = ofGame(Lessons.setUp(game("mini", TWO_BLUNDERS), 1), 0);

        assertThat(Tutor.mistakes(lessons)).extracting(Lesson::index).containsExactly(3, 1);
        assertThat(lessons).extracting(Lesson::side).containsOnly(BLACK);
    }

    @Test
    void whitesLessonIsTheFirstPatternThatCouldHaveBeenBlocked() {
        Lesson lesson = ofLoss("mini", "6 3, 5 3, 6 4, 5 4, 0 0, 0 9, 6 2, 6 1, 6 5");
        Lesson plain = ofLoss("mini", "6 3, 5 3, 6 4, 5 4, 6 2, 6 1, 6 5");

        assertThat(lesson.better().orElseThrow().value()).as("once Black slips").isEqualTo(Verdict.winIn(WHITE, 2));
        assertThat(plain.index()).isEqualTo(3);
        assertThat(plain.better().orElseThrow().move()).isIn(points("6 2, 6 5"));
    }

    @Test
    void whereNoPatternCouldBeBlockedTheLessonIsTheOneThatWonAndNotMoveTwo() {
        List<Lesson> lessons = ofGame(game("mini", "4 4, 5 4, 5 3, 3 5, 4 3, 4 5, 6 3, 7 3, 3 3"), 0);
        Lesson lesson = lessons.get(0);

        assertThat(lesson.index()).isEqualTo(3);
        assertThat(lesson.better()).isEmpty();
        assertThat(lesson.win().flatMap(Combination::motif)).contains(Motif.DOUBLE_THREAT);
        assertThat(Explanation.of(lesson).rule()).contains(Explanation.Rule.USE_PATTERN);
        assertThat(Tutor.earlierChance(lesson, lessons).orElseThrow().index()).isEqualTo(1);
    }

    @Test
    void aBlockIsTaughtRatherThanAFourThatOnlyPutsItOff() {
        Lesson lesson = ofLastMove(
                "gomoku",
                "6 9, 4 7, 8 7, 7 8, 8 8, 8 9, 6 7, 6 8, 7 6, 7 7, 8 5, 5 8, 8 6, 8 4, 9 6, 4 8, 3 8, 6 6, 9 7, 5 7,"
                        + " 7 5, 4 6");

        assertThat(lesson.played().value()).isEqualTo(Verdict.winIn(BLACK, 2));
        assertThat(lesson.better().orElseThrow().move()).isIn(points("6 4, 10 8"));
    }

    @Test
    void aFourThatOnlyPutsTheLossOffIsNoBetterMove() {
        // Black has two open twos. White's three at 0 2 would gain a move, and change nothing.
        Lesson lesson = ofLastMove("mini", "4 4, 0 0, 4 5, 0 1, 5 4, 9 9");

        assertThat(lesson.better()).isEmpty();
        assertThat(Explanation.of(lesson).conclusion()).containsExactly(new Claim.AlreadyLost(WHITE));
    }

    @Test
    void theOpeningAndTheWinnersMovesAreLeftOut() {
        Game game = game("mini", "6 3, 5 3, 6 4, 5 4, 6 2, 6 1, 6 5");

        assertThat(ofGame(game, 6)).isEmpty();
        assertThat(ofGame(game, 4)).extracting(Lesson::index).containsExactly(5);
        assertThat(Tutor.mistakes(ofGame(game, 4))).isEmpty();
    }

    @Test
    void aDrawnGameTeachesAFaultOfEitherSide() {
        Game game = game("tictactoe", "0 0, 1 1, 0 1, 0 2, 1 2, 1 0, 2 0, 2 1, 2 2");
        List<Lesson> lessons = Tutor.ofGame(game, 0, Set.of(BLACK, WHITE), work(Tutor.usualWork(game.rules())));

        assertThat(Tutor.mistakes(lessons)).extracting(Lesson::index).containsExactly(5, 4);
    }
}
