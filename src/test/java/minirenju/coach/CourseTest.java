package minirenju.coach;

import static minirenju.coach.Lessons.work;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.player.Seeds;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CourseTest {
    @ParameterizedTest
    @ValueSource(strings = {"mini", "gomoku", "standard", "renju", "7,7,4", "renju:8", "9,9,6"})
    void everyLessonHasSparsePositionsThatCanBeSolved(String name) {
        Rules rules = NamedGames.parse(name);
        Random random = Seeds.generator(1);
        for (Topic topic : Topic.course(rules)) {
            Exercise exercise = CourseMaker.make(rules, topic, random, work(PuzzleMaker.PATIENCE))
                    .orElseThrow();
            Game game = exercise.start().game();

            assertThat(game.stones()).hasSizeLessThanOrEqualTo(6 * (rules.runLength() - 2));
            if (exercise instanceof Puzzle puzzle) {
                assertThat(puzzle.moves()).isEqualTo(topic.moves);
                PuzzleTest.winInTime(puzzle);
            } else {
                Challenge defence = (Challenge) exercise;
                assertThat(defence.threat().flatMap(Combination::motif)).contains(topic.motif);
                assertThat(ChallengeTest.judge(defence, defence.key().move()).result())
                        .isEqualTo(Challenge.Result.SOLVED);
            }
        }
    }

    @Test
    void everyMoveThatStopsAnOpenTwoIsSolvedAndNoOther() {
        Random random = Seeds.generator(2);
        Rules rules = NamedGames.parse("7,7,4");
        Challenge defence =
                (Challenge) CourseMaker.make(rules, Topic.BLOCK_OPEN_THREE, random, work(PuzzleMaker.PATIENCE))
                        .orElseThrow();
        Game game = defence.start().game();
        for (Point move : game.legalMoves()) {
            GameView after = game.after(move);
            boolean stops = after.legalMoves().stream().noneMatch(next -> winsInTwoPlaces(after.after(next)));

            assertThat(ChallengeTest.judge(defence, move).result() == Challenge.Result.SOLVED)
                    .as("%s then %s", defence, move)
                    .isEqualTo(stops);
        }
    }

    @ParameterizedTest
    @CsvSource({"mini, 8", "gomoku, 8", "renju, 9", "tictactoe, 0", "'6,10,4', 0", "renju:7, 0", "'20,20,7', 0"})
    void theCourseNeedsRoomAndRenjuHasALessonMore(String name, int lessons) {
        assertThat(Topic.course(NamedGames.parse(name))).hasSize(lessons);
    }

    @Test
    void everyPatternThatCanBeMissedHasALesson() {
        Rules renju = NamedGames.parse("renju");

        assertThat(List.of(Motif.values()))
                .allMatch(motif -> Topic.about(motif.nameIn(renju), renju).isPresent());
        assertThat(Topic.about("open two", Rules.MINI)).contains(Topic.BLOCK_OPEN_THREE);
        assertThat(Topic.about("forbidden block", Rules.MINI)).isEmpty();
    }

    private static boolean winsInTwoPlaces(GameView game) {
        return game.legalMoves().stream()
                        .filter(point -> game.wouldWin(point, game.toMove().opponent()))
                        .count()
                > 1;
    }
}
