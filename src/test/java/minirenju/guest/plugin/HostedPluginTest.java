package minirenju.guest.plugin;

import static minirenju.Games.game;
import static minirenju.Games.points;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import minirenju.Homework;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.Setup;
import minirenju.player.PlayerFailure;
import minirenju.player.QuietTurn;
import minirenju.player.Roster;
import minirenju.player.Seat;
import minirenju.player.Seeds;
import minirenju.player.Turn;
import minirenju.player.builtin.Turns;
import minirenju.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class HostedPluginTest {
    @TempDir
    Path folder;

    private final List<String> traces = new ArrayList<>();

    /** Asks for a stop as soon as it has heard a report. */
    private record Watcher(List<String> heard, Random random, Optional<Duration> timeLimit) implements Turn {
        Watcher() {
            this(new ArrayList<>(), new Random(0), Optional.empty());
        }

        @Override
        public boolean stopRequested() {
            return !heard.isEmpty();
        }

        @Override
        public void report(long nodes, String finding) {
            heard.add(nodes + " " + finding);
        }
    }

    @Test
    void saysWhatItIsAndWhatItPlays() {
        Roster roster = rosterOf(Homework.player("Mine", """
            "Puppet"; }
            public String description() { return "two\\nlines\\u001b[2J"; }
            public boolean plays(minirenju.rules.Rules rules) {
                return 4 / (rules.rows() - 3) == 0 && rules.runLength() == 4""", ""));
        assertThat(roster.names()).endsWith("puppet");
        assertThat(roster.description("puppet")).isEqualTo("two lines?[2J");
        try (Seat seat = new Seat(roster.create("puppet"))) {
            assertThat(seat.plays(Rules.MINI)).isTrue();
            assertThat(seat.plays(game("gomoku", "").rules())).isFalse();
            assertThat(seat.plays(game("tictactoe", "").rules())).isTrue();
            assertThatThrownBy(() -> seat.play(game("tictactoe", ""), Turn.of(0)))
                    .hasMessageStartingWith("puppet threw java.lang.ArithmeticException");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rosterOf(Homework.player("Mine", "\"\"; } { Integer.parseInt(\"x\")", "")))
                .withMessageStartingWith("Mine threw java.lang.NumberFormatException");
    }

    @Test
    void eachBadAnswerIsNamedInOneLineAndThePlayerCanGoOn() {
        Roster roster = roster("""
            switch (game.moves().get(0).column()) {
                case 0: return null;
                case 1: return game.moves().get(0);
                case 2: throw new AssertionError("one\\r\\ntwo", new Error("why"));
                case 3: return choose(game, turn);
                case 4: game.moves().clear();
                case 5: System.exit(0);
                case 6: while (true) Memory.kept.add(new byte[99999]);
                case 7: Thread.currentThread().interrupt();
            }""");
        List<String> reasons = new ArrayList<>();
        try (Seat seat = new Seat(roster.create("mine"))) {
            for (int column = 0; column < 7; column++) {
                Game game = game("mini", "0 " + column);
                reasons.add(catchThrowableOfType(PlayerFailure.class, () -> seat.play(game, Turn.of(0)))
                        .reason(Notation.LETTERS));
                assertThat(game.moves()).hasSize(1);
            }
            seat.play(game("mini", "0 7"), Turn.of(0));
            seat.play(game("mini", "0 8"), Turn.of(0));
        }
        assertThat(reasons)
                .containsExactly(
                        "mine returned no move",
                        "mine made an illegal move: b10 is taken",
                        "mine threw java.lang.AssertionError: one two (Mine.java:9)",
                        "mine threw java.lang.StackOverflowError"
                                + reasons.get(3).replaceFirst(".*Error", ""),
                        "mine threw java.lang.UnsupportedOperationException (Mine.java:11)",
                        "mine called System.exit (Mine.java:12)",
                        "mine ran out of its 32 MB of memory");
        assertThat(traces)
                .startsWith(reasons.get(2), "    at Mine.choose(Mine.java:9)", "Caused by: java.lang.Error: why");
    }

    @Test
    void isHeardAndStoppedWhileItThinks() {
        Roster roster = roster("turn.report(7, \"so\\nfar\"); while (!turn.stopRequested()) Thread.sleep(1);"
                + " turn.report(8, \"done\");");
        Watcher watcher = new Watcher();
        try (Seat seat = new Seat(roster.create("mine"))) {
            seat.play(game("mini", ""), watcher);
        }
        assertThat(watcher.heard()).containsExactly("7 so far", "8 done");
    }

    @Test
    void oneThatIgnoresAStopIsEnded() throws Exception {
        Roster roster = roster(writePid() + "\nwhile (game != null) Thread.sleep(1);");
        Turn stopped = new QuietTurn(Seeds.generator(0), Optional.of(Duration.ofHours(1)), () -> true);
        try (Seat seat = new Seat(roster.create("mine"))) {
            assertThatThrownBy(() -> seat.play(game("mini", ""), stopped)).hasMessage("mine ran out of time");
            assertThat(ProcessHandle.of(pid())).isEmpty();
        }
        assertThat(traces).containsExactly("mine ran out of time", "    at Mine.choose(Mine.java:7)");
    }

    @Test
    void theGraceIsForTheWholeGame() {
        Roster roster = roster("Thread.sleep(game.moves().size() < 2 ? 300 : 900);");
        try (Seat seat = new Seat(roster.create("mine"))) {
            seat.play(game("mini", "0 0"), Turns.ofMillis(50));
            assertThatThrownBy(() -> seat.play(game("mini", "0 0, 5 5, 0 1"), Turns.ofMillis(50)))
                    .hasMessage("mine ran out of time");
            seat.play(game("mini", "0 0"), Turns.ofMillis(50));
        }
    }

    @Test
    void seesAPositionThatWasSetUp() {
        Roster roster = roster("turn.report(0, game.toMove() + \" \" + game.moves() + game.get(new Point(1, 2)));"
                + " for (Point point : game.legalMoves()) if (game.wouldWin(point, game.toMove())) return point;");
        Game game = new Game(Rules.MINI, new Setup(points("1 0, 1 1, 1 2"), points("9 9"), Stone.WHITE));
        game.play(new Point(5, 5));
        Watcher watcher = new Watcher();
        try (Seat seat = new Seat(roster.create("mine"))) {
            assertThat(seat.play(game, watcher)).isEqualTo(new Point(1, 3));
        }
        assertThat(watcher.heard()).containsExactly("0 Black [5 5]Black");
    }

    @Test
    void notEvenReflectionFindsABuiltInPlayer() {
        Roster roster =
                roster("ClassLoader.getSystemClassLoader().loadClass(\"minirenju.player.builtin.ExpertPlayer\");");
        try (Seat seat = new Seat(roster.create("mine"))) {
            assertThatThrownBy(() -> seat.play(game("mini", ""), Turn.of(0)))
                    .hasMessageContaining("ClassNotFoundException: minirenju.player.builtin.ExpertPlayer");
        }
    }

    @Test
    void eachGameStartsWithoutMemoryAndAJvmIsKeptOnlyIfNothingIsLeftRunning() throws Exception {
        Roster roster = roster(writePid() + """
            Memory.kept.add(null);
            if (game.moves().size() == 1) new Timer();
            if (game != null) return new Point(9, Memory.kept.size());""");
        List<Long> pids = new ArrayList<>();
        for (String moves : List.of("", "0 0", "")) {
            try (Seat seat = new Seat(roster.create("mine"))) {
                assertThat(seat.play(game("mini", moves), Turn.of(0))).isEqualTo(new Point(9, 1));
                assertThat(seat.play(game("mini", ""), Turn.of(0))).isEqualTo(new Point(9, 2));
            }
            pids.add(pid());
        }
        assertThat(pids.get(1)).isEqualTo(pids.get(0)).isNotEqualTo(pids.get(2));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPauseLastsUntilTheNextMove() throws Exception {
        try (Seat seat = new Seat(roster(writePid()).create("mine"))) {
            Game game = game("mini", "");
            seat.play(game, Turn.of(0));
            seat.pauseAfter(Duration.ZERO);
            while (!Files.readString(Path.of("/proc/" + pid() + "/status")).contains("T (stopped)")) {
                Thread.sleep(10);
            }
            seat.play(game, Turn.of(0));
            assertThat(game.moves()).hasSize(2);
        }
    }

    private String writePid() {
        return "Files.writeString(Path.of(java.net.URI.create(\""
                + folder.resolve("pid").toUri() + "\")), \"\" + ProcessHandle.current().pid());";
    }

    private long pid() throws Exception {
        return Long.parseLong(Files.readString(folder.resolve("pid")));
    }

    private Roster roster(String statements) {
        return rosterOf(Homework.player(statements));
    }

    private Roster rosterOf(String source) {
        Homework.write(folder, Map.of("Mine.java", source));
        PluginCode code = PluginFiles.load(folder.resolve("Mine.java"), null);
        return HostedPlugin.addTo(Roster.builtIn(), code, null, 32, traces::add);
    }
}
