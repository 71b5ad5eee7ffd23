package minirenju.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import minirenju.text.Text;
import minirenju.text.table.Table;
import minirenju.text.table.TableFormat;
import org.jspecify.annotations.Nullable;

/** One program's findings, in the order of {@link Checker#NAMES}: as text for its author, or as a teacher's row. */
public record Report(String name, String id, List<Finding> findings) {
    private static final String INDENT = "      ";
    private static final int WIDTH = 80;
    private static final int MAX_SCRIPT_IN_A_CELL = 12;

    /** For an entry that could not be built or unpacked. */
    public static Report notRun(String name, String id, String reason) {
        List<Finding> findings = new ArrayList<>(Collections.nCopies(Checker.NAMES.size(), Finding.skipped("")));
        findings.set(0, Finding.skipped("It was not run: " + reason + "."));
        return new Report(name, id, findings);
    }

    /** A row for each report. On a screen the problems are too long for a column, so they follow the table. */
    public static String ofClass(List<Report> reports, TableFormat format) {
        List<String> columns = new ArrayList<>(List.of("name", "passed", "checks", "problems"));
        columns.addAll(Checker.NAMES);
        columns.add("id");
        List<List<@Nullable Object>> rows = reports.stream().map(Report::row).toList();
        StringBuilder below = new StringBuilder();
        if (format == TableFormat.TEXT) {
            int column = columns.indexOf("problems");
            columns.remove(column);
            rows.forEach(row -> row.remove(column));
            reports.forEach(
                    report -> report.problems().forEach(problem -> below.append(report.name + ": " + problem + "\n")));
        }
        return format.write(new Table(columns, rows)) + (below.isEmpty() ? "" : "\n" + below);
    }

    public boolean anyFailed() {
        return findings.stream().anyMatch(Finding::failed);
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < findings.size(); i++) {
            Finding finding = findings.get(i);
            lines.add(Text.padRight(finding.mark().word, INDENT.length()) + Checker.NAMES.get(i));
            if (!finding.script().isEmpty()) {
                lines.add(INDENT + "Type:");
                finding.script().forEach(line -> lines.add(INDENT + "  " + (line.isEmpty() ? "(a blank line)" : line)));
            }
            if (!finding.reason().isEmpty()) {
                lines.addAll(Text.wrap(INDENT + finding.reason(), INDENT.length(), WIDTH));
            }
            if (finding.failed()) {
                lines.add(INDENT + (finding.said().isEmpty() ? "It said nothing." : "It said:"));
                finding.said().forEach(line -> lines.add(INDENT + "| " + shown(line)));
            }
        }
        lines.add(passed() + " of " + findings.size() + " checks passed.");
        return lines;
    }

    private List<String> problems() {
        return IntStream.range(0, findings.size())
                .filter(i -> !findings.get(i).reason().isEmpty())
                .mapToObj(i -> problem(Checker.NAMES.get(i), findings.get(i)))
                .toList();
    }

    private List<@Nullable Object> row() {
        List<@Nullable Object> row = new ArrayList<>(List.of(name, passed(), findings.size(), problems()));
        findings.forEach(finding -> row.add(finding.mark().word));
        row.add(id.isEmpty() ? null : id);
        return row;
    }

    private static String problem(String check, Finding finding) {
        List<String> script = finding.script();
        if (!finding.failed()) {
            return (finding.mark() == Finding.Mark.OK ? check + ": " : "") + finding.reason();
        }
        String after = script.size() > MAX_SCRIPT_IN_A_CELL
                ? script.size() + " commands"
                : "\"" + String.join("; ", script) + "\"";
        return check + (script.isEmpty() ? "" : ", after " + after) + ": " + finding.reason();
    }

    private int passed() {
        return (int) findings.stream()
                .filter(finding -> finding.mark() == Finding.Mark.OK)
                .count();
    }

    private static String shown(String line) {
        return Text.printable(line.length() > 2 * WIDTH ? line.substring(0, 2 * WIDTH) + "..." : line)
                .stripTrailing();
    }
}
