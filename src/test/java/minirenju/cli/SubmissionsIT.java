package minirenju.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.spi.ToolProvider;
import minirenju.Homework;
import minirenju.Program;
import minirenju.Program.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Students' players, with their accidents, in tournaments and matches through the built jar. */
@Timeout(180)
@DisabledOnOs(OS.WINDOWS)
class SubmissionsIT {
    @TempDir
    Path folder;

    @Test
    void eachAccidentIsListedAndCostsOnlyItsOwnGames() {
        String later = "if (game.moves().size() > 4) ";
        write("class/exits.java", later + "System.exit(0);");
        write("class/floods.java", later + "while (true) System.out.println(\"x\".repeat(9999));");
        write("class/leaks.java", later + "while (true) Memory.kept.add(new byte[99999]);");
        write("class/reads.java", "new Scanner(System.in).next();");
        write("class/typo.java", "int x = y;");
        write("class/cheats.java", "new minirenju.player.builtin.ExpertPlayer(1);");
        write("class/.hidden.java", "");
        write("class/index.html", "");
        Result result = grade("random", "--gauntlet", "--games", "2", "--heap", "32");
        assertThat(result.out())
                .contains(
                        "Black: called System.exit (exits.java:6).",
                        "Black: flooded its output",
                        "Black: ran out of its 32 MB of memory.",
                        ",typo,0,0,0,0,0,0,,\"Did not play: it does not compile: line 6 of typo.java")
                .hasLineCount(7);
        assertThat(result.err().lines())
                .containsExactly(
                        "minirenju: skipped index.html, which is not a program",
                        "minirenju: cheats will not play: it uses minirenju.player.builtin.ExpertPlayer,"
                                + " which is not one"
                                + " of the ten types that a player may use",
                        "minirenju: reads will not play: it made no move in 2 trial games: it threw"
                                + " java.util.NoSuchElementException (reads.java:6)",
                        "minirenju: typo will not play: it does not compile: line 6 of typo.java uses the variable y,"
                                + " which is unknown there; check its spelling, and that it is declared or imported");
        assertThat(result.status()).isZero();
    }

    @Test
    void copiesGetEqualPointsEvenIfTheyRememberInAFieldOrAFile() {
        String pick = "if (game != null) return game.legalMoves().get(%s * 37 %% game.legalMoves().size());";
        for (String name : List.of("a", "b", "c")) {
            write("class/field-" + name + ".java", "Memory.kept.add(null);" + pick.formatted("Memory.kept.size()"));
        }
        for (String name : List.of("a", "b")) {
            write(
                    "class/file-" + name + "/Mine.java",
                    "Path file = Path.of(\"weights.txt\"); Files.writeString(file, Files.readString(file) + 1);"
                            + pick.formatted("(int) Files.size(file)"));
            Homework.write(folder, Map.of("class/file-" + name + "/weights.txt", ""));
        }
        Result result = grade("random", "--games", "2", "--seed", "3");
        assertThat(result.out()
                        .lines()
                        .filter(row -> row.contains(",fi"))
                        .map(row -> List.of(row.split(",")).subList(2, 8)))
                .hasSize(5)
                .allMatch(scores -> scores.get(1).equals("10") && scores.get(5).equals("0"))
                .extracting(scores -> scores.get(0))
                .containsOnly(result.out().replaceFirst("(?s).*,field-a,([^,]*).*", "$1"));
        assertThat(folder.resolve("class/file-a/weights.txt")).isEmptyFile();
        assertThat(folder.toFile().list()).containsExactly("class");
    }

    @Test
    void anExportsZipGivesOneRowForEachStudentWhateverTheyWrote() {
        String engine = """
            while read -r word rest; do case $word in
                ABOUT*) echo '%s' ;;
                START) echo OK ;;
                TURN | DONE*) echo "$((n %% 10)),9"; n=$((n + 1)) ;;
            esac; done
            """;
        Homework.write(
                folder,
                Map.of(
                        "class",
                        Map.of(
                                "lovelaceada_101_1_Mine.java", Homework.player("new Util();"),
                                "lovelaceada_101_2_Util.java", "class Util {}",
                                "lovelaceada_101_3_Example.java", Homework.player("Example", "\"\"", "System.exit(1);"),
                                "turingalan_LATE_102_4_work.zip",
                                        Map.of("work/main.sh", engine.formatted("run_length=\"any\"")),
                                "hoppergrace_103_5_other.sh", "",
                                "knuthdon_104_6_main.sh", engine.formatted("name=\"five\""))));
        Result result =
                grade("random", "--games", "2", "--player", "Mine", "--build", "cp main.sh game", "--run", "sh game");
        assertThat(result.out())
                .containsPattern(",lovelaceada,[0-9.]+,4,\\d,\\d,\\d,0,.*,101\n")
                .containsPattern(",turingalan,[0-9.]+,4,\\d,\\d,\\d,0,.*,102\n")
                .containsPattern(",hoppergrace,0,0,.*its build failed with .*main.sh.*,103\n")
                .containsPattern(",knuthdon,0,0,.*answer ABOUT with run_length=.*,104\n")
                .hasLineCount(6);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void namesAreWholeInAnAsciiLocale() {
        write("Mine.java", "");
        String copy = "mkdir class; for e in 251 250; do"
                + " cp Mine.java \"$(printf \"class/Jos\\303\\\\$e.java\")\"; done; exec \"$@\"";
        ProcessBuilder tournament = Program.jar("tournament", "--entries", "class", "--trust", "--games", "2");
        tournament.command().addAll(0, List.of("sh", "-c", copy, "sh"));
        tournament.environment().put("LC_ALL", "C");
        assertThat(Program.run(tournament.directory(folder.toFile()), "").out())
                .containsPattern("Jos\u00e9 +1 +2 ")
                .containsPattern("Jos\u00e8 +1 +2 ");
    }

    /** The opponent watches the other's processor time while it is its own turn. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void threadsThatAreLeftBusyTakeNothingFromTheOpponent() {
        write("Busy.java", """
            Files.writeString(Path.of("pid"), "" + ProcessHandle.current().pid());
            for (int i = 0; i < 6; i++) new Thread(() -> { while (true) Thread.onSpinWait(); }).start();""");
        write("Watcher.java", """
            ProcessHandle busy = ProcessHandle.of(Long.parseLong(Files.readString(Path.of("pid")))).get();
            for (int look = 0; look < 10; look++) {
                Object before = busy.info().totalCpuDuration();
                Thread.sleep(200);
                if (before.equals(busy.info().totalCpuDuration())) throw new Error("it rests");
            }""");
        assertThat(run(
                                "match",
                                "a",
                                "b",
                                "--plugin",
                                "a=Busy.java",
                                "--plugin",
                                "b=Watcher.java",
                                "--games",
                                "1",
                                "--time",
                                "5",
                                "--openings",
                                "none")
                        .out())
                .contains("b threw java.lang.Error: it rests");
    }

    @Test
    void anEngineThatDoesNotFlushIsToldSoAndStopsNobody() {
        Result result =
                run("tournament", "random", "greedy", "--engine", "mute=sh -c 'echo ready >&2; cat >/dev/null'");
        assertThat(result.err())
                .isEqualTo("minirenju: mute will not play: it gave no reply in time, but wrote \"ready\" to standard"
                        + " error; check that it flushes standard output after each line\n");
        assertThat(result.out()).startsWith("2 players, 10 for each pair: 10 games");
        assertThat(result.status()).isZero();
    }

    @Test
    void anAuthorGetsEveryMessageOfTheCompiler() {
        write("Mine.java", "int x = y;\nString z = 1;");
        assertThat(run("match", "mine", "random", "--plugin", "Mine.java").err())
                .contains("Mine.java:6: error: cannot find symbol", "Mine.java:7: error: incompatible", "String z = 1;")
                .containsPattern("\nminirenju: cannot use --plugin Mine.java: it does not compile: .*\n$");
    }

    @Test
    void anAuthorGetsItsOwnFramesOnceForEachKindOfFailure() throws IOException {
        write("Mine.java", """
                String best = null;
                if (game.toMove() == minirenju.board.Stone.BLACK) Optional.of(1).ifPresent(one ->
                    best.length());
                while (!turn.stopRequested()) java.util.concurrent.locks.LockSupport.park();""");
        assertThat(run("match", "mine", "random", "--plugin", "Mine.java", "--games", "4", "--time", "1")
                        .err())
                .isEqualTo("""
                        mine threw java.lang.NullPointerException: Cannot invoke "String.length()" \
                        because "best" is null (Mine.java:8)
                            at Mine.lambda$choose$0(Mine.java:8)
                            at Mine.choose(Mine.java:7)
                        mine ran out of time
                            at Mine.choose(Mine.java:9)
                        """);
    }

    @Test
    void everyFormOfOnePlayerGetsTheSamePoints() throws IOException {
        Path source = write("class/project/src/Mine.java", "System.out.print(\"thinking\");");
        String classes = folder.resolve("class/classes").toString();
        tool("javac", "-cp", Program.JAR.toString(), "-d", classes, source.toString());
        tool("jar", "cf", folder.resolve("class/ada.jar").toString(), "-C", classes, ".");
        Files.writeString(
                folder.resolve("class/ada.java"), "\uFEFF" + Files.readString(source), StandardCharsets.UTF_16LE);
        assertThat(run("tournament", "--entries", "class", "--trust", "--games", "2")
                        .out())
                .containsPattern("(?s)ada.jar +3 +6 .*ada.java +3 +6 .*classes +3 +6 .*project +3 +6 ")
                .endsWith("Forfeits: none.\n");
    }

    @Test
    void aSignalGivesTheStandingsAndLeavesNoProcess() throws Exception {
        write("class/loops.java", "while (game.toMove() == Stone.WHITE) Thread.onSpinWait();");
        Process tournament = Program.jar(
                        "tournament",
                        "random",
                        "greedy",
                        "--entries",
                        "class",
                        "--trust",
                        "--time",
                        "0.01",
                        "--games",
                        "999999",
                        "--records",
                        "games")
                .directory(folder.toFile())
                .start();
        List<ProcessHandle> hosts = List.of();
        while (hosts.isEmpty() || !Files.exists(folder.resolve("games/game-0000006.sgf"))) {
            Thread.sleep(20);
            hosts = tournament.descendants().toList();
        }
        tournament.toHandle().destroy();
        assertThat(Program.statusOf(tournament)).isEqualTo(143);
        assertThat(new String(tournament.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("Stopped after ", "points against", "ran out of time.");
        assertThat(hosts).noneMatch(ProcessHandle::isAlive);
    }

    @Test
    void aPluginThatExitsLosesOnlyThatGameOfAMatch() {
        write("Mine.java", "if (game.toMove() == Stone.BLACK) System.exit(0);");
        Result result = run("match", "mine", "random", "--plugin", "Mine.java", "--games", "4");
        assertThat(result.out()).endsWith("2 times, first in game 1, Black: mine called System.exit (Mine.java:6).\n");
        assertThat(result.status()).isZero();
    }

    @Test
    void aHeapThatNoJvmCanHaveStopsTheTournamentAndIsNamed() throws IOException {
        write("class/ada.java", "");
        Result result = grade("random", "--heap", "2000000000");
        assertThat(result.err()).startsWith("minirenju: ada could not be given a JVM with 2000000000 MB of heap: it ");
        assertThat(result.status()).isEqualTo(1);
    }

    @Test
    void searchingPlayersFitASmallHeap() {
        ProcessBuilder match =
                Program.jar("match", "expert", "expert", "--game=gomoku:9", "--games=4", "--threads=4", "--time=0.01");
        match.command().add(1, "-Xmx96m");
        assertThat(Program.run(match, "").out()).contains(" of 4 (").endsWith("Forfeits: none.\n");
    }

    private Path write(String name, String statements) {
        Homework.write(folder, Map.of(name, Homework.player(statements)));
        return folder.resolve(name);
    }

    /** A tournament of the class as CSV, confined if this machine can do that. */
    private Result grade(String... flags) {
        List<String> all = new ArrayList<>(List.of("tournament", "--entries", "class", "--format", "csv"));
        all.addAll(List.of(flags));
        if (!Homework.canConfine()) {
            all.add("--trust");
        }
        return run(all.toArray(String[]::new));
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }

    private Result run(String... flags) {
        return Program.run(Program.jar(flags).directory(folder.toFile()), "");
    }
}
