package minirenju.text.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableFormatTest {
    private static final Table TABLE = new Table(
            List.of("name", "elo", "problems"),
            List.of(List.of("=cmd", -5, List.of("One.", "Two.")), Arrays.asList("a;=2,\"J\"\u001b", null, List.of())));

    @Test
    void noCellBecomesAFormulaOrSplits() {
        String csv = "name,elo,problems\n'=cmd,-5,One. Two.\n\"a;=2,\"\"J\"\"\\u001b\",,\n";
        assertThat(TableFormat.CSV.write(TABLE)).isEqualTo(csv);
        assertThat(TableFormat.EXCEL.write(TABLE)).isEqualTo("\uFEFF" + csv.replace("\n", "\r\n"));
        assertThat(TableFormat.CSV.write(new Table(List.of("a;=2"), List.of()))).isEqualTo("\"a;=2\"\n");
    }

    @Test
    void jsonKeepsEachCellsType() {
        assertThat(TableFormat.JSON.write(TABLE).replaceAll("\\s", ""))
                .startsWith("[{\"name\":\"=cmd\",\"elo\":-5,\"problems\":[\"One.\",\"Two.\"]},")
                .endsWith("\"elo\":null,\"problems\":[]}]");
    }

    @Test
    void wordsAreFlushLeftAndNumbersFlushRight() {
        assertThat(TableFormat.TEXT.write(TABLE).lines())
                .containsExactly(
                        "name            elo  problems", "=cmd             -5  One. Two.", "a;=2,\"J\"\\u001b");
    }
}
