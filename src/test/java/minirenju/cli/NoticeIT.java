package minirenju.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import minirenju.Program;
import org.junit.jupiter.api.Test;

class NoticeIT {
    @Test
    void everyLibraryInTheJarHasItsHolderAndItsLicence() throws IOException {
        try (JarFile jar = new JarFile(Program.JAR.toFile())) {
            String notice = new String(
                    jar.getInputStream(jar.getEntry("META-INF/NOTICE.txt")).readAllBytes(), UTF_8);
            List<MatchResult> libraries = Pattern.compile("\\(([a-z.]+)\\)\n  Copyright .+\n  (.+)\n")
                    .matcher(notice)
                    .results()
                    .toList();
            assertThat(libraries)
                    .allMatch(library -> jar.getEntry("META-INF/licenses/" + library.group(2) + ".txt") != null);
            assertThat(jar.stream().map(JarEntry::getName))
                    .filteredOn(file -> file.endsWith(".class") && !file.startsWith("minirenju/"))
                    .isNotEmpty()
                    .allMatch(file -> libraries.stream()
                            .anyMatch(library -> file.replace('/', '.').startsWith(library.group(1))));
        }
    }
}
