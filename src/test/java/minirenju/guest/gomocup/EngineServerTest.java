package minirenju.guest.gomocup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.player.Deadline;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Estimate;
import minirenju.search.Limits;
import minirenju.search.SearchReport;
import minirenju.search.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(20)
class EngineServerTest {
    private final List<GameView> games = new CopyOnWriteArrayList<>();
    private final List<Limits> limits = new CopyOnWriteArrayList<>();
    private BiFunction<GameView, Budget, Point> behaviour =
            (game, budget) -> game.legalMoves().get(0);
    private Duration age = Duration.ZERO;

    /** A semicolon stands for a line end. The player takes the first free point, row by row. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ABOUT | name=\"miniRenju\", version=\"1.2.3\", run_length=\"any\"",
                "START 20;BEGIN;TURN 1,0 | OK;0,0;2,0",
                "start 15;;  turn 0 , 0  | OK;1,0",
                "START 15;BEGIN;RESTART;BEGIN;START 9;BEGIN | OK;0,0;OK;0,0;OK;0,0",
                "START 15;TURN 0,0;TAKEBACK 1,0;TAKEBACK 0,0;TURN 5,5 | OK;1,0;OK;OK;0,0",
                "START 15;BEGIN;BOARD;DONE | OK;0,0;0,0",
                "START 15;BOARD;0,0,2;1,0,2;2,0,1;DONE;TURN 4,0 | OK;3,0;5,0",
                "RECTSTART 9,5;TURN 8,4;TURN 4,8 | OK;0,0;ERROR 4,8 is off the board",
                "START 15;INFO folder C:\\a b;INFO;INFO game_type 1;END;BEGIN | OK",
                "START 15;BOARD;1,1,2;END;DONE | OK",
                "YXBOARD 1;START 15 | UNKNOWN command YXBOARD;OK",
                "START 15;SWAP2BOARD;7,7;0,14;8,7;DONE;TURN 0,0 | OK;SWAP;1,0",
                "START 15;SWAP2BOARD;0,0;7,7;14,0;8,7;0,14;DONE;TURN 2,0 | OK;1,0;3,0",
                "START 15;SWAP2BOARD;7,7;8,7;DONE;BEGIN | OK;ERROR SWAP2BOARD takes 0, 3 or 5 stones;0,0",
                "START 15;SWAP2BOARD;7,7;8,7;7,7;DONE | OK;ERROR 7,7 is taken",
                "START 15;SWAP2BOARD;7,7,2;0,14,1;8,7,2;DONE | OK;SWAP",
                "SWAP2BOARD;DONE | ERROR send START first",
                "BEGIN;RESTART | ERROR send START first;ERROR send START first",
                "START 27 | ERROR a board has 1 to 26 rows and columns",
                "RECTSTART 9,0 | ERROR a board has 1 to 26 rows and columns",
                "START 3;INFO run_length 3;BOARD;0,0,2;1,0,2;2,0,2;0,1,1;1,1,1;DONE | OK;ERROR the game is over",
                "START 3;INFO run_length 3;BEGIN | OK;0,0",
                "START 9;INFO run_length 1;BEGIN | OK;ERROR unsupported run_length 1: the least is 2",
                "START 9;INFO rule 4;INFO run_length 4;BEGIN | OK;ERROR unsupported run_length 4: standard and Renju"
                        + " games are five in a row",
                "START;RECTSTART 9 | ERROR expected START SIZE;ERROR expected RECTSTART WIDTH,HEIGHT",
                "START 15;TURN 4294967300,4;BEGIN | OK;ERROR expected X,Y but got \"4294967300,4\";0,0",
                "START 15;BEGIN;TURN 0,0;TURN 1,0 | OK;0,0;ERROR 0,0 is taken;2,0",
                "START 15;TAKEBACK 3,3 | OK;ERROR there is no stone on 3,3",
                "START 15;BOARD;1,1,3;2,2,2;DONE;BEGIN | OK;ERROR expected X,Y,1 or X,Y,2 but got \"1,1,3\";0,0",
                "START 15;BEGIN;BEGIN | OK;0,0;ERROR it cannot be my turn when the stones are 1 to 0",
                "START 15;BOARD;0,0,1;1,0,1;DONE;TURN 3,0 | OK;2,0;4,0",
                "START 9;BOARD;0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;0,5,1;2,5,1;4,5,1;6,5,1;DONE | OK;ERROR the game is over"
            })
    void answers(String commands, String replies) throws IOException {
        assertThat(converse(commands)).isEqualTo(replies.replace(';', '\n') + "\n");
    }

    @Test
    void namesAVacantPointWhenEveryOneIsForbidden() throws IOException {
        String stones = "BBB.BBBBWWBBBWBWBBWWBBWBWBWWWWBWWBWWBBWWWWWWWBBWB";
        StringBuilder board = new StringBuilder("START 7;INFO rule 4;BOARD;");
        for (int i = 0; i < stones.length(); i++) {
            if (stones.charAt(i) != '.') {
                board.append(i % 7 + "," + i / 7 + (stones.charAt(i) == 'B' ? ",1;" : ",2;"));
            }
        }
        assertThat(converse(board + "DONE")).isEqualTo("OK\nMESSAGE Every vacant point is forbidden\n3,0\n");
    }

    @ParameterizedTest
    @CsvSource({
        "rule 2",
        "rule 8",
        "rule 9",
        "rule -1",
        "rule renju",
        "timeout_turn -5",
        "max_memory 1000",
        "max_node -1",
        "max_depth x"
    })
    void anImpossibleSettingIsReportedAtTheNextMoveUntilItIsPutRight(String setting) throws IOException {
        String key = setting.split(" ")[0];
        assertThat(converse("START 15;INFO " + setting + ";TURN 1,1;INFO " + key + " 0;TURN 1,1"))
                .matches("OK\nERROR unsupported " + setting + ": .*\n\\d+,\\d+\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0 | 5x9, 5 in a row", "1 | 5x9, exactly 5 in a row", "4 | 5x9, Renju", "5 | 5x9, Renju"})
    void theRuleMayComeAfterStart(int rule, String rules) throws IOException {
        converse("RECTSTART 9,5;INFO rule " + rule + ";BEGIN");
        assertThat(last(games).rules()).hasToString(rules);
    }

    @ParameterizedTest
    @CsvSource({"0", "300"})
    void swap2IsOpenedWithThreeStonesThatStayOnTheBoard(int millis) throws IOException {
        String replies = converse(
                "START 15;INFO timeout_turn " + millis + ";SWAP2BOARD;DONE;INFO timeout_turn 3600000;TURN 0,0");
        String stones =
                last(games).moves().stream().limit(3).map(Protocol::text).collect(Collectors.joining(" "));
        assertThat(replies).startsWith("OK\n" + stones + "\n");
        assertThat(last(games).moves()).hasSize(4);
    }

    @ParameterizedTest
    @CsvSource({"0", "300"})
    void aLostWhiteIsSwappedHoweverShortTheTime(int millis) throws IOException {
        assertThat(converse("START 15;INFO rule 1;INFO timeout_turn " + millis + ";SWAP2BOARD;7,7;0,0;8,7;DONE"))
                .isEqualTo("OK\nSWAP\n");
    }

    @Test
    void newServersOpenSwap2InDifferentWays() throws IOException {
        Set<String> openings = new HashSet<>();
        for (int server = 0; server < 5; server++) {
            openings.add(converse("START 15;INFO timeout_turn 0;SWAP2BOARD;DONE"));
        }
        assertThat(openings).hasSizeGreaterThan(1);
    }

    @Test
    void eachSetOfRulesGetsANewPlayer() throws IOException {
        assertThat(converse("START 15;BEGIN;START 9;BEGIN;RESTART;INFO rule 4;BEGIN"))
                .isEqualTo("OK\n0,0\n".repeat(3));
    }

    @Test
    void aBoardInAnyOrderMayHoldAHarmlessOverline() throws IOException {
        String overline = "0,0,2;1,0,2;2,0,2;3,0,2;4,0,2;5,0,2;";
        String others = "0,5,1;2,5,1;4,5,1;6,5,1;8,5,1;";
        assertThat(converse("START 15;INFO rule 1;BOARD;" + overline + others + "DONE"))
                .isEqualTo("OK\n6,0\n");
    }

    @Test
    void anyLineEndAndAByteOrderMarkAndJunkDoNoHarm() throws IOException {
        assertThat(converse("\uFEFFSTART 15\r\nBEGIN\r\u001b" + "x".repeat(100_000) + "\nTURN 1,0"))
                .matches("OK\n0,0\nUNKNOWN command X{1,1024}\n2,0\n");
    }

    @ParameterizedTest
    @CsvSource({
        "timeout_turn 40000, 40000",
        "timeout_turn 99999999999999999999;INFO time_left 600000, 40000",
        "timeout_match 600000, 40000",
        "time_left 600000;INFO timeout_match 1800000, 40000",
        "timeout_match 0;INFO timeout_turn 80000;INFO time_left 2147483647, 80000"
    })
    void thePlayerGetsMostButNotAllOfTheTime(String settings, long millis) throws IOException {
        converse("START 15;INFO " + settings + ";BEGIN");
        assertThat(last(limits).time().toMillis()).isBetween(millis / 2, millis - 100);
    }

    @Test
    void startUpIsChargedToTheFirstMoveOnly() throws IOException {
        age = Duration.ofSeconds(30);
        converse("START 15;INFO timeout_turn 60000;BEGIN;TURN 9,9");
        assertThat(limits.get(limits.size() - 2).time()).isLessThan(age);
        assertThat(last(limits).time()).isGreaterThan(age);
    }

    /** The launch took 30 s. The manager waits for a reply wherever a bar stands, and sends the rest in one piece. */
    @ParameterizedTest
    @CsvSource({"START 15|INFO timeout_turn 60000;BEGIN", "ABOUT|START 15;INFO timeout_turn 60000;BEGIN"})
    void timeBeforeAReplyThatTheManagerWaitedForIsNotCharged(String commands) throws Exception {
        age = Duration.ofSeconds(30);
        Pipe in = Pipe.open();
        Pipe out = Pipe.open();
        EngineServer server = new EngineServer(Channels.newInputStream(in.source()), this::spy, "1", () -> age);
        CompletableFuture<Void> served = CompletableFuture.runAsync(() -> {
            try {
                server.serve(Channels.newOutputStream(out.sink()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        BufferedReader replies = new BufferedReader(new InputStreamReader(Channels.newInputStream(out.source())));
        try (PrintStream manager = new PrintStream(Channels.newOutputStream(in.sink()))) {
            for (String piece : commands.split("\\|")) {
                manager.print(piece.replace(';', '\n') + "\n");
                replies.readLine();
            }
        }
        served.join();
        assertThat(last(limits).time()).isGreaterThan(age);
    }

    @Test
    void nodesDepthAndThreadsReachTheSearch() throws IOException {
        converse("START 15;INFO max_node 1000;INFO max_depth 7;INFO thread_num 99999;BEGIN");
        assertThat(last(limits).work())
                .isEqualTo(Analyst.workOf(1000, last(games).rules()));
        assertThat(last(limits).depth()).isEqualTo(7);
        assertThat(last(limits).threads())
                .isEqualTo(Math.min(18, Runtime.getRuntime().availableProcessors()));
        converse("START 15;INFO max_node 0;INFO max_depth 0;BEGIN");
        assertThat(last(limits))
                .extracting(Limits::work, Limits::depth, Limits::threads)
                .containsExactly(Limits.FOR_EVER, Integer.MAX_VALUE, 1);
    }

    @Test
    void whatTheSearchFoundComesBeforeTheMove() throws IOException {
        List<Point> line = List.of(new Point(7, 7), new Point(6, 8));
        assertThat(afterNews(new SearchReport.Leading(9, new Estimate(Stone.BLACK, 0.75), line)))
                .matches("OK\nMESSAGE Depth 9 \\| Eval 220 \\| Nodes 0 \\| Time \\d+ms \\| H8 I9\n7,7\n");
        assertThat(afterNews(new SearchReport.Proven(Verdict.winIn(Stone.BLACK, 4))))
                .contains("Eval +M7 |");
        assertThat(afterNews(new SearchReport.Proven(Verdict.winIn(Stone.WHITE, 4))))
                .contains("Eval -M8 |");
    }

    private String afterNews(SearchReport.News news) throws IOException {
        behaviour = (game, budget) -> {
            budget.tell(news);
            return new Point(7, 7);
        };
        return converse("START 15;BEGIN");
    }

    @ParameterizedTest
    @CsvSource({"timeout_turn 300, '(MESSAGE .*\n)?'", "timeout_turn 0, ''", "time_left -20, ''"})
    void aGoodMoveComesEvenIfTheSearchNeverReturns(String setting, String notice) throws IOException {
        CompletableFuture<Point> never = new CompletableFuture<>();
        behaviour = (game, budget) -> never.join();
        String four = "0,0,2;1,0,2;2,0,2;3,0,2;0,5,1;2,5,1;4,5,1;";
        assertThat(converse("START 15;INFO " + setting + ";BOARD;" + four + "DONE"))
                .matches("OK\n" + notice + "4,0\n");
        never.complete(null);
    }

    @Test
    void aLateSearchStillSuppliesItsBestSoFar() {
        TimedSearch.Choice choice =
                lateAfter(new SearchReport.Leading(9, new Estimate(Stone.BLACK, 0.5), List.of(new Point(2, 3))));
        assertThat(choice.move()).isEqualTo(new Point(2, 3));
        assertThat(choice.remark().orElseThrow()).startsWith("Depth 9 ");
    }

    @Test
    void aLateSearchWithNothingToShowIsOwnedUpTo() {
        assertThat(lateAfter(new SearchReport.NothingYet()).remark())
                .contains("the search ran out of time, so this is a quick move");
    }

    /** The deadline comes only once the search has told this news, however slow the machine. */
    private TimedSearch.Choice lateAfter(SearchReport.News news) {
        AtomicBoolean told = new AtomicBoolean();
        CompletableFuture<Point> never = new CompletableFuture<>();
        behaviour = (game, budget) -> {
            budget.tell(news);
            told.set(true);
            return never.join();
        };
        Duration hour = Duration.ofHours(1);
        Deadline deadline = Deadline.forMove(hour, told::get);
        try (TimedSearch search = new TimedSearch(this::spy)) {
            return search.search(new Game(Rules.MINI), 1, Limits.of(Optional.of(hour), hour), deadline, () -> false);
        } finally {
            never.complete(null);
        }
    }

    @Test
    void aSearchThatFailsIsOwnedUpTo() throws IOException {
        behaviour = (game, budget) -> {
            throw new IllegalStateException("two\nlines");
        };
        assertThat(converse("START 15;BEGIN"))
                .matches("OK\nMESSAGE the search threw .*: two lines, so this is a quick move\n\\d+,\\d+\n");
        behaviour = (game, budget) -> new Point(0, 0);
        assertThat(converse("START 15;TURN 0,0"))
                .matches("OK\nMESSAGE the search chose a point that cannot be played, .*\n\\d+,\\d+\n");
    }

    @Test
    void endStopsALongSearch() throws IOException {
        behaviour = (game, budget) -> {
            while (!budget.wasStopped()) {
                Thread.yield();
            }
            return new Point(1, 2);
        };
        assertThat(converse("START 15;INFO timeout_turn 3600000;BEGIN;end")).isEqualTo("OK\n2,1\n");
    }

    @ParameterizedTest
    @CsvSource({"75497472, 5000, 1", "83886080, 5000, 4", "367001600, 5000, 128", "0, 30000, 128", "367001600, 64, 2"})
    void theTableFitsTheMemoryAndTheTime(String memory, String millis, long megabytes) {
        ManagerSettings settings = new ManagerSettings();
        settings.set("max_memory", memory);
        settings.set("timeout_turn", millis);
        assertThat(settings.tableBytes()).isEqualTo(megabytes << 20);
    }

    /** Every command is waiting before the first is answered. If not, the engine might warm up on the test's search. */
    private String converse(String commands) throws IOException {
        String lines = "INFO timeout_turn 3600000;" + commands + ";";
        Semaphore drained = new Semaphore(0);
        InputStream input = new ByteArrayInputStream(lines.replace(";", "\r\n").getBytes(StandardCharsets.UTF_8)) {
            @Override
            public synchronized int read(byte[] buffer, int from, int length) {
                int count = super.read(buffer, from, length);
                drained.release(count < 0 ? 1 : 0);
                return count;
            }
        };
        EngineServer server = new EngineServer(input, this::spy, "1.2.3", () -> age);
        drained.acquireUninterruptibly();
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        server.serve(output);
        return output.toString(StandardCharsets.US_ASCII);
    }

    private static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }

    private Searcher spy(Rules rules, long tableBytes) {
        return (game, preference, budget) -> {
            assertThat(game.rules()).isEqualTo(rules);
            games.add(game);
            limits.add(budget.limits());
            return behaviour.apply(game, budget);
        };
    }
}
