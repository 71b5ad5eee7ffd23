package minirenju.terminal.screen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.search.Value;
import minirenju.terminal.draw.Appearance;
import minirenju.terminal.draw.ColoredLine;
import minirenju.terminal.draw.Graph;
import minirenju.text.Text;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** The words that go with the full screen's board: the score, who is playing, the reply and the moves. */
record Panel(ScreenState state, Notation notation, Appearance appearance) {
    private static final AttributedStyle FAINT = AttributedStyle.DEFAULT.faint();

    /** It can be read on black and on white. */
    private static final int AMBER = 166;

    private static final AttributedStyle OFFER =
            AttributedStyle.DEFAULT.foreground(16).background(215);
    private static final String TITLE = "miniRenju  ";
    private static final String TO_MOVE = "  to move";
    private static final int MOVE_WIDTH = 13;

    /** This many rows are kept for the reply, so that the moves below it stay put from one turn to the next. */
    private static final int USUAL_REPLY_HEIGHT = 3;

    /** The moves fill the room that the rest leaves. */
    List<AttributedString> lines(int width, int height) {
        List<AttributedString> lines = aboveMoves(width, height);
        lines.addAll(moves(width, height - lines.size()));
        return lines.subList(0, Math.min(height, lines.size()));
    }

    /** The number of the move that is listed at this place in the panel, or 0. */
    int moveAt(int x, int y, int width, int height) {
        int top = aboveMoves(width, height).size();
        int perRow = movesPerRow(width);
        if (x < 0 || x >= perRow * MOVE_WIDTH || y < top || y >= height) {
            return 0;
        }
        int number = (firstRowOfMoves(width, height - top) + y - top) * perRow + x / MOVE_WIDTH + 1;
        return number <= state.situation.line().size() ? number : 0;
    }

    /** The reply matters most. The parts above it are shown if there is room. */
    private List<AttributedString> aboveMoves(int width, int height) {
        List<AttributedString> news = reply(width);
        if (state.liveLine != null && !state.liveLine.isEmpty()) {
            news.addAll(wrap(state.liveLine, 0, width));
        }
        List<AttributedString> players = List.of(player(Stone.BLACK, width), player(Stone.WHITE, width));
        List<AttributedString> graph = graph(width);
        // The score has the first claim on the room while it has buttons, and otherwise the last.
        int reserved = state.situation.levels().isEmpty() ? players.size() + graph.size() + 2 : 0;
        List<AttributedString> lines = new ArrayList<>();
        addIfRoom(lines, score(width), height - news.size() - reserved);
        addIfRoom(lines, players, height - news.size());
        addIfRoom(lines, graph, height - news.size());
        lines.addAll(news.subList(Math.max(0, news.size() - height), news.size()));
        lines.addAll(Collections.nCopies(1 + Math.max(0, USUAL_REPLY_HEIGHT - news.size()), AttributedString.EMPTY));
        return lines;
    }

    private static void addIfRoom(List<AttributedString> lines, List<AttributedString> part, int height) {
        if (!part.isEmpty() && lines.size() + part.size() < height) {
            lines.addAll(part);
            lines.add(AttributedString.EMPTY);
        }
    }

    /** Whether the reply can be read in this space. Wrapping would ruin a table. */
    boolean holdsReply(int width, int height) {
        int rows = state.reply.stream()
                .mapToInt(line -> wrap(line.text(), line.indent(), width).size())
                .sum();
        return rows <= height && state.tableWidth <= width;
    }

    List<AttributedString> reply(int width) {
        List<AttributedString> lines = new ArrayList<>();
        state.reply.forEach(line -> lines.addAll(wrap(line.text(), line.indent(), width)));
        return lines;
    }

    /** An offer stands out from the keys that are always there. */
    AttributedString row(List<Button> buttons) {
        AttributedStyle block = appearance.color() ? OFFER : AttributedStyle.INVERSE;
        AttributedStringBuilder line = new AttributedStringBuilder();
        for (Button button : buttons) {
            String[] words = button.caption().split(" ", 2);
            if (button.command() == null) {
                line.append(" ").append(words[0], accent()).append(" " + words[1] + " ");
            } else {
                line.append(" " + button.caption() + " ", block).append(" ");
            }
        }
        return line.toAttributedString();
    }

    private AttributedStyle accent() {
        return appearance.color() ? AttributedStyle.BOLD.foreground(AMBER) : AttributedStyle.BOLD;
    }

    private List<AttributedString> score(int width) {
        String rules = state.game.rules().toString();
        List<AttributedString> lines = new ArrayList<>(List.of(new AttributedStringBuilder()
                .append(TITLE.length() + rules.length() <= width ? TITLE : "", AttributedStyle.BOLD)
                .append(rules, FAINT)
                .toAttributedString()));
        state.situation.score().forEach(line -> lines.addAll(wrap(line, 0, width)));
        lines.addAll(state.situation.levels().isEmpty() ? List.of() : List.of(row(state.situation.levels())));
        return lines;
    }

    private AttributedString player(Stone side, int width) {
        boolean toMove = !state.game.isOver() && state.game.toMove() == side;
        AttributedStringBuilder line = new AttributedStringBuilder()
                .ansiAppend(appearance.sample(side))
                .append(" " + side + "  ", toMove ? AttributedStyle.BOLD : AttributedStyle.DEFAULT)
                .append(state.situation.names().of(side));
        String turn = line.length() + TO_MOVE.length() <= width ? TO_MOVE : " <";
        return line.append(toMove ? turn : "", FAINT).toAttributedString();
    }

    /** A review's graph, with a pointer to the position on the board. */
    private List<AttributedString> graph(int width) {
        if (state.review == null) {
            return List.of();
        }
        List<Value> standings = state.review.standings();
        String bars = Graph.bars(standings, appearance, width);
        AttributedStyle wood = appearance.color() ? AttributedStyle.DEFAULT.foreground(ColoredLine.WOOD) : FAINT;
        int x = Walkthrough.standing(state.review, state.game) * (bars.length() - 1) / (standings.size() - 1);
        return List.of(
                new AttributedString(Graph.TITLE, FAINT),
                new AttributedStringBuilder()
                        .append(bars.substring(0, x), wood)
                        .append(bars.substring(x, x + 1), accent())
                        .append(bars.substring(x + 1), wood)
                        .toAttributedString(),
                new AttributedString(" ".repeat(x) + "^", accent()));
    }

    /**
     * The moves around the one on the board, numbered as {@code history} numbers them. A stone stands between a number
     * and its point, which may be numbers too.
     */
    private List<AttributedString> moves(int width, int rows) {
        List<Point> moves = state.situation.line();
        int current = state.shown().game().moves().size() - 1;
        int perRow = movesPerRow(width);
        int firstRow = firstRowOfMoves(width, rows);
        List<AttributedString> lines = new ArrayList<>();
        for (int first = perRow * firstRow; first < moves.size() && lines.size() < rows; first += perRow) {
            AttributedStringBuilder line = new AttributedStringBuilder();
            for (int i = first; i < Math.min(first + perRow, moves.size()); i++) {
                AttributedStyle style = i == current ? accent() : i > current ? FAINT : AttributedStyle.DEFAULT;
                line.append("%3d ".formatted(i + 1), i == current ? style : FAINT)
                        .ansiAppend(appearance.sample(state.game.moverOf(i)))
                        .append(" %-5s".formatted(notation.name(moves.get(i), state.game.rows())), style);
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    private static int movesPerRow(int width) {
        return width >= 2 * MOVE_WIDTH ? 2 : 1;
    }

    /** The list scrolls so that the move on the board is in the middle of it. */
    private int firstRowOfMoves(int width, int rows) {
        int perRow = movesPerRow(width);
        int current = state.shown().game().moves().size() - 1;
        int lastRow = (state.situation.line().size() - 1) / perRow;
        return Math.max(0, Math.min(current / perRow - rows / 2, lastRow + 1 - rows));
    }

    /** {@link Text#wrap} counts characters, so a line with some that take two columns is split once more. */
    static List<AttributedString> wrap(String text, int indent, int width) {
        return Text.wrap(text, Math.min(indent, width / 4), width).stream()
                .flatMap(line -> new AttributedString(line).columnSplitLength(width).stream())
                .toList();
    }
}
