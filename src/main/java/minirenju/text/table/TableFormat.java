package minirenju.text.table;

import com.google.gson.GsonBuilder;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minirenju.text.Decoder;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/** The ways to write out a table. In each of them, a student's text stays text. */
public enum TableFormat {
    TEXT,
    CSV,
    /** CSV with a byte-order mark, without which Excel does not read it as UTF-8. */
    EXCEL,
    JSON;

    /** A spreadsheet takes a cell that starts with one of these for a formula. */
    private static final String FORMULA_STARTS = "=+-@";

    /** A spreadsheet may split cells at a semicolon too, and what follows one could be a formula. */
    private static final QuoteStrategy QUOTE_SEMICOLONS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return value.contains(";");
        }
    };

    /** The whole text, with its last line end. JSON is an array with an object for each row. */
    public String write(Table table) {
        return switch (this) {
            case TEXT -> aligned(table);
            case CSV -> csv(table, LineDelimiter.LF);
            case EXCEL -> Decoder.BYTE_ORDER_MARK + csv(table, LineDelimiter.CRLF);
            case JSON -> json(table.namedCells());
        };
    }

    /** Maps, lists, strings, numbers and nulls as JSON, for results that are more than one table. */
    public static String json(Object value) {
        GsonBuilder gson = new GsonBuilder().setPrettyPrinting().serializeNulls();
        return gson.disableHtmlEscaping().create().toJson(value) + "\n";
    }

    private static String aligned(Table table) {
        List<StringBuilder> lines = Stream.generate(StringBuilder::new)
                .limit(table.rows().size() + 1)
                .toList();
        for (int column = 0; column < table.columns().size(); column++) {
            List<String> cells = paddedColumn(table, column);
            for (int line = 0; line < lines.size(); line++) {
                lines.get(line).append(cells.get(line)).append("  ");
            }
        }
        return lines.stream()
                .map(line -> line.toString().stripTrailing() + "\n")
                .collect(Collectors.joining());
    }

    /** The heading and the cells. Words are flush left. Numbers, and the dashes between them, are flush right. */
    private static List<String> paddedColumn(Table table, int column) {
        List<String> cells = new ArrayList<>(List.of(text(table.columns().get(column))));
        boolean words = false;
        for (List<@Nullable Object> row : table.rows()) {
            Object cell = row.get(column);
            cells.add(text(cell));
            words |= cell != null && !(cell instanceof Number) && !cell.equals("-");
        }
        int width = cells.stream().mapToInt(String::length).max().orElse(0);
        cells.replaceAll(words ? cell -> Text.padRight(cell, width) : cell -> Text.padLeft(cell, width));
        return cells;
    }

    private static String csv(Table table, LineDelimiter lineEnd) {
        StringWriter text = new StringWriter();
        try (CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(lineEnd)
                .quoteStrategy(QUOTE_SEMICOLONS)
                .build(text)) {
            csv.writeRecord(
                    table.columns().stream().map(TableFormat::spreadsheetCell).toList());
            for (List<@Nullable Object> row : table.rows()) {
                csv.writeRecord(row.stream().map(TableFormat::spreadsheetCell).toList());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static String spreadsheetCell(@Nullable Object cell) {
        String text = text(cell);
        boolean formula = !(cell instanceof Number)
                && !text.isBlank()
                && FORMULA_STARTS.indexOf(text.strip().charAt(0)) >= 0;
        return formula ? "'" + text : text;
    }

    private static String text(@Nullable Object cell) {
        if (cell instanceof List<?> sentences) {
            return sentences.stream().map(TableFormat::text).collect(Collectors.joining(" "));
        }
        return cell == null ? "" : Text.printable(cell.toString());
    }
}
