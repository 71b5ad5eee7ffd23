package minirenju.text.table;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Rows under named columns. A cell is a string, a number, a list of sentences, or null for nothing. */
public record Table(List<String> columns, List<List<@Nullable Object>> rows) {

    /** Each row by the names of the columns, in their order. */
    public List<Map<String, @Nullable Object>> namedCells() {
        return rows.stream().map(this::byName).toList();
    }

    private Map<String, @Nullable Object> byName(List<@Nullable Object> row) {
        Map<String, @Nullable Object> cells = new LinkedHashMap<>();
        for (int column = 0; column < columns.size(); column++) {
            cells.put(columns.get(column), row.get(column));
        }
        return cells;
    }
}
