package minirenju.cli;

import static minirenju.Program.JAR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import minirenju.Homework;
import minirenju.Program;
import minirenju.Program.Result;
import minirenju.guest.gomocup.FakeEngine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** Plug-ins, engines and matches, through the built jar. */
@Timeout(60)
@DisabledOnOs(OS.WINDOWS)
class GuestsIT {
    @TempDir
    Path folder;

    @Test
    @Timeout(180)
    void thePluginGuideWorksAsWritten() throws Exception {
        String guide = Files.readString(Path.of("docs/plugins.md"));
        for (MatchResult code : find("(?s)```java\n(.*?class (\\w+).*?)```", guide)) {
            Files.writeString(folder.resolve(code.group(2) + ".java"), code.group(1));
        }
        assertStepsWork(guide, 2);

        List<String> javac = new ArrayList<>(List.of("-cp", System.getProperty("java.class.path")));
        Stream.of("Ahead.java", "AheadTest.java")
                .forEach(name -> javac.add(folder.resolve(name).toString()));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac.toArray(String[]::new)))
                .isZero();
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Class<?> test = loader.loadClass("AheadTest");
            List<Method> methods = ReflectionSupport.findMethods(
                    test, method -> method.isAnnotationPresent(Test.class), HierarchyTraversalMode.TOP_DOWN);
            assertThat(methods).isNotEmpty();
            methods.forEach(method -> ReflectionSupport.invokeMethod(method, ReflectionSupport.newInstance(test)));
        }
    }

    @Test
    void theEngineGuidesPythonPlayerPlaysTheDefaultGame() throws Exception {
        assumeTrue(shell("command -v python3").status() == 0, "needs python3");
        String guide = Files.readString(Path.of("docs/engines.md"));
        Files.writeString(
                folder.resolve("near.py"),
                find("(?s)```python\n(.*?)```", guide).get(0).group(1));
        assertStepsWork(guide, 1);
    }

    /** Each command of a page gives the output under it, where a line of dots stands for any lines. */
    private void assertStepsWork(String page, int count) throws IOException {
        Files.copy(JAR, folder.resolve("minirenju.jar"));
        List<MatchResult> steps = find("(?m)^\\$ (.*)\n((?:[^$`].*\n)*)", page);
        assertThat(steps).hasSize(count);
        for (MatchResult step : steps) {
            Result result = shell(step.group(1));
            assertThat(result.out()).matches(Pattern.quote(step.group(2)).replace("...\n", "\\E(?s:.*)\\Q"));
            assertThat(result.err()).isEmpty();
            assertThat(result.status()).isZero();
        }
    }

    @Test
    void aPluginThatPrintsAndThrowsLeavesOneLineAndTheGame() throws Exception {
        Path source = Files.writeString(folder.resolve("Noisy.java"), """
                public class Noisy implements minirenju.player.Player {
                    static { System.out.println("loaded"); }
                    public String name() { return "noisy"; }
                    public minirenju.board.Point choose(minirenju.game.GameView game, minirenju.player.Turn turn) {
                        System.out.println("thinking");
                        return game.moves().get(Integer.parseInt("x"));
                    }
                }
                """);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-cp", JAR.toString(), source.toString()))
                .isZero();
        Files.writeString(
                Files.createDirectories(folder.resolve("META-INF/services")).resolve("minirenju.player.Player"),
                "Noisy");
        Result result = run("4 4\n5 5\nhistory\n", "--plugin", ".", "--white", "noisy");
        assertThat(result.err())
                .contains("loaded\nthinking\nnoisy threw ")
                .endsWith("    at Noisy.choose(Noisy.java:6)\n");
        assertThat(result.out()).contains("""
                B> 4 4
                Ok.
                Sorry, noisy threw java.lang.NumberFormatException: For input string: "x" (Noisy.java:6). \
                White is yours now.
                W> 5 5
                Ok.
                B> history
                Ok.
                1. Black 4 4
                2. White 5 5
                """);
    }

    @Test
    void ctrlCDoesNotEndAPluginsJvm() throws Exception {
        Homework.write(
                folder,
                Map.of(
                        "Mine.java",
                        Homework.player("new ProcessBuilder(\"sh\", \"-c\", \"kill -INT $PPID\").start().waitFor();"
                                + " Thread.sleep(300);")));
        assertThat(run("4 4\n", "--plugin", "Mine.java", "--white", "mine").out())
                .contains("White plays");
    }

    @Test
    void anEngineFollowsUndoNewAndLoad() throws Exception {
        String script = "0 0\nsave one\nundo\n5 5\nnew mini\nnew standard:9\n0 0\nload one\ngo fake\n";
        String out = run(script, "--game", "gomoku", "--engine", fake("none"), "--white", "fake")
                .out();
        assertThat(find("(?m)^(Sorry.*|\\w+ plays.*)", out))
                .extracting(MatchResult::group)
                .containsExactly(
                        "White plays 0 1.",
                        "White plays 0 0.",
                        "Sorry, fake does not play 10x10, 4 in a row.",
                        "White plays 0 1.",
                        "Black plays 0 2.");
    }

    @Test
    void aSignalEndsAHungEngineAndIsNoForfeit() throws Exception {
        Process match = start("match", "fake", "random", "--game", "gomoku", "--time", "50", "--engine", fake("hang"));
        while (!Files.exists(log()) || !Files.readString(log()).contains("DONE")) {
            Thread.sleep(20);
        }
        assertThat(terminate(match)).endsWith("Stopped after 0 of 100.\n");
        assertThat(FakeEngine.isRunning(log())).isFalse();
    }

    @Test
    void aSignalPrintsTheScoreOfExactlyTheSavedGames() throws Exception {
        Process match = start("match", "random", "random", "--games", "999999", "--threads", "2", "--records", "games");
        while (!Files.exists(folder.resolve("games/game-000005.sgf"))) {
            Thread.sleep(20);
        }
        String out = terminate(match);
        try (Stream<Path> saved = Files.list(folder.resolve("games"))) {
            assertThat(out)
                    .contains("Stopped after " + saved.count() + " of 999999.\n")
                    .endsWith("Forfeits: none.\n");
        }
    }

    @Test
    void ourEngineSaysNothingStrayAndCanBeSeatedByOurselves() throws Exception {
        assertThat(run("START 5\r\nINFO rule 8\r\nBEGIN\r\nEND\r\n", "gomocup"))
                .isEqualTo(new Result(
                        0, "OK\nERROR unsupported rule 8: use 0 (freestyle), 1 (standard) or 4 (Renju)\n", ""));
        String us = "us=java -jar '" + JAR + "' gomocup";
        Result match = run("", "match", "us", "random", "--game=9,12,4", "--games=1", "--time=.05", "--engine", us);
        assertThat(match.out()).contains("Score: 1.0 of 1", "Forfeits: none.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "match random nobody | there is no player called \"nobody\"",
                "match Centre.java greedy | there is no player called \"Centre.java\". For the player in a file, write"
                        + " \"mine\" here and add --plugin mine=Centre.java",
                "tournament easy level:2 random | level:2 is named twice",
                "match random mine --engine mine=false | mine cannot play: it exited with status 1",
                "tournament random greedy --run ./game | --run needs --entries DIR",
                "tournament random greedy --gauntlet | --gauntlet needs entries",
                "tournament --entries . --gauntlet | --gauntlet needs players for the entries to meet",
                "--game renju match random random | flags go after \"match\"",
                "--plugin missing.jar | cannot use --plugin missing.jar: there is no such file or folder"
            })
    void aBadFlagGetsOneLine(String flags, String reason) throws Exception {
        Result result = run("", flags.split(" "));
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).startsWith("minirenju: " + reason).hasLineCount(1);
    }

    private String fake(String fault) {
        return "fake=" + FakeEngine.command(fault, log());
    }

    private Path log() {
        return folder.resolve("engine.log");
    }

    private Result run(String input, String... flags) {
        return Program.run(Program.jar(flags).directory(folder.toFile()), input);
    }

    private Process start(String... flags) throws IOException {
        return Program.jar(flags).directory(folder.toFile()).start();
    }

    private Result shell(String command) {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", command).directory(folder.toFile());
        String jdk = Path.of(Program.JAVA).getParent().toString();
        shell.environment().merge("PATH", jdk, (path, unused) -> jdk + File.pathSeparator + path);
        return Program.run(shell, "");
    }

    /** Sends SIGTERM, and returns all that the process wrote. */
    private static String terminate(Process process) throws IOException {
        process.toHandle().destroy();
        assertThat(Program.statusOf(process)).isEqualTo(143);
        assertThat(process.getErrorStream()).isEmpty();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private static List<MatchResult> find(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().toList();
    }
}
