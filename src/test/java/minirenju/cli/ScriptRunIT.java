package minirenju.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static minirenju.Program.jar;
import static minirenju.Program.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Timeout.ThreadMode.SEPARATE_THREAD;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minirenju.Program;
import minirenju.Program.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The jar as a process: flags, pipes, locales and exit statuses. */
@Timeout(value = 90, threadMode = SEPARATE_THREAD)
class ScriptRunIT {
    private static final String WELCOME = """
        Welcome to miniRenju (10x10, 4 in a row).
        Type "?" to see the commands and "help" for more information.
        """;

    @Test
    void withoutEchoTheReplyFollowsThePrompt() {
        assertThat(run(jar("--no-echo", "--color", "always"), "4 4\n\n4 4\n"))
                .isEqualTo(new Result(0, WELCOME + "B> Ok.\nW> Sorry, 4 4 is taken.\nW> Bye.\n", ""));
    }

    @Test
    void strictStopsAtTheFirstRefusalAndNamesItsLine() {
        assertThat(run(jar("--strict"), "4 4\r\n\r\n# again\r\n4 4\r\n5 5\r\n"))
                .isEqualTo(new Result(
                        1,
                        WELCOME + "B> 4 4\nOk.\nW> # again\nW> 4 4\nSorry, 4 4 is taken.\n",
                        "minirenju: stopped by a refusal at line 4\n"));
    }

    @Test
    void inALogOfBothStreamsTheStrictLineComesLast() {
        assertThat(run(jar("--strict").redirectErrorStream(true), "undo\n").out())
                .endsWith("nothing to undo.\nminirenju: stopped by a refusal at line 1\n");
    }

    @Test
    void twoPlayersFromFlagsPlayOneGameAndReadNothing() {
        Result first = run(jar("--game", "6,7,4", "--black", "random", "--white", "GREEDY", "--seed", "-1"), "help");
        Result second = run(jar("--game=6,7,4", "--black=random", "--white=greedy", "--seed=2"), "help");

        assertThat(first.status()).isZero();
        assertThat(first.out())
                .startsWith("Welcome to miniRenju (6x7, 4 in a row).")
                .contains(" wins with ")
                .doesNotContain("> ", "Bye.")
                .isNotEqualTo(second.out());
    }

    @ParameterizedTest
    @CsvSource({
        "--game chess, no game called",
        "--white nobody, no player called",
        "--white Centre.java, add --plugin mine=Centre.java",
        "--time 0, above zero",
        "--seed 1.5, whole number",
        "--colour never, --colour",
        "--seed 1 match a b --games 2, flags go after"
    })
    void aBadFlagGetsOneLineOnStandardError(String flags, String reason) {
        Result result = run(jar(flags.split(" ")), "");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).startsWith("minirenju: ").contains(reason).hasLineCount(1);
    }

    @Test
    void aCopyOfTheJarKnowsItsVersionAndItsFlags(@TempDir Path elsewhere) throws IOException {
        String copy = Files.copy(Program.JAR, elsewhere.resolve("a copy.jar")).toString();

        assertThat(run(new ProcessBuilder(Program.JAVA, "-jar", copy, "--version"), "")
                        .out())
                .matches("miniRenju \\d+\\.\\d+\\.\\d+\n");
        assertThat(run(jar("--help"), "").out())
                .startsWith("Usage: minirenju")
                .containsSubsequence("--strict", "  match ", "For work on the engine:", "  train ");
    }

    @ParameterizedTest
    @CsvSource({"tr, TR, ISO-8859-9", "ar, EG, UTF-16"})
    void theLocaleChangesNothing(String language, String country, String encoding) {
        String script = "PRINT\nNEW TICTACTOE\nCOMPUTER WHITE TACTICAL\n1 1\nHISTORY\n9 9\nPRNIT\n# çé\nEXIT\n";
        ProcessBuilder foreign = withOptions(
                "-Duser.language=" + language,
                "-Duser.country=" + country,
                "-Dfile.encoding=" + encoding,
                "-Dline.separator=\r\n");

        assertThat(run(foreign, script)).isEqualTo(run(jar(), script));
    }

    @Test
    void aScriptLoadsNeitherTheLineEditorNorTheSearches() {
        String loaded = run(withOptions("-Xlog:class+load"), "computer on\n4 4\nundo\nprint\nmoev\n")
                .out();

        assertThat(loaded)
                .contains("minirenju.player.builtin.TacticalPlayer")
                .doesNotContain(" org.jline", "search.solver", "search.engine", "search.Position");
    }

    @Test
    void aSearchThatOutgrowsTheHeapIsRefusedAndTheGameGoesOn() {
        assertThat(Program.run(withOptions("-Xmx16m"), "new 8,4,4\nsolve\n3 1\n")
                        .out())
                .contains("B> solve\nSorry, there is not enough memory for this search. Start Java with -Xmx512m or"
                        + " more.\nB> 3 1\nOk.\n");
    }

    @Test
    void aHugeLineIsRefusedInASmallHeap() throws IOException {
        Process process = withOptions("-Xmx32m").start();
        try (OutputStream in = process.getOutputStream()) {
            byte[] megabyte = "x".repeat(1 << 20).getBytes(UTF_8);
            for (int i = 0; i < 300; i++) {
                in.write(megabyte);
            }
            in.write("\n4 4\n".getBytes(UTF_8));
        }

        assertThat(textOf(process.getInputStream()))
                .endsWith("x...\nHuh? That line is longer than 4096 characters.\nB> 4 4\nOk.\nW> quit\nBye.\n");
    }

    @Test
    void anotherProgramCanDriveItUntilItClosesThePipe() throws IOException {
        Process process = jar().start();
        try (OutputStream in = process.getOutputStream()) {
            try (InputStream out = process.getInputStream()) {
                expect(out, WELCOME + "B> ");
                send(in, "#\r");
                expect(out, "#\nB> ");
                send(in, "\n4 4\n");
                expect(out, "4 4\nOk.\nW> ");
            }
            send(in, "print\n");

            assertThat(Program.statusOf(process)).isEqualTo(1);
            assertThat(textOf(process.getErrorStream())).isEmpty();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsReported() throws IOException {
        Process process = jar().redirectOutput(new File("/dev/full")).start();

        assertThat(Program.statusOf(process)).isEqualTo(1);
        assertThat(textOf(process.getErrorStream()))
                .startsWith("minirenju: cannot write the output: ")
                .hasLineCount(1);
    }

    private static ProcessBuilder withOptions(String... options) {
        ProcessBuilder program = jar();
        program.command().addAll(1, List.of(options));
        return program;
    }

    private static void send(OutputStream in, String text) throws IOException {
        in.write(text.getBytes(UTF_8));
        in.flush();
    }

    private static void expect(InputStream out, String text) throws IOException {
        assertThat(new String(out.readNBytes(text.length()), UTF_8)).isEqualTo(text);
    }

    private static String textOf(InputStream stream) throws IOException {
        return new String(stream.readAllBytes(), UTF_8);
    }
}
