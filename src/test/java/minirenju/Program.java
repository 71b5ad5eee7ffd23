package minirenju;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the built jar, or any other program, as a user would. */
public final class Program {
    public static final Path JAR = Path.of("target/minirenju.jar").toAbsolutePath();
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** How a run ended. */
    public record Result(int status, String out, String err) {}

    private Program() {}

    /** The jar with these flags, in a JVM that starts cheaply. More JVM options go in at index 1 of the command. */
    public static ProcessBuilder jar(String... flags) {
        List<String> command = new ArrayList<>(List.of(
                JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-jar", JAR.toString()));
        command.addAll(List.of(flags));
        return new ProcessBuilder(command);
    }

    public static Result run(ProcessBuilder program, String input) {
        return run(program, input.getBytes(UTF_8));
    }

    public static Result run(ProcessBuilder program, byte[] input) {
        try {
            Path in = Files.write(Files.createTempFile("minirenju", ".in"), input);
            Path out = Files.createTempFile("minirenju", ".out");
            Path err = Files.createTempFile("minirenju", ".err");
            try {
                program.redirectInput(in.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
                return new Result(statusOf(program.start()), Files.readString(out), Files.readString(err));
            } finally {
                for (Path file : List.of(in, out, err)) {
                    Files.delete(file);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for the end, and fails the test if a minute is not enough. */
    public static int statusOf(Process process) {
        Process ended =
                process.onExit().completeOnTimeout(null, 1, TimeUnit.MINUTES).join();
        if (ended == null) {
            process.destroyForcibly();
            throw new AssertionError("still running: " + process.info());
        }
        return process.exitValue();
    }
}
