package minirenju.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import minirenju.gomocup.FakeEngine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plug-ins, engines and matches, through the built jar. */
@Timeout(60)
@DisabledOnOs(OS.WINDOWS)
class GuestsIT {
    private static final Path JAR = Path.of("target/minirenju.jar").toAbsolutePath();
    private static final Path JDK = Path.of(System.getProperty("java.home"), "bin");

    @TempDir
    Path folder;

    private record Result(int status, String out, String err) {}

    @Test
    void thePluginGuideWorksAsWritten() throws Exception {
        String guide = Files.readString(Path.of("docs/plugins.md"));
        Files.copy(JAR, folder.resolve("minirenju.jar"));
        Files.writeString(
                folder.resolve("Centre.java"),
                find("(?s)```java\n(.*?)```", guide).get(0).group(1));
        List<MatchResult> steps = find("(?m)^\\$ (.*)\n((?:[^$`].*\n)*)", guide);
        assertThat(steps.get(steps.size() - 1).group(1)).contains(" match ");
        for (MatchResult step : steps) {
            assertThat(finish(start("", List.of("sh", "-c", step.group(1)))))
                    .as(step.group(1))
                    .isEqualTo(new Result(0, step.group(2), ""));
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
        Result result = finish(minirenju("4 4\n5 5\nhistory\n", "--plugin", ".", "--white", "noisy"));
        assertThat(result.err()).isEqualTo("loaded\nthinking\n");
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
    void anEngineFollowsUndoNewAndLoad() throws Exception {
        String script = "0 0\nsave one\nundo\n5 5\nnew mini\nnew standard:9\n0 0\nload one\ngo fake\n";
        String out = finish(minirenju(script, "--game", "gomoku", "--engine", fake("none"), "--white", "fake"))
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
        Process match =
                minirenju("", "match", "fake", "random", "--game", "gomoku", "--time", "50", "--engine", fake("hang"));
        while (!Files.exists(log()) || !Files.readString(log()).contains("DONE")) {
            Thread.sleep(20);
        }
        match.toHandle().destroy();
        assertThat(finish(match).out()).endsWith("Stopped after 0 of 100.\n");
        assertThat(FakeEngine.isRunning(log())).isFalse();
    }

    @Test
    void aSignalPrintsTheScoreOfExactlyTheSavedGames() throws Exception {
        Process match =
                minirenju("", "match", "greedy", "random", "--games", "999999", "--threads", "2", "--records", "games");
        while (!Files.exists(folder.resolve("games/game-000005.sgf"))) {
            Thread.sleep(20);
        }
        match.toHandle().destroy();
        String out = finish(match).out();
        try (Stream<Path> saved = Files.list(folder.resolve("games"))) {
            assertThat(out)
                    .contains("Stopped after " + saved.count() + " of 999999.\n")
                    .endsWith("Forfeits: none.\n");
        }
    }

    @Test
    void ourEngineSaysNothingStrayAndCanBeSeatedByOurselves() throws Exception {
        assertThat(finish(minirenju("START 5\r\nINFO rule 8\r\nBEGIN\r\nEND\r\n", "gomocup")))
                .isEqualTo(new Result(
                        0, "OK\nERROR unsupported rule 8: use 0 (freestyle), 1 (standard) or 4 (Renju)\n", ""));
        String us = "us=java -jar '" + JAR + "' gomocup";
        Result match = finish(
                minirenju("", "match", "us", "random", "--game=9,12,5", "--games=1", "--time=.05", "--engine", us));
        assertThat(match.out()).contains("Score: 1.0 of 1", "Forfeits: none.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "match random nobody | there is no player called \"nobody\"",
                "match random random --threads 0 | cannot use --threads 0: N is from 1 to 256",
                "match random it --engine it=java | it does not play 10x10, 4 in a row",
                "--game renju match random random | flags go after \"match\"",
                "--engine java | cannot use --engine java: expected NAME=COMMAND",
                "--plugin missing.jar | cannot use --plugin missing.jar: there is no such file or folder"
            })
    void aBadFlagGetsOneLine(String flags, String reason) throws Exception {
        Result result = finish(minirenju("", flags.split(" ")));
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

    private Process minirenju(String input, String... args) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(JDK.resolve("java").toString(), "-XX:TieredStopAtLevel=1", "-jar", JAR.toString()));
        command.addAll(List.of(args));
        return start(input, command);
    }

    private Process start(String input, List<String> command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Files.writeString(folder.resolve("input"), input).toFile());
        builder.environment().merge("PATH", JDK.toString(), (path, jdk) -> jdk + File.pathSeparator + path);
        return builder.start();
    }

    private static Result finish(Process process) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), out, err);
    }

    private static List<MatchResult> find(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().toList();
    }
}
