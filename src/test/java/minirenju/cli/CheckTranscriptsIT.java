package minirenju.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minirenju.Program;
import minirenju.Program.Result;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The checker on another program, which prints its flags and then runs its input as shell commands. */
@DisabledOnOs(OS.WINDOWS)
class CheckTranscriptsIT {
    @TempDir
    Path folder;

    @BeforeEach
    void writeTheProgram() throws IOException {
        write("my game.sh", "for flag; do echo \"[$flag]\"; done; exec sh\n");
        Files.createDirectory(folder.resolve("tests"));
    }

    @Test
    void filesSavedOnWindowsPassAndFlagsAreNotExpanded() throws IOException {
        write("tests/one.in", "echo hello\n");
        write("tests/one.flags", "\uFEFF# a comment\r\n--white 'two words'\r\n$HOME *\r\n");
        write("tests/one.out", "\uFEFF[--white]\r\n[two words]\r\n[$HOME]\r\n[*]\r\nhello\r\n");
        write("tests/other.in", "exit 3\n");
        assertThat(check("tests/one.in")).isEqualTo(new Result(0, "1 passed, 0 failed.\n", ""));
        assertThat(check("tests").out())
                .isEqualTo("FAILED tests/other.in: the program did not exit cleanly (status 3)\n1 passed, 1 failed.\n");
    }

    @Test
    void aDifferenceOnlyInSpacesIsSaidToBeSo() throws IOException {
        write("tests/spaces.in", "echo 'a  b '\n");
        write("tests/spaces.out", "a b\n");
        write("tests/words.in", "echo 'a c'\n");
        write("tests/words.out", "a b\n");
        assertThat(check("tests").out())
                .contains("FAILED tests/spaces.in: the output differs only in spaces\n", "FAILED tests/words.in\n");
    }

    @Test
    void theProgramCannotSeeTheExpectedOutput() throws IOException {
        write("tests/peek.in", "ls\n");
        write("tests/data.out", "");
        write("tests/peek.out", "data.out\npeek.in\n");
        assertThat(check("tests").out()).isEqualTo("1 passed, 0 failed.\n");
    }

    @Test
    void aScriptThatHangsIsEndedWithItsChildren() throws IOException {
        write("tests/hang.in", "sleep 600\n");
        write("tests/hang.out", "");
        // The pipe stays open for as long as any of them lives.
        ProcessBuilder piped = checker("--timeout=0.3", "tests");
        piped.command().addAll(0, List.of("sh", "-c", "\"$@\" 2>&1 | cat", "sh"));
        assertThat(Program.run(piped, "").out())
                .isEqualTo("FAILED tests/hang.in: the program was still running after 0.3 s\n0 passed, 1 failed.\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--timeout=0", "--timeout", "--program=no-such-program", "--program='", "tests", "my game.sh"})
    void aBadArgumentGetsOneLine(String argument) {
        Result result = check(argument);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).startsWith("check-transcripts: ").hasLineCount(1);
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private Result check(String argument) {
        return Program.run(checker(argument), "");
    }

    private ProcessBuilder checker(String... arguments) {
        String script = Path.of("scripts/check-transcripts").toAbsolutePath().toString();
        ProcessBuilder checker = new ProcessBuilder(script, "--program", "sh 'my game.sh'");
        checker.command().addAll(List.of(arguments));
        return checker.directory(folder.toFile());
    }
}
