package minirenju.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import minirenju.board.Stone;
import minirenju.check.FakeGame.Bug;
import minirenju.check.FakeGame.Style;
import minirenju.console.TestConsole;
import minirenju.game.Game;
import minirenju.guest.process.BatchRun;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CheckerTest {
    /** The known misses: mistakes that a style hides, and that could not be caught without failing a right program. */
    private static final Map<Style, Set<Bug>> HIDDEN = Map.of(
            Style.COUNTING, EnumSet.of(Bug.NAMES_LOSER),
            Style.ON_ERRORS, EnumSet.of(Bug.NAMES_LOSER),
            Style.REMATCH, EnumSet.of(Bug.NAMES_LOSER),
            Style.LAST_WORDS, EnumSet.of(Bug.NAMES_LOSER),
            Style.USAGE, EnumSet.of(Bug.HELP_UNKNOWN),
            Style.CHATTY, EnumSet.of(Bug.UNDO_ONLY_TEN),
            Style.CHINESE, EnumSet.of(Bug.SILENT_WIN),
            Style.LEGEND, EnumSet.of(Bug.WHITE_FIRST, Bug.NEVER_PASSES_TURN),
            Style.MENU, EnumSet.of(Bug.HELP_UNKNOWN),
            Style.RESTLESS,
                    EnumSet.of(
                            Bug.PRINT_MISSES_ROW,
                            Bug.PRINT_ONE_COLOUR,
                            Bug.PRINT_KEEPS_UNDONE,
                            Bug.REFUSAL_REPAINTS,
                            Bug.HELP_CLEARS));

    @ParameterizedTest
    @EnumSource
    void aRightProgramPassesInAnyStyle(Style style) {
        assertThat(check(style, null))
                .extracting(Finding::mark)
                .containsOnly(Finding.Mark.OK)
                .hasSize(8);
    }

    @ParameterizedTest
    @EnumSource
    void eachMistakeFailsItsCheck(Bug bug) {
        List<Style> missedIn = Stream.of(Style.values())
                .filter(style -> !HIDDEN.getOrDefault(style, Set.of()).contains(bug))
                .filter(style -> bug != Bug.IGNORES_QUIT_AFTER_GAME || style.promptsAfterGame())
                .filter(style -> !finding(bug.check, style, bug).failed())
                .toList();

        assertThat(missedIn).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "EXACTLY_FOUR",
                "NEGATIVE_WRAPS",
                "NEGATIVE_INDEX",
                "UNDO_ONLY_TEN",
                "NO_DRAW",
                "PRINT_ONE_COLOUR",
                "HELP_UNKNOWN"
            })
    void aSmallMistakeCostsOneCheck(Bug bug) {
        assertThat(check(Style.ECHOING, bug))
                .filteredOn(finding -> finding.mark() != Finding.Mark.OK)
                .hasSize(1);
    }

    @Test
    void ourOwnProgramPassesBeyondDoubt() {
        BatchRun exited = new BatchRun(BatchRun.Ending.EXITED, 0, "");
        StudentProgram ours = (input, limit) -> new StudentProgram.Run(TestConsole.transcript(input), exited);

        assertThat(Checker.check(ours, check -> {})).containsOnly(Finding.PASSED);
    }

    @Test
    void aTipThatChangesBetweenRunsIsNotTakenForAStone() {
        StudentProgram game = FakeGame.of(Style.SILENT, null);
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            StudentProgram tipping = (input, limit) -> {
                StudentProgram.Run run = game.run(input, limit);
                boolean tip = input.contains("undo") && random.nextBoolean();
                return new StudentProgram.Run(run.output().replace("\nB>", tip ? "\nTip\nB>" : "\nB>"), run.end());
            };

            assertThat(new Checker(tipping).finding("print").failed()).isFalse();
        }
    }

    @Test
    void aLongScriptIsGivenMoreTime() {
        Map<Long, Duration> limits = new ConcurrentHashMap<>();
        StudentProgram game = FakeGame.of(Style.SILENT, null);
        new Checker((input, limit) -> {
                    limits.put(input.lines().count(), limit);
                    return game.run(input, limit);
                })
                .finding("undo");

        assertThat(limits.get(302L)).isGreaterThan(limits.get(103L));
    }

    @Test
    void saysWhatItCannotTell() {
        assertThat(finding("wins", Style.COUNTING, null).reason()).contains("names the right side");
        assertThat(finding("print", Style.RESTLESS, null).reason()).contains("could not be compared");
        assertThat(check(Style.GERMAN, null)).extracting(Finding::reason).containsOnly("");
    }

    @Test
    void aFailureShowsItsScriptWhatWasDueAndWhatWasSaid() {
        Report report = new Report("", "", check(Style.ECHOING, Bug.NAMES_LOSER));

        assertThat(String.join("\n", report.lines())).contains("""
            FAIL  wins
                  Type:
                    move 0 0
                    move 1 1
                    move 0 1
                    move 2 5
                    move 0 2
                    move 3 8
                    move 0 3
                  It should announce that Black has won, not name White as the winner.
                  It said:
                  |  move 0 3
                  | Ok.
                  | White has won!
            """);
    }

    @Test
    void aLongGameThatFailsIsCutDown() {
        Examiner examiner = new Examiner(FakeGame.of(Style.SILENT, Bug.ANY_COLOUR), new Wording());
        examiner.learn();
        Finding failure = examiner.judge(Scripts.draw().first(98)).orElseThrow();

        assertThat(Shrinker.shrink(examiner, failure).script()).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource({
        "'', EXITED, 139, 'It should print the prompt B>, but it crashed with exit status 139.'",
        "Your move:, EXITED, 0, It should print the prompt B>.",
        "'', OUT_OF_TIME, -1, 'It should print the prompt B>, but it did not end in time.'",
        "B> B> B>, TOO_MUCH_OUTPUT, -1, 'It should end at \"quit\", but it printed without end.'"
    })
    void aProgramThatCannotBeDrivenGetsOneReason(String output, BatchRun.Ending ending, int status, String reason) {
        StudentProgram broken = (input, limit) -> new StudentProgram.Run(output, new BatchRun(ending, status, ""));

        assertThat(Checker.check(broken, check -> {}))
                .filteredOn(Finding::failed)
                .extracting(Finding::reason)
                .containsExactly(reason);
    }

    @Test
    void theScriptsAreWhatTheyClaim() {
        assertThat(Scripts.everyWin())
                .hasSize(238)
                .extracting(win -> win.game().outcome())
                .doesNotHaveDuplicates();
        assertThat(Stream.of(Scripts.everyWin(), Scripts.fives(), Scripts.plainWins())
                        .flatMap(List::stream))
                .allMatch(win -> win.turns() == win.size() && win.game().winner() != Stone.EMPTY);
        assertThat(Scripts.nearWins())
                .allMatch(near -> near.turns() == near.size() && !near.game().isOver());
        assertThat(Stream.of(Scripts.draw(), Scripts.winWithLastStone()).map(Script::game))
                .allMatch(game -> game.moves().size() == 100)
                .extracting(Game::winner)
                .containsExactly(Stone.EMPTY, Stone.WHITE);
    }

    private static List<Finding> check(Style style, @Nullable Bug bug) {
        return Checker.check(FakeGame.of(style, bug), check -> {});
    }

    private static Finding finding(String check, Style style, @Nullable Bug bug) {
        return new Checker(FakeGame.of(style, bug)).finding(check);
    }
}
