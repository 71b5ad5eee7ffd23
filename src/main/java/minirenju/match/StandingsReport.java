package minirenju.match;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import minirenju.text.table.Table;
import minirenju.text.table.TableFormat;
import org.jspecify.annotations.Nullable;

/** A tournament's standings, as they are written out. */
public final class StandingsReport {
    private record Column(String name, Function<Standings.Line, @Nullable Object> cell) {}

    private static final List<Column> SCORES = List.of(
            new Column("rank", Standings.Line::rank),
            new Column("name", Standings.Line::name),
            new Column("points", line -> points(line.total())),
            new Column("games", line -> line.total().games()),
            new Column("wins", line -> line.total().wins()),
            new Column("losses", line -> line.total().losses()),
            new Column("draws", line -> line.total().draws()),
            new Column("forfeits", Standings.Line::forfeits),
            new Column("elo", line -> line.elo().isPresent() ? line.elo().getAsLong() : null));

    private static final Column PROBLEMS = new Column("problems", Standings.Line::problems);
    private static final Column ID = new Column("id", line -> line.entrant().id());

    private final List<Standings.Line> lines;
    private final List<Standings.Line> gauntlet;

    /** Those that have a column in the cross table. */
    private final List<Standings.Line> opponents;

    public StandingsReport(Standings standings) {
        lines = standings.lines();
        gauntlet = standings.opponents();
        opponents = gauntlet.isEmpty() ? lines : gauntlet;
    }

    /** The whole text, with its last line end. Only JSON has a place for how many of the games have been counted. */
    public String write(TableFormat format, int counted, int planned) {
        return switch (format) {
            case TEXT -> "\n" + format.write(ranking()) + "\n" + format.write(crossTable()) + "\n" + problems();
            case CSV, EXCEL -> format.write(spreadsheet());
            case JSON -> json(counted, planned);
        };
    }

    private Table ranking() {
        List<Column> columns = new ArrayList<>(SCORES);
        if (lines.stream().anyMatch(line -> !line.entrant().id().isEmpty())) {
            columns.add(ID);
        }
        return table(columns);
    }

    /** In a round robin the lines' numbers head the columns, since names would make it far too wide. */
    private Table crossTable() {
        List<Column> columns = new ArrayList<>(List.of(
                new Column("", line -> lines.indexOf(line) + 1), new Column("points against", Standings.Line::name)));
        for (Standings.Line opponent : opponents) {
            columns.add(new Column(
                    gauntlet.isEmpty() ? String.valueOf(lines.indexOf(opponent) + 1) : opponent.name(),
                    line -> line.against().containsKey(opponent.name()) ? pointsAgainst(line, opponent) : "-"));
        }
        return table(columns);
    }

    private String problems() {
        StringBuilder text = new StringBuilder();
        List<Standings.Line> all =
                Stream.concat(lines.stream(), gauntlet.stream()).toList();
        for (Standings.Line line : all) {
            if (line.forfeits() > 0) {
                text.append("Forfeits: " + line.forfeits() + " by " + line.name() + ".\n");
                line.problems().forEach(problem -> text.append("  " + problem + "\n"));
            }
        }
        if (text.isEmpty()) {
            text.append("Forfeits: none.\n");
        }
        all.stream()
                .map(Standings.Line::entrant)
                .filter(entrant -> !entrant.plays())
                .forEach(absent -> text.append(absent.name() + " did not play: " + absent.absence() + ".\n"));
        return text.toString();
    }

    private Table spreadsheet() {
        List<Column> columns = new ArrayList<>(SCORES);
        columns.add(PROBLEMS);
        opponents.forEach(
                opponent -> columns.add(new Column("vs " + opponent.name(), line -> pointsAgainst(line, opponent))));
        columns.add(ID);
        return table(columns);
    }

    private String json(int counted, int planned) {
        List<Column> columns = new ArrayList<>(SCORES);
        Collections.addAll(columns, PROBLEMS, new Column("against", this::pointsAgainstEach), ID);
        Map<String, Object> whole = new LinkedHashMap<>();
        whole.put("games", counted);
        whole.put("planned", planned);
        whole.put("standings", table(columns).namedCells());
        return TableFormat.json(whole);
    }

    private Map<String, BigDecimal> pointsAgainstEach(Standings.Line line) {
        Map<String, BigDecimal> against = new LinkedHashMap<>();
        for (Standings.Line opponent : opponents) {
            BigDecimal points = pointsAgainst(line, opponent);
            if (points != null) {
                against.put(opponent.name(), points);
            }
        }
        return against;
    }

    private Table table(List<Column> columns) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Standings.Line line : lines) {
            List<@Nullable Object> row = new ArrayList<>();
            columns.forEach(column -> row.add(column.cell().apply(line)));
            rows.add(row);
        }
        return new Table(columns.stream().map(Column::name).toList(), rows);
    }

    private static @Nullable BigDecimal pointsAgainst(Standings.Line line, Standings.Line opponent) {
        Tally tally = line.against().get(opponent.name());
        return tally == null ? null : points(tally);
    }

    /** Written as 7 or 7.5, however large. */
    private static BigDecimal points(Tally tally) {
        return new BigDecimal(tally.points());
    }
}
