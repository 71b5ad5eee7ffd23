package minirenju.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import minirenju.Program;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every pair in test-scripts, each in a fresh copy of the folder, as scripts/check-transcripts runs them. */
class TranscriptIT {
    private static final Path SCRIPTS = Path.of("test-scripts");

    static List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(SCRIPTS)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".in") || name.endsWith(".out"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')))
                    .distinct()
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("names")
    void theScriptGivesItsTranscript(String name, @TempDir Path temporary) throws IOException {
        try (Stream<Path> files = Files.walk(SCRIPTS)) {
            for (Path file : files.toList()) {
                Files.copy(file, temporary.resolve(file));
            }
        }
        Path folder = temporary.resolve(SCRIPTS);

        Path flagsFile = folder.resolve(name + ".flags");
        String[] flags =
                Files.exists(flagsFile) ? Files.readString(flagsFile).strip().split("\\s+") : new String[0];

        Program.Result result = Program.run(
                Program.jar(flags).directory(folder.toFile()), Files.readAllBytes(folder.resolve(name + ".in")));

        assertThat(result.out()).isEqualTo(Files.readString(SCRIPTS.resolve(name + ".out")));
        assertThat(result.err()).isEmpty();
        assertThat(result.status()).isZero();
    }
}
