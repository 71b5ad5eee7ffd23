package minirenju.guest.entry;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a file's name says about it. Paths have {@code /} between their parts. */
public final class FileKinds {
    /** Only the first can be unpacked. The others are listed so that a reason can name them. */
    private static final List<String> ARCHIVES = List.of(".zip", ".7z", ".rar", ".tar", ".gz", ".tgz");

    private static final List<String> JAVA = List.of(".java", ".jar", ".class");
    private static final List<String> OTHER_SOURCE =
            List.of(".py", ".c", ".h", ".cc", ".cpp", ".hpp", ".cs", ".go", ".js", ".rs");

    private static final Pattern DOCUMENT = Pattern.compile(
            "(?is).*\\.(html?|txt|md|rtf|pdf|docx?|odt|pptx?|csv|tsv|xlsx?|ods|json|xml|log|png|jpe?g|gif|sgf|db|ini)"
                    + "|readme|licen[cs]e");

    private FileKinds() {}

    /** What an operating system or an editor leaves beside people's files, or anything inside such a folder. */
    public static boolean isClutter(String path) {
        return Stream.of(path.split("/"))
                .anyMatch(name -> (name.startsWith(".") && !name.equals("..")) || name.equals("__MACOSX"));
    }

    public static boolean isArchive(String path) {
        return endsWith(path, ARCHIVES);
    }

    public static boolean isOtherSourceThanJava(String path) {
        return endsWith(path, OTHER_SOURCE);
    }

    static boolean isZip(String path) {
        return endsWith(path, List.of(".zip"));
    }

    static boolean isCode(String path) {
        return endsWith(path, JAVA) || isOtherSourceThanJava(path);
    }

    /** A web page, a report or a class list: certainly no program. */
    static boolean isDocument(String path) {
        return DOCUMENT.matcher(path).matches();
    }

    private static boolean endsWith(String path, List<String> extensions) {
        return extensions.stream().anyMatch(path.toLowerCase(Locale.ROOT)::endsWith);
    }
}
