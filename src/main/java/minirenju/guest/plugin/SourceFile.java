package minirenju.guest.plugin;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.SimpleJavaFileObject;
import minirenju.record.RecordException;
import minirenju.text.Decoder;
import org.apache.commons.io.IOUtils;

/**
 * A file of Java as an editor saved it. It may have any name, since handed-in work is often renamed after its author.
 * What it declares and uses is read from its words, so that it is known even if the file does not compile.
 */
final class SourceFile extends SimpleJavaFileObject {
    private static final Pattern COMMENT_OR_LITERAL =
            Pattern.compile("(?s)//[^\n]*+|/\\*.*?\\*/|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)'");

    private static final String NAME = "(\\p{javaJavaIdentifierPart}++)";
    private static final Pattern WORD = Pattern.compile(NAME);
    private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+([\\w.]+)");
    private static final Pattern DECLARATION = Pattern.compile("\\b(?:class|record|enum|interface)\\s+" + NAME);
    private static final Pattern SUPERTYPES = Pattern.compile("\\b(?:extends|implements)\\b([^{;(]*+)");
    private static final Pattern TEST_IMPORT = Pattern.compile("import\\s+(static\\s+)?org\\.(junit|testng)\\.");
    private static final Pattern TEST_METHOD = Pattern.compile("@\\w*Test");

    final Path path;
    final String text;
    final Set<String> declared;
    final Set<String> supertypes;
    final Set<String> words;
    private final String code;

    SourceFile(Path path) {
        super(path.toUri(), Kind.SOURCE);
        this.path = path;
        try (Reader reader = Decoder.open(Files.newInputStream(path))) {
            text = IOUtils.toString(reader).replace(Decoder.BYTE_ORDER_MARK, ' ');
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    path.getFileName() + " cannot be read: "
                            + RecordException.from(e).getMessage(),
                    e);
        }
        code = COMMENT_OR_LITERAL.matcher(text).replaceAll(" ");
        declared = found(DECLARATION, code);
        supertypes = found(WORD, String.join(" ", found(SUPERTYPES, code)));
        words = found(WORD, code);
    }

    /** A player with a stray import is no test. If it were set aside, an example beside it would get its grade. */
    boolean isTest() {
        return TEST_IMPORT.matcher(code).find()
                && (!supertypes.contains("Player") || TEST_METHOD.matcher(code).find());
    }

    /** Whether it is one of miniRenju's own files, as in a copy of the whole project. */
    boolean isOurs() {
        return found(PACKAGE, code).stream()
                .filter(name -> name.startsWith(PluginLoader.OUR_PACKAGES))
                .flatMap(name -> declared.stream().map(type -> PluginLoader.fileOf(name + "." + type)))
                .anyMatch(file -> SourceFile.class.getResource("/" + file) != null);
    }

    /** The files that declare one of these types, each with as much of its path as tells them apart. */
    static String declaring(List<String> types, List<SourceFile> files) {
        List<Path> found = files.stream()
                .filter(file -> types.stream().anyMatch(file.declared::contains))
                .map(file -> file.path)
                .toList();
        int most = found.stream().mapToInt(Path::getNameCount).max().orElse(0);
        List<Path> shown = List.of();
        for (int parts = 1; parts <= most && Set.copyOf(shown).size() < found.size(); parts++) {
            int kept = parts;
            shown = found.stream()
                    .map(file -> file.subpath(Math.max(0, file.getNameCount() - kept), file.getNameCount()))
                    .toList();
        }
        return shown.stream().map(Path::toString).collect(Collectors.joining(" and "));
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return wanted == kind && !simpleName.endsWith("-info");
    }

    private static Set<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).collect(Collectors.toSet());
    }
}
