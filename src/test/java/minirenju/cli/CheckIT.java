package minirenju.cli;

import static minirenju.Program.jar;
import static minirenju.Program.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import minirenju.Homework;
import minirenju.Program.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real processes. The many styles and mistakes are in {@code CheckerTest}. */
@DisabledOnOs(OS.WINDOWS)
class CheckIT {
    private static final Path GAME = Path.of("src/test/resources/check/game.c");

    @TempDir
    private Path folder;

    @Test
    void aRightProgramInCPassesEvenIfItPromptsOnStandardError() throws IOException {
        assumeCompiler();
        Homework.write(
                folder,
                Map.of(
                        "game.c",
                        Files.readString(GAME).replace("printf(\"%c> ", "fflush(stdout), fprintf(stderr, \"%c> ")));
        run(new ProcessBuilder("cc", "-o", "my game", "game.c").directory(folder.toFile()), "");

        Result result = check("./my game", "-x");

        assertThat(result.out()).startsWith("ok    turns\nok    refusals\n").endsWith("8 of 8 checks passed.\n");
        assertThat(result.status()).isZero();
    }

    @Test
    void aClassGetsARowForEachStudent() throws IOException {
        assumeCompiler();
        String right = Files.readString(GAME);
        Homework.write(
                folder,
                Map.of(
                        "class/ada_101_5001_game.c",
                        right,
                        "class/ben_102_5002_game.c",
                        "#define LAST 8\n" + right,
                        "class/cy_103_5003_game.c",
                        "int main("));

        Result result = check(
                "--entries=class",
                "--build=cc *.c -o game",
                "--run=./game",
                "--format=csv",
                "--trust=" + !Homework.canConfine());

        assertThat(result.status()).isZero();
        List<String> rows = result.out().lines().toList();
        assertThat(rows)
                .hasSize(4)
                .startsWith(
                        "name,passed,checks,problems,turns,refusals,wins,non-wins,undo,draw,print,help,id",
                        "ada,8,8,,ok,ok,ok,ok,ok,ok,ok,ok,101");
        assertThat(rows.get(2))
                .startsWith("ben,7,8,\"wins, after \"\"")
                .contains("move 0 9")
                .endsWith(",ok,ok,FAIL,ok,ok,ok,ok,ok,102");
        assertThat(rows.get(3))
                .startsWith("cy,0,8,\"It was not run: its build failed")
                .endsWith("skip,103");
    }

    @ParameterizedTest
    @CsvSource({
        "yes B>, printed without end",
        "sh -c 'echo Oops >&2; exit 3', crashed with exit status 3",
        "cat, print the prompt B>."
    })
    void aProgramThatCannotBeDrivenFails(String command, String reason) {
        Result result = check(command);

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).startsWith("FAIL  turns\n").contains(reason).endsWith("0 of 8 checks passed.\n");
    }

    @ParameterizedTest
    @CsvSource({"./nothing, there is no program", "--entries=class, --run COMMAND", "--format=csv cat, needs --entries"
    })
    void whatCannotBeStartedIsOneLine(String words, String reason) {
        Result result = check(words.split(" "));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(reason).hasLineCount(1);
    }

    private static void assumeCompiler() {
        assumeTrue(run(new ProcessBuilder("sh", "-c", "command -v cc"), "").status() == 0);
    }

    private Result check(String... words) {
        ProcessBuilder program = jar("check").directory(folder.toFile());
        program.command().addAll(List.of(words));
        return run(program, "");
    }
}
