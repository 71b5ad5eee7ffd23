package minirenju.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import minirenju.Program;
import minirenju.Program.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What {@code save}, {@code load} and {@code --load} owe to the process: its flags, home, locale and heap. */
class GameFilesIT {
    @TempDir
    Path folder;

    @Test
    void theFlagLoadsBeforeItSeatsPlayers() throws IOException {
        Files.writeString(folder.resolve("two.sgf"), "(;SZ[7]RU[Renju];B[dd])(;B[aa])");
        Result result = Program.run(jar("--load", "two", "--game", "6,7,4", "--white", "greedy"), "");
        assertThat(result.out())
                .startsWith("Welcome to miniRenju (6x7, 4 in a row).")
                .containsSubsequence("Loaded 1 move", "3 | . . .(B). . . |", "game 1 of 2", "White plays", "B> quit");
    }

    @Test
    void aFileThatTheFlagCannotLoadIsABadFlag() {
        assertThat(Program.run(jar("--load", "missing.sgf"), ""))
                .isEqualTo(new Result(2, "", "minirenju: cannot load \"missing.sgf\": there is no such file\n"));
    }

    @Test
    void aNameAtHomeFindsWhatWasSavedUnderIt() throws IOException {
        Path home = Files.createDirectory(folder.resolve("home"));
        Files.writeString(home.resolve("lunch"), "h8 i9");
        ProcessBuilder program = jar();
        program.environment().put("HOME", home.toString());

        assertThat(Program.run(program, "4 4\nsave ~/lunch\nnew\nload ~/lunch\n")
                        .out())
                .containsSubsequence(
                        "Saved 1 move to ~/lunch.sgf.", "Loaded 1 move", "This is ~/lunch.sgf, not ~/lunch.");
        assertThat(home.resolve("lunch.sgf")).content().contains(";B[ee]");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatTheLocaleCannotSpellIsRefused() {
        ProcessBuilder program = jar();
        program.environment().put("LC_ALL", "C");
        assertThat(Program.run(program, "save caf\u00e9\nsave a\033b\n").out())
                .contains("Sorry, cannot save \"caf\u00e9.sgf\": the name cannot be spelled")
                .contains("Sorry, cannot save \"a\\u001bb.sgf\": the name has a control character in it.");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aFileAtTheSizeLimitFitsTheStatedHeap() throws IOException {
        Path file = folder.resolve("large.sgf");
        int levels = 1 << 20;
        String start = "(;".repeat(levels) + "B[hh]C[";
        String end = "]" + ")".repeat(levels) + "(;B[aa])".repeat(levels);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.append(start)
                    .append("x".repeat((64 << 20) - start.length() - end.length()))
                    .append(end);
        }
        ProcessBuilder program = jar();
        program.command().add(1, "-Xmx512m");

        assertThat(file).hasSize(64 << 20);
        assertThat(Program.run(program, "load large\n").out()).contains("Loaded 1 move", "game 1 of " + (levels + 1));
    }

    @Test
    void runningOutOfMemoryIsOneLineAndTheGameGoesOn() throws IOException {
        try (RandomAccessFile large =
                new RandomAccessFile(folder.resolve("large.sgf").toFile(), "rw")) {
            large.setLength(40 << 20);
        }
        ProcessBuilder program = jar();
        program.command().add(1, "-Xmx16m");

        Result result = Program.run(program, "4 4\nload large\nhistory\n");
        assertThat(result.out()).containsSubsequence("\"large.sgf\": there is not enough memory", "1. Black 4 4");
        assertThat(result.err()).isEmpty();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSignalDuringASaveLeavesNoTemporaryFile() throws IOException {
        Path script = Files.writeString(folder.resolve("script"), "save game overwrite\n".repeat(200_000));
        Process process = jar().redirectInput(script.toFile())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        while (process.isAlive() && !Files.exists(folder.resolve("game.sgf"))) {
            LockSupport.parkNanos(10_000_000);
        }
        process.destroy();

        assertThat(Program.statusOf(process)).isEqualTo(143);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("script", "game.sgf");
    }

    private ProcessBuilder jar(String... flags) {
        return Program.jar(flags).directory(folder.toFile());
    }
}
