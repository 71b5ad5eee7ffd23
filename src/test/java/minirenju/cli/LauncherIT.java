package minirenju.cli;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import minirenju.Program;
import minirenju.Program.Result;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shell scripts, in a project of their own whose Maven is a noisy, greedy stand-in that copies the real jar. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    private static final String BUILDING = "Building miniRenju...\n";
    private static final int VERSION = Runtime.version().feature();
    private static final String TOOLS =
            "bash cat cmp cp diff dirname find ln locale mkdir mktemp mv readlink rm sed sleep touch";

    @TempDir
    private Path home;

    private Path project;
    private Path bin;

    @BeforeEach
    void setUpProject() throws IOException {
        project = home.resolve("my projects/mini renju");
        Files.createDirectories(project.resolve("src/main"));
        Files.createDirectories(project.resolve("scripts"));
        Files.createFile(project.resolve("src/main/Old.java"));
        Files.createFile(project.resolve("pom.xml"));
        for (String script : List.of("scripts/minirenju", "scripts/check-transcripts")) {
            Files.copy(Path.of(script), project.resolve(script), COPY_ATTRIBUTES);
        }
        bin = Files.createDirectory(home.resolve("bin"));
        String link = "for tool in " + TOOLS + "; do ln -s \"$(command -v $tool)\" .; done";
        Program.run(new ProcessBuilder("sh", "-c", link).directory(bin.toFile()), "");
        Files.createSymbolicLink(bin.resolve("java"), Path.of(Program.JAVA));
        Files.createSymbolicLink(bin.resolve("play"), Path.of("../my projects/mini renju/scripts/minirenju"));
        install("mvn", """
            cat; echo '[INFO] noise'
            for flag; do case $flag in -Dbuild.folder=*) cp '%s' "${flag#*=}";; esac; done
            """.formatted(Program.JAR));
    }

    /** JUnit would warn about each link that it had to delete. */
    @AfterEach
    void removeLinks() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            for (Path link : files.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }

    @Test
    void buildsOnlyWhenSourcesChangeAndKeepsTheBuildOutOfThePipes() throws IOException {
        String transcript = Program.run(Program.jar(), "4 4\n").out();

        assertThat(play()).isEqualTo(new Result(0, transcript, BUILDING));
        try (Stream<Path> files = Files.walk(project)) {
            for (Path file : files.filter(file -> !Files.isSymbolicLink(file)).toList()) {
                Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
            }
        }
        assertThat(play()).isEqualTo(new Result(0, transcript, ""));
        Files.delete(project.resolve("src/main/Old.java"));
        assertThat(play()).isEqualTo(new Result(0, transcript, BUILDING));
    }

    @Test
    void twoAtOnceLeaveOneCacheWhichIsUsedUntilTheJarChanges() throws IOException {
        String transcript = Program.run(Program.jar(), "").out();
        String showOptions = "JAVA_OPTS=-XX:+PrintCommandLineFlags play";

        assertThat(run("sh", "-c", "play </dev/null >one & play </dev/null >two; wait; cat one two")
                        .out())
                .isEqualTo(transcript + transcript);
        assertThat(project.resolve("target/start-up").toFile().list())
                .containsExactlyInAnyOrder(VERSION + ".cache", VERSION + ".date", VERSION + ".link");
        assertThat(run("sh", "-c", showOptions).out()).contains(VERSION + ".cache", "Bye.");

        install("mktemp", "exit 1");
        Files.setLastModifiedTime(project.resolve("target/minirenju.jar"), FileTime.from(Instant.now()));
        assertThat(run("sh", "-c", showOptions).out()).contains("Bye.").doesNotContain(".cache");
    }

    @Test
    void noOptionAndNoDamagedCacheAddsAWord() throws IOException {
        Result quiet = new Result(0, play().out(), "");

        for (String options : List.of("-Xshare:off", "-XX:+UseG1GC", "-Xmx16m", "-XX:-UseCompressedOops")) {
            assertThat(run("sh", "-c", "JAVA_OPTS=" + options + " play"))
                    .as(options)
                    .isEqualTo(quiet);
        }
        Path cache = project.resolve("target/start-up/" + VERSION + ".cache");
        FileTime date = Files.getLastModifiedTime(cache);
        Files.delete(cache);
        Files.setLastModifiedTime(Files.writeString(cache, "not a cache"), date);
        assertThat(play()).isEqualTo(quiet);
    }

    @Test
    void aJdkThatIsReplacedInPlaceIsCheckedAgain() throws IOException {
        install("java", "[ $1 != -version ] || echo 'openjdk version \"17\"'");
        assertThat(play().status()).isZero();

        Files.writeString(bin.resolve("java"), "#!/bin/sh\necho 'openjdk version \"11\"'\n");
        assertThat(play().err()).endsWith("is Java 11.\n");
    }

    @Test
    void closedInputIsAnEmptyScript() {
        assertThat(run("sh", "-c", "play <&-").out()).endsWith("information.\nB> quit\nBye.\n");
    }

    @Test
    void aFailedBuildShowsItsLogAndRunsNothing() throws IOException {
        install("mvn", "echo '[ERROR] broken'; exit 1");

        Result result = play();

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("[ERROR] broken", "the build failed");
    }

    @Test
    void aCheckoutThatCannotBeWrittenRunsItsLastBuildOrSaysWhyNot() throws IOException {
        install("mktemp", "echo 'mktemp: Read-only file system' >&2; exit 1");
        assertThat(play().err()).matches("minirenju: the program must be built, but .*/target cannot be written.\n");

        Files.setLastModifiedTime(
                Files.copy(Program.JAR, project.resolve("target/minirenju.jar")), FileTime.fromMillis(0));
        Result stale = play();
        assertThat(stale.out()).endsWith("Bye.\n");
        assertThat(stale.err()).matches("minirenju: the sources have changed, .* This is the last build.\n");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({
        "\\303\\274, LC_ALL=C, Bye.",
        "\\303\\274, LANG=xx_XX.UTF-8, Bye.",
        "\\303\\274, LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8, Bye.",
        "\\374, LANG=C.UTF-8, cannot spell the name of the program's folder"
    })
    void startsFromAFolderOutsideAsciiOrNamesTheCause(String letter, String locale, String expected) {
        String script = "f=$(printf 'spiel %s'); mv my* \"$f\"; %s \"$f\"/*/scripts/minirenju 2>&1; mv \"$f\" done";
        assertThat(run("sh", "-c", script.formatted(letter, locale)).out()).contains(expected);
    }

    @Test
    void saysWhatIsMissing() throws IOException {
        Files.delete(bin.resolve("mvn"));
        assertThat(play()).isEqualTo(failure("Maven is needed to build the program, but no mvn was found."));

        install("java", "echo 'openjdk version \"1.8.0_402\"' >&2");
        assertThat(play()).isEqualTo(failure("Java 17 or later is needed, but " + bin + "/java is Java 8."));

        Files.delete(bin.resolve("java"));
        assertThat(play()).isEqualTo(failure("Java 17 or later is needed, but no java was found."));
    }

    @Test
    void theCheckerShowsADiffAndUpdates() throws IOException {
        String checker = project.resolve("scripts/check-transcripts").toString();
        Path folder = Files.createDirectory(home.resolve("my scripts"));
        Files.writeString(folder.resolve("one.in"), "4 4\n");
        Files.writeString(folder.resolve("one.out"), "Stale.\n");

        Result stale = run(checker, "my scripts");
        assertThat(stale.status()).isEqualTo(1);
        assertThat(stale.out()).contains("FAILED my scripts/one.in", "-Stale.", "+B> 4 4", "0 passed, 1 failed.");

        assertThat(run(checker, "--update", "my scripts").status()).isZero();
        assertThat(run(checker, "my scripts")).isEqualTo(new Result(0, "1 passed, 0 failed.\n", ""));
        assertThat(run(checker, "nowhere").status()).isEqualTo(2);
    }

    private static Result failure(String reason) {
        return new Result(1, "", "minirenju: " + reason + "\n");
    }

    private void install(String name, String script) throws IOException {
        Path file = bin.resolve(name);
        Files.deleteIfExists(file);
        Files.writeString(file, "#!/bin/sh\n" + script + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Result play() {
        return run(bin.resolve("play").toString());
    }

    private Result run(String... command) {
        ProcessBuilder program = new ProcessBuilder(command).directory(home.toFile());
        program.environment().clear();
        program.environment().put("PATH", bin.toString());
        return Program.run(program, "4 4\n");
    }
}
