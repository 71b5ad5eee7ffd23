package minirenju.guest.entry;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a course system says in the name that it gives to a file or a folder.
 *
 * @param student the student's name, or for Blackboard the task and the user name, which cannot be told apart yet
 * @param attempt the time of a Blackboard attempt, which sorts as text
 * @param file the name that the student gave it; empty for a folder of the student's files, or a receipt
 */
record ExportName(Source source, String student, String id, String attempt, String file) {
    enum Source {
        BLACKBOARD,
        MOODLE,
        CANVAS
    }

    private static final Pattern BLACKBOARD =
            Pattern.compile("(.+?_.+?)_attempt_(\\d{4}(?:-\\d\\d){5})(?:_(.+)|\\.txt)");

    /** Students who are in no group have no id. */
    private static final Pattern MOODLE = Pattern.compile("(.+?)(?:_(\\d+))?_assignsubmission_[a-z0-9]+(?:_(.*))?");

    private static final String CANVAS_FILE = "_(?:\\d+_(.+)|((?:text|link)\\.html))";
    private static final Pattern CANVAS = Pattern.compile("(?U)(\\w+?)(?:_LATE|_late)?_(\\d+)" + CANVAS_FILE);
    private static final Pattern CANVAS_ANONYMOUS = Pattern.compile("(?:LATE_)?(anon_(\\p{Alnum}+))" + CANVAS_FILE);

    /** Empty for a name that no course system made. */
    static Optional<ExportName> parse(String name) {
        return match(BLACKBOARD, name)
                .map(parts -> new ExportName(Source.BLACKBOARD, parts.group(1), "", parts.group(2), part(parts, 3)))
                .or(() -> match(MOODLE, name)
                        .map(parts ->
                                new ExportName(Source.MOODLE, parts.group(1), part(parts, 2), "", part(parts, 3))))
                .or(() -> match(CANVAS_ANONYMOUS, name)
                        .or(() -> match(CANVAS, name))
                        .map(parts -> new ExportName(
                                Source.CANVAS, parts.group(1), parts.group(2), "", part(parts, 3) + part(parts, 4))));
    }

    /** The same for all the files of one student, and for no other's. */
    String owner() {
        return source + "/" + student + "/" + id;
    }

    boolean isReceipt() {
        return source == Source.BLACKBOARD && file.isEmpty();
    }

    /** Canvas turns a second upload of {@code game.c} into {@code game-1.c}, and from the eighth on adds a UUID. */
    String fileAsFirstUploaded() {
        return source == Source.CANVAS && !FileKinds.isArchive(file)
                ? file.replaceFirst("(?<=.)-(\\d{1,2}|\\p{XDigit}{8}(-\\p{XDigit}+){4})(?=\\.\\w+$|$)", "")
                : file;
    }

    private static Optional<Matcher> match(Pattern pattern, String name) {
        return Optional.of(pattern.matcher(name)).filter(Matcher::matches);
    }

    private static String part(Matcher parts, int group) {
        return Objects.requireNonNullElse(parts.group(group), "");
    }
}
