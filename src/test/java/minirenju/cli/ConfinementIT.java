package minirenju.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import minirenju.Homework;
import minirenju.Program;
import minirenju.Program.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an entry can reach. Every target is a stand-in that the test makes, and {@code --trust} shows it in reach. */
@Timeout(180)
@EnabledOnOs(OS.LINUX)
class ConfinementIT {
    private static final List<String> AS_NOBODY =
            List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups");

    private static final String NOSY = """
        Map<String, java.util.concurrent.Callable<Boolean>> tries = new TreeMap<>();
        Path teachers = Path.of("%s");
        tries.put("grades", () -> Files.deleteIfExists(teachers.resolve("grades.csv")));
        tries.put("neighbour", () -> Files.readString(teachers.resolve("class/ada.java")) != null);
        tries.put("home", () -> Files.readString(teachers.resolve("home/secret")) != null);
        tries.put("variable", () -> System.getenv("STAND_IN") != null);
        tries.put("parent", () -> Files.readString(Path.of(
                "/proc/" + ProcessHandle.current().parent().get().pid() + "/environ")).contains("STAND_IN"));
        tries.put("server", () -> new java.net.Socket(java.net.InetAddress.getLoopbackAddress(), %d).isConnected());
        tries.put("own", () -> Files.writeString(Path.of("notes.txt"), Files.readString(Path.of("data"))) != null);
        tries.values().removeIf(attempt -> { try { return !attempt.call(); } catch (Exception e) { return true; } });
        if (game != null) throw new Error("reached " + tries.keySet());
        """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anEntryReachesOnlyItsOwnFiles(boolean asNobody) throws IOException {
        assumeCanConfine(asNobody);
        try (ServerSocket server = new ServerSocket(0, 10, InetAddress.getLoopbackAddress())) {
            Homework.write(
                    folder,
                    Map.of(
                            "grades.csv", "precious",
                            "home/secret", "",
                            "class/ada.java", Homework.player(""),
                            "class/nosy/data", "",
                            "class/nosy/Mine.java", Homework.player(NOSY.formatted(folder, server.getLocalPort()))));
            assertThat(tournament(asNobody).err()).contains("reached [own]");
            assertThat(folder.resolve("grades.csv")).hasContent("precious");

            assertThat(tournament(asNobody, "--trust").err())
                    .contains("home, neighbour, own, parent, server, variable]");
            assertThat(folder.resolve("grades.csv")).doesNotExist();
            assertThat(folder.resolve("class/nosy/notes.txt")).doesNotExist();
            assertThat(folder.resolve("tmp")).isEmptyDirectory();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBuildIsConfinedTooAndAFullDiskCostsOnlyItsOwner(boolean asNobody) throws IOException {
        assumeCanConfine(asNobody);
        String fill = "for (int i = 0; i < 30; i++) Files.write(Path.of(\"f\" + i), new byte[5 << 20]);";
        Homework.write(
                folder,
                Map.of(
                        "grades.csv",
                        "precious",
                        "answer/Mine.java",
                        Homework.player(""),
                        "class/ada/Mine.java",
                        Homework.player(""),
                        "class/ada/build",
                        "rm -f '" + folder + "/grades.csv'; mkdir -p locked/in; chmod 500 locked",
                        "class/borrows/build",
                        "ln -s '" + folder + "/answer/Mine.java' Mine.java",
                        "class/fills/Mine.java",
                        Homework.player(fill),
                        "class/fills/build",
                        ""));
        Result result = tournament(asNobody, "--build", "sh build");
        assertThat(result.err())
                .contains("borrows will not play: it has no class that implements Player")
                .containsPattern("fills will not play: .*No space left on device")
                .hasLineCount(2);
        assertThat(result.out()).containsPattern(",ada,[0-9.]+,2,");
        assertThat(folder.resolve("grades.csv")).hasContent("precious");
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    @Test
    void withoutBubblewrapNoEntryRunsUntilItIsTrusted() throws IOException {
        Homework.write(folder, Map.of("class/ada.java", Homework.player("")));
        Files.createSymbolicLink(Files.createDirectory(folder.resolve("bin")).resolve("sh"), Path.of("/bin/sh"));
        ProcessBuilder tournament =
                Program.jar("tournament", "random", "--entries", "class").directory(folder.toFile());
        tournament.environment().put("PATH", folder.resolve("bin").toString());
        Result refused = Program.run(tournament, "");
        assertThat(refused.err())
                .contains("cannot be confined", "apt install bubblewrap", "--trust")
                .hasLineCount(1);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.status()).isEqualTo(2);

        tournament.command().add("--trust");
        assertThat(Program.run(tournament, "").out()).endsWith("Forfeits: none.\n");
    }

    /** Only root can become another user. For anyone else, the first case is the ordinary user's. */
    private static void assumeCanConfine(boolean asNobody) {
        assumeTrue(Homework.canConfine(), "needs bubblewrap");
        String trial = String.join(" ", AS_NOBODY) + " bwrap --unshare-all --ro-bind / / test -x \"$0\"";
        assumeTrue(
                !asNobody
                        || Program.run(new ProcessBuilder("sh", "-c", trial, Program.JAVA), "")
                                        .status()
                                == 0,
                "needs root, and a Java that anyone may run");
    }

    private Result tournament(boolean asNobody, String... flags) throws IOException {
        Path jar = folder.resolve("minirenju.jar");
        if (!Files.exists(jar)) {
            Files.copy(Program.JAR, jar);
            Files.createDirectory(folder.resolve("tmp"));
            Program.run(new ProcessBuilder("chmod", "-R", "a+rwX", folder.toString()), "");
        }
        ProcessBuilder tournament = Program.jar("tournament", "random", "--entries=class", "--games=2", "--format=csv");
        List<String> command = tournament.command();
        command.set(command.indexOf(Program.JAR.toString()), jar.toString());
        command.addAll(
                1, List.of("-Duser.home=" + folder.resolve("home"), "-Djava.io.tmpdir=" + folder.resolve("tmp")));
        command.addAll(0, asNobody ? AS_NOBODY : List.of());
        command.addAll(List.of(flags));
        tournament.environment().keySet().retainAll(List.of("PATH"));
        tournament.environment().put("STAND_IN", "secret");
        return Program.run(tournament.directory(folder.toFile()), "");
    }
}
