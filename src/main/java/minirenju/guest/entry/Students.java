package minirenju.guest.entry;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import minirenju.text.Decoder;
import org.apache.commons.io.input.BoundedReader;

/** Works out whose the items of an export are, and what to call each student. */
final class Students {
    /** The first line of Blackboard's receipt, such as {@code Name: Ada Lovelace (alovelace)}. */
    private static final Pattern RECEIPT = Pattern.compile("[^:]+:\\s*(.+) \\((\\S+)\\)\\s*");

    private static final int MAX_RECEIPT_LINE = 500;
    private static final int MAX_STUDENTS = 2000;

    private record Upload(ExportName label, Item item) {}

    /** @param longName is used if another row would have the same name */
    private record Student(Submission submission, String longName) {}

    private Students() {}

    static List<Submission> of(List<Item> items, Collection<String> takenNames, Consumer<String> skipped) {
        List<Student> students = new ArrayList<>();
        Map<String, List<Upload>> uploads = new LinkedHashMap<>();
        for (Item item : items) {
            Optional<ExportName> label = ExportName.parse(item.name());
            if (label.isPresent()) {
                uploads.computeIfAbsent(label.get().owner(), owner -> new ArrayList<>())
                        .add(new Upload(label.get(), item));
            } else if (!item.isFolder() && FileKinds.isDocument(item.name())) {
                skipped.accept(item.name());
            } else {
                String place = item.isFolder() ? "" : item.name();
                students.add(new Student(new Submission(item.stem(), "", () -> item.filesAs(place)), item.name()));
            }
        }
        if (students.size() + uploads.size() > MAX_STUDENTS) {
            throw new IllegalArgumentException("it has more than " + MAX_STUDENTS + " entries");
        }
        String task =
                blackboardTask(uploads.values().stream().map(own -> own.get(0).label()));
        uploads.values().forEach(own -> students.add(student(latestAttempt(own), task)));
        return withDistinctNames(students, takenNames);
    }

    private static List<Upload> latestAttempt(List<Upload> uploads) {
        String latest = Collections.max(
                uploads.stream().map(upload -> upload.label().attempt()).toList());
        return uploads.stream()
                .filter(upload -> upload.label().attempt().equals(latest))
                .toList();
    }

    private static Student student(List<Upload> uploads, String task) {
        ExportName label = uploads.get(0).label();
        String name = label.student();
        String id = label.id();
        if (label.source() == ExportName.Source.BLACKBOARD) {
            Optional<Matcher> receipt = uploads.stream()
                    .filter(upload -> upload.label().isReceipt())
                    .map(upload -> RECEIPT.matcher(firstLine(upload.item())))
                    .filter(line -> line.matches() && label.student().endsWith("_" + line.group(2)))
                    .findFirst();
            id = receipt.map(line -> line.group(2)).orElse(name.substring(task.length()));
            name = receipt.map(line -> line.group(1)).orElse(id);
        }
        return new Student(
                new Submission(name, id, () -> files(uploads)), id.isEmpty() ? name : name + " (" + id + ")");
    }

    private static List<HandedFile> files(List<Upload> uploads) throws IOException {
        List<String> firstNames = uploads.stream()
                .map(upload -> upload.label().fileAsFirstUploaded())
                .toList();
        List<HandedFile> files = new ArrayList<>();
        for (Upload upload : uploads) {
            ExportName label = upload.label();
            boolean clash = Collections.frequency(firstNames, label.fileAsFirstUploaded()) > 1;
            String name = clash ? label.file() : label.fileAsFirstUploaded();
            if (upload.item().isFolder() || !name.isEmpty()) {
                files.addAll(upload.item().filesAs(name));
            }
            // The number in book-1.txt may be the student's own, so data gets both names. Code would be built twice.
            if (!name.equals(label.file()) && !FileKinds.isCode(name)) {
                files.addAll(upload.item().filesAs(label.file()));
            }
        }
        return files;
    }

    /** Both a task and a user name may hold underscores, so the task is what all the students' names start with. */
    private static String blackboardTask(Stream<ExportName> labels) {
        return labels.filter(label -> label.source() == ExportName.Source.BLACKBOARD)
                .map(label -> upToLastUnderscore(label.student()))
                .reduce((one, other) -> {
                    String shared = one;
                    while (!other.startsWith(shared)) {
                        shared = upToLastUnderscore(shared.substring(0, shared.length() - 1));
                    }
                    return shared;
                })
                .orElse("");
    }

    private static String upToLastUnderscore(String text) {
        return text.substring(0, text.lastIndexOf('_') + 1);
    }

    private static String firstLine(Item receipt) {
        try (BufferedReader lines = new BufferedReader(new BoundedReader(
                Decoder.open(receipt.contents().get().get(0).content().get()), MAX_RECEIPT_LINE))) {
            return String.valueOf(lines.readLine());
        } catch (IOException | RuntimeException unreadable) {
            return "";
        }
    }

    private static List<Submission> withDistinctNames(List<Student> students, Collection<String> takenNames) {
        List<String> wanted = Stream.concat(
                        takenNames.stream(),
                        students.stream().map(student -> student.submission().name()))
                .toList();
        Set<String> used = new HashSet<>(takenNames);
        List<Submission> submissions = new ArrayList<>();
        for (Student student : students) {
            Submission own = student.submission();
            String name = Collections.frequency(wanted, own.name()) > 1 ? student.longName() : own.name();
            Submission distinct = own.named(name);
            for (int copy = 2; !used.add(distinct.name()); copy++) {
                distinct = own.named(name + " (" + copy + ")");
            }
            submissions.add(distinct);
        }
        return submissions;
    }
}
