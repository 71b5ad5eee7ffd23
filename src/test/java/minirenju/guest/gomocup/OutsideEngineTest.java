package minirenju.guest.gomocup;

import static minirenju.Games.game;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.Setup;
import minirenju.player.PlayerFailure;
import minirenju.player.Roster;
import minirenju.player.Seat;
import minirenju.player.Turn;
import minirenju.player.builtin.Turns;
import minirenju.rules.Rules;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutsideEngineTest {
    private final Turn turn = Turns.ofMillis(5000);
    private Path log;

    @BeforeEach
    void placeTheLog(@TempDir Path folder) {
        log = folder.resolve("a log $HOME; *");
    }

    @Test
    void hearsEachMoveOnceAndTheWholeBoardAfterAnUndo() throws IOException {
        Game game = game("renju", "");
        try (Seat seat = seat("none")) {
            assertThat(seat.play(game, turn)).isEqualTo(new Point(0, 0));
            game.play(new Point(3, 7));
            assertThat(seat.play(game, turn)).isEqualTo(new Point(0, 1));
            game.undo();
            game.undo();
            game.play(new Point(0, 1));
            assertThat(seat.play(game, turn)).isEqualTo(new Point(0, 2));
        }
        assertThat(heard()).contains("INFO rule 4", "INFO timeout_turn 5000");
        assertThat(commands())
                .containsExactly("START 15", "BEGIN", "TURN 7,3", "RESTART", "BOARD", "0,0,1", "1,0,2", "DONE", "END");
        assertThat(FakeEngine.isRunning(log)).isFalse();
    }

    @Test
    void hearsAPositionThatWasSetUpAsAWholeBoard() throws IOException {
        Rules rules = game("gomoku", "").rules();
        Game game = new Game(rules, new Setup(Games.points("0 0, 1 1, 1 2"), Games.points("2 3"), Stone.WHITE));
        try (Seat seat = seat("none")) {
            assertThat(seat.play(game, turn)).isEqualTo(new Point(0, 1));
            game.play(new Point(9, 9));
            seat.play(game, turn);
            Game other = new Game(rules, new Setup(Games.points("5 5"), List.of(), Stone.WHITE));
            game.moves().forEach(other::play);
            other.play(new Point(8, 8));
            seat.play(other, turn);
        }
        assertThat(String.join(" ", commands()))
                .isEqualTo("START 15 BOARD 0,0,2 3,2,1 1,1,2 2,1,2 DONE TURN 9,9"
                        + " RESTART BOARD 5,5,2 1,0,1 9,9,2 2,0,1 8,8,2 DONE END");
    }

    @Test
    void isStartedAgainWhenItCannotRestartOrTheRulesChange() throws IOException {
        try (Seat seat = seat("old")) {
            seat.play(game("standard", ""), turn);
            assertThat(seat.play(game("standard", ""), turn)).isEqualTo(new Point(0, 0));
            assertThat(heard()).contains("START 15", "INFO rule 1").doesNotContain("RESTART");
            seat.play(game("6,9,5", "5 8, 1 1, 2 2"), turn);
            assertThat(commands()).containsExactly("RECTSTART 9,6", "BOARD", "8,5,2", "1,1,1", "2,2,2", "DONE");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "crash | 5000 | fake exited with status 3 after \"no weights\"",
                "picky | 5000 | fake refused 15x15, 5 in a row with \"ERROR bad size\"",
                "cheat | 5000 | fake made an illegal move: 0 99 is off the board: rows are 0-14 and columns are 0-14",
                "hang  | 1    | fake gave no reply in time, but wrote \"thinking\" to standard error; check that it"
                        + " flushes standard output after each line",
                "flood | 1    | fake gave no reply in time"
            })
    void aFaultIsNamedAndTheProcessEnds(String fault, int millis, String message) throws IOException {
        Game game = game("gomoku", "7 7");
        try (Seat seat = seat(fault)) {
            assertThatThrownBy(() -> seat.play(game, Turns.ofMillis(millis)))
                    .isInstanceOf(PlayerFailure.class)
                    .hasMessageStartingWith(message);
        }
        assertThat(game.moves()).hasSize(1);
        assertThat(FakeEngine.isRunning(log)).isFalse();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aCrashIsNamedThoughAChildKeepsThePipesAndTheChildIsEnded() throws Exception {
        try (Seat seat = seat("orphan")) {
            Throwable failure = catchThrowable(() -> seat.play(game("gomoku", ""), Turns.ofMillis(50_000)));
            assertThat(failure).hasMessageMatching("fake exited with status 3 after \"\\d+\"");
            Optional<ProcessHandle> child =
                    ProcessHandle.of(Long.parseLong(failure.getMessage().split("\"")[1]));
            // One that nobody has reaped yet has no command.
            for (int look = 0;
                    child.flatMap(process -> process.info().command()).isPresent();
                    look++) {
                assertThat(look).isLessThan(500);
                Thread.sleep(20);
            }
        }
    }

    @Test
    void aSuggestionIsAnsweredWithPlay() throws IOException {
        try (Seat seat = seat("shy")) {
            assertThat(seat.play(game("gomoku", ""), turn)).isEqualTo(new Point(4, 3));
        }
        assertThat(commands()).containsExactly("START 15", "BEGIN", "PLAY 3,4", "END");
    }

    @ParameterizedTest
    @CsvSource({"none", "old"})
    void playsOnlyFiveInARowUnlessItSaysOtherwise(String fault) {
        try (Seat seat = seat(fault)) {
            assertThatThrownBy(() -> seat.play(new Game(Rules.MINI), turn))
                    .hasMessage("fake does not play 10x10, 4 in a row");
        }
    }

    @Test
    void oneThatPlaysAnyLengthIsAskedOnceAndToldBeforeItsFirstMove() throws IOException {
        Roster roster = OutsideEngine.addTo(Roster.builtIn(), "fake", FakeEngine.command("any", log));
        assertThat(roster.plays("fake", Rules.MINI)).isTrue();
        Files.delete(log);
        assertThat(roster.plays("fake", Rules.MINI)).isTrue();
        assertThat(log).doesNotExist();
        try (Seat seat = new Seat(roster.create("fake"))) {
            assertThat(seat.play(new Game(Rules.MINI), turn)).isEqualTo(new Point(0, 0));
        }
        assertThat(heard()).containsSubsequence("START 10", "INFO run_length 4", "BEGIN");
    }

    @Test
    void hearsOfEachNewTimeLimit() throws IOException {
        Game game = game("gomoku", "");
        try (Seat seat = seat("none")) {
            for (int millis : new int[] {9000, 8000, 8000}) {
                seat.play(game, Turns.ofMillis(millis));
                game.play(new Point(9, game.moves().size()));
            }
        }
        assertThat(heard())
                .filteredOn(line -> line.contains("timeout_turn") || line.contains("run_length"))
                .containsExactly("INFO timeout_turn 9000", "INFO timeout_turn 8000");
    }

    @Test
    void onlyQuotesAndSpacesAreSpecialInACommand() {
        assertThat(EngineCommand.split(" \"C:\\My Engines\\a.exe\"  --x='it \"is\"' '' $HOME;* "))
                .containsExactly("C:\\My Engines\\a.exe", "--x=it \"is\"", "", "$HOME;*");
    }

    @Test
    void aProgramsWholePathNeedsNoQuotes() throws IOException {
        assertThat(Files.createFile(log).toFile().setExecutable(true)).isTrue();
        assertThat(EngineCommand.parse(log.toString())).containsExactly(log.toString());
    }

    @ParameterizedTest
    @CsvSource({
        "'', the command is empty",
        "\"open, a quote is not closed",
        "./no-such-engine -x, there is no program \"./no-such-engine\"",
        "no-such-engine, there is no program \"no-such-engine\""
    })
    void aCommandThatCannotRunIsRefusedAtOnce(String command, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> OutsideEngine.addTo(Roster.builtIn(), "fake", command))
                .withMessage(reason);
    }

    private Seat seat(String fault) {
        return new Seat(OutsideEngine.addTo(Roster.builtIn(), "Fake", FakeEngine.command(fault, log))
                .create("fake"));
    }

    private List<String> heard() throws IOException {
        return Files.readAllLines(log).stream().skip(1).toList();
    }

    private List<String> commands() throws IOException {
        return heard().stream().filter(line -> !line.startsWith("INFO")).toList();
    }
}
