package minirenju.terminal.draw;

import java.util.List;
import minirenju.board.Stone;
import minirenju.search.Value;
import minirenju.search.Verdict;

/** One line that shows who stood better through a game: a bar for each position, the higher the better for Black. */
public final class Graph {
    private static final String BARS = "▁▂▃▄▅▆▇█";
    private static final String ASCII_BARS = "_.-~^";
    public static final String TITLE = "Black's chances: ";

    private Graph() {}

    public static String of(List<Value> standings, Appearance appearance, int window) {
        return TITLE + bars(standings, appearance, window - TITLE.length() - 1);
    }

    /** Draws at most {@code room} bars. A longer game is sampled evenly, from its first position to its last. */
    public static String bars(List<Value> standings, Appearance appearance, int room) {
        String bars = appearance.isUnicode() ? BARS : ASCII_BARS;
        int width = Math.max(2, Math.min(standings.size(), room));
        StringBuilder line = new StringBuilder();
        for (int x = 0; x < width; x++) {
            Value value = standings.get(x * (standings.size() - 1) / (width - 1));
            int height = (int) Math.round(value.shareOf(Stone.BLACK) * (bars.length() - 1));
            line.append(value.equals(Verdict.NOT_PROVEN) ? '?' : bars.charAt(height));
        }
        return line.toString();
    }
}
