package minirenju.guest.plugin;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles a plug-in's source with the JDK's compiler. Annotation processors are off, so none of its code runs. */
final class Javac {
    /**
     * With -g, a NullPointerException names the variable. Inline joining of strings saves each new JVM from linking it
     * on a move's clock.
     */
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-XDstringConcat=inline");

    private Javac() {}

    /**
     * Returns a new folder of classes, inside the work folder.
     *
     * @throws IllegalArgumentException if the source is at fault
     * @throws UncheckedIOException if this machine is
     */
    static Path compile(List<SourceFile> files, List<Path> libraries, Path workFolder) {
        try {
            JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
            if (compiler == null) {
                throw new IOException("this Java has no compiler; install a JDK");
            }
            Path classes = Files.createTempDirectory(workFolder, ".classes");
            run(compiler, files, selfContained(libraries, workFolder, compiler), classes);
            return classes;
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "cannot compile " + files.get(0).path.getFileName() + ": " + e.getMessage(), e);
        }
    }

    /**
     * The compiler follows the Class-Path in a jar's manifest, and is not confined. So a jar inside the work folder is
     * left out if that leads to a file outside, which would be someone else's.
     */
    private static List<Path> selfContained(List<Path> jars, Path workFolder, JavaCompiler compiler)
            throws IOException {
        List<Path> kept = new ArrayList<>();
        for (Path jar : jars.stream().filter(Javac::opens).toList()) {
            try (StandardJavaFileManager manager = compiler.getStandardFileManager(message -> {}, Locale.ROOT, null)) {
                manager.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of(jar));
                boolean leadsOut = StreamSupport.stream(
                                manager.getLocationAsPaths(StandardLocation.CLASS_PATH)
                                        .spliterator(),
                                false)
                        .anyMatch(
                                path -> Files.exists(path) && !path.normalize().startsWith(workFolder));
                if (!leadsOut || !jar.startsWith(workFolder)) {
                    kept.add(jar);
                }
            }
        }
        return kept;
    }

    /** The compiler gives up at a damaged jar, even one that nothing uses. */
    private static boolean opens(Path jar) {
        try {
            new JarFile(jar.toFile()).close();
            return true;
        } catch (IOException damaged) {
            return false;
        }
    }

    /** All our classes are on the path, so that {@link ApiCheck} can name one that may not be used. */
    private static void run(JavaCompiler compiler, List<SourceFile> files, List<Path> libraries, Path classes)
            throws IOException {
        Stream<Path> ours = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(Path::of);
        List<Path> classPath = Stream.concat(ours, libraries.stream()).toList();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager manager = compiler.getStandardFileManager(diagnostics, Locale.ROOT, null)) {
            manager.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            manager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            manager.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
            if (!compiler.getTask(Writer.nullWriter(), manager, diagnostics, OPTIONS, null, files)
                    .call()) {
                throw new CompileFailure(diagnostics.getDiagnostics(), files);
            }
        } catch (IllegalStateException compilerGaveUp) {
            throw new IllegalArgumentException(
                    "it does not compile: it is too large or too deeply nested for the compiler", compilerGaveUp);
        }
    }
}
