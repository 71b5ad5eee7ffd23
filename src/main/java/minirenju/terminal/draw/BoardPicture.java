package minirenju.terminal.draw;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.console.Label;
import minirenju.game.GameView;
import org.jspecify.annotations.Nullable;

/**
 * Draws a board to fit a window. Points stand three characters apart, or four with labels. In a narrow window the
 * legend goes first, then the points close up, and at last the columns are shown in bands, one below another.
 */
public final class BoardPicture {
    private static final int CLOSE = 2;
    private static final int ROOMY = 3;
    private static final int LABELLED = 4;
    private static final int LEGEND_WIDTH = 20;

    private final Diagram diagram;
    private final GameView game;
    private final Map<Point, Mark> marks;
    private final Map<Point, Label> labels;
    private final Notation notation;
    private final Appearance appearance;
    private final int window;
    private final int rowNumberWidth;
    private int pitch;
    private int rowPitch = 1;

    public BoardPicture(Diagram diagram, Notation notation, Appearance appearance, int window) {
        this.diagram = diagram;
        this.game = diagram.game();
        this.marks = diagram.marks();
        this.labels = diagram.labels();
        this.notation = notation;
        this.appearance = appearance;
        this.window = window;
        this.rowNumberWidth = notation.rowWidth(game.rows());
        int unlabelled = columnsThatFit(ROOMY) >= game.columns() ? ROOMY : CLOSE;
        this.pitch = labels.isEmpty() ? unlabelled : LABELLED;
    }

    /** Spreads the points out until the squares between them look square, for a window with room to spare. */
    public BoardPicture enlarged() {
        pitch = LABELLED;
        rowPitch = 2;
        return this;
    }

    public String draw() {
        StringBuilder text = new StringBuilder();
        int band = Math.max(1, columnsThatFit(pitch));
        for (int first = 0; first < game.columns(); first += band) {
            int end = Math.min(first + band, game.columns());
            List<ColoredLine> strips = band(first, end);
            boolean roomForLegend = band >= game.columns() && width(end) + LEGEND_WIDTH <= window;
            List<String> legend = roomForLegend ? legend() : List.of();
            for (int i = 0; i < strips.size(); i++) {
                String line =
                        strips.get(i).render(appearance.color()) + (i < legend.size() ? "  " + legend.get(i) : "");
                text.append(line.stripTrailing()).append('\n');
            }
        }
        return text.toString();
    }

    /** The board in one piece, whether it fits or not, and with no legend. */
    public List<ColoredLine> whole(@Nullable Point cursor) {
        List<ColoredLine> strips = band(0, game.columns());
        if (cursor != null) {
            drawCursor(strips.get(headings() + rowPitch * cursor.row()), cursor);
        }
        return strips;
    }

    /** It stands outside a mark or a label. Where the points are too close for that, it takes only the left side. */
    private void drawCursor(ColoredLine strip, Point cursor) {
        int x = x(cursor.column());
        boolean isBare = !marks.containsKey(cursor) && !labels.containsKey(cursor) && stepOfWin(cursor) < 0;
        int reach = isBare || pitch == CLOSE ? 1 : 2;
        strip.put(x - reach, '[', ColoredLine.BLACK);
        if (isBare || pitch != CLOSE) {
            strip.put(x + reach, ']', ColoredLine.BLACK);
        }
        if (isBare) {
            strip.shade(x - 1, x + 1, ColoredLine.CURSOR);
        }
    }

    public int width() {
        return width(game.columns());
    }

    public int height() {
        return headings() + rowPitch * game.rows();
    }

    /** The point nearest to a place in the whole picture, or null in the margins and beyond. */
    @Nullable
    public Point pointAt(int x, int y) {
        Point point = new Point(Math.floorDiv(y - headings(), rowPitch), Math.floorDiv(x - x(0) + pitch / 2, pitch));
        // The line between two rows is as near to one as to the other, and a guess could lose the game.
        return game.contains(point) && (y - headings()) % rowPitch == 0 ? point : null;
    }

    private List<ColoredLine> band(int first, int end) {
        List<ColoredLine> strips = columnNumbers(first, end);
        for (int row = 0; row < game.rows(); row++) {
            strips.add(row(row, first, end));
            if (rowPitch > 1) {
                strips.add(gapBelow(row, end - first));
            }
        }
        return strips;
    }

    private ColoredLine gapBelow(int row, int columns) {
        ColoredLine strip = new ColoredLine(width(columns));
        for (int column = 0; column < columns && row < game.rows() - 1 && labels.isEmpty(); column++) {
            strip.put(x(column), appearance.glyphs().upright(), ColoredLine.GRID);
        }
        return strip;
    }

    private int headings() {
        return columnNumbers(0, game.columns()).size();
    }

    /** The row numbers have a space before them, and the last point has room for a bracket and a space after it. */
    private int columnsThatFit(int spacing) {
        return (window - rowNumberWidth - 3) / spacing;
    }

    private int width(int columns) {
        return x(columns - 1) + 3;
    }

    /** Where the points of a band's column stand. */
    private int x(int columnInBand) {
        return rowNumberWidth + pitch * (columnInBand + 1);
    }

    /** Where points are too close for two digits, the tens go on a line above. */
    private List<ColoredLine> columnNumbers(int first, int end) {
        ColoredLine tens = new ColoredLine(width(end - first));
        ColoredLine numbers = new ColoredLine(width(end - first));
        boolean stacked = pitch == CLOSE && notation.column(end - 1).length() > 1;
        for (int column = first; column < end; column++) {
            int x = x(column - first);
            numbers.putEndingAt(x, notation.column(stacked ? column % 10 : column), ColoredLine.BLACK);
            tens.putEndingAt(x, column < 10 ? "" : Integer.toString(column / 10), ColoredLine.BLACK);
        }
        return new ArrayList<>(stacked ? List.of(tens, numbers) : List.of(numbers));
    }

    private ColoredLine row(int row, int first, int end) {
        ColoredLine strip = new ColoredLine(width(end - first));
        strip.putEndingAt(rowNumberWidth, notation.row(row, game.rows()), ColoredLine.BLACK);
        if (labels.isEmpty()) {
            for (int x = x(0); x < x(end - first - 1); x++) {
                strip.put(x, appearance.glyphs().line(), ColoredLine.GRID);
            }
        }
        for (int column = first; column < end; column++) {
            Point point = new Point(row, column);
            Mark mark = marks.get(point);
            if (mark != null && !labels.containsKey(point)) {
                mark.drawAround(strip, x(column - first));
            }
            drawPoint(strip, x(column - first), point);
        }
        return strip;
    }

    private void drawPoint(ColoredLine strip, int x, Point point) {
        Stone stone = game.get(point);
        Label label = labels.get(point);
        int step = stepOfWin(point);
        int rank = diagram.suggestions().indexOf(point);
        if (stone != Stone.EMPTY && label != null) {
            drawNumberedStone(strip, x, stone, label.text(), 1);
        } else if (stone != Stone.EMPTY) {
            strip.put(x, appearance.glyphs().stone(stone), ColoredLine.of(stone));
        } else if (step >= 0) {
            Stone side = step % 2 == 0
                    ? diagram.win().orElseThrow().side()
                    : diagram.win().orElseThrow().side().opponent();
            String owner = appearance.color() || rank >= 0
                    ? ""
                    : "" + appearance.glyphs().stone(side);
            drawNumberedStone(strip, x, side, owner + (step + 1), rank >= 0 || pitch == CLOSE ? 0 : 1);
        } else if (label != null) {
            strip.putAround(x, label.text(), ColoredLine.BLACK);
            strip.shade(x - 2, x + 1, shadeOf(label));
        } else if (rank >= 0) {
            strip.putAround(x, diagram.suggestions().size() == 1 ? "*" : "" + (rank + 1), ColoredLine.BLACK);
        } else if (diagram.variations().contains(point)) {
            strip.put(x, 'v', ColoredLine.BLACK);
        } else if (!game.isOver() && !game.isLegal(point)) {
            strip.put(x, 'x', ColoredLine.FORBIDDEN);
        } else {
            strip.put(x, appearance.glyphs().crossing(game, point), ColoredLine.GRID);
        }
    }

    /** From 0, or -1 for a point that is not in the winning line. */
    private int stepOfWin(Point point) {
        return diagram.win().isPresent() ? diagram.win().get().numbered().indexOf(point) : -1;
    }

    /** The number stands on a block of the stone's colour, with this margin on each side. */
    private static void drawNumberedStone(ColoredLine strip, int x, Stone side, String number, int margin) {
        int ink = side == Stone.BLACK ? ColoredLine.WHITE : ColoredLine.BLACK;
        strip.putAround(x, " ".repeat(2 * margin + 1), ink);
        strip.putAround(x, number, ink);
        strip.shade(x - Math.max(margin, number.length() / 2), x + margin, ColoredLine.of(side));
    }

    private static int shadeOf(Label label) {
        return switch (label.kind()) {
            case WIN -> ColoredLine.WON;
            case LOSS -> ColoredLine.LOST;
            case DRAW -> ColoredLine.DRAWN;
            case ESTIMATE -> ColoredLine.HINT;
            case MOVE_NUMBER, NOT_PROVEN -> ColoredLine.WOOD;
        };
    }

    /** Without colour, a filled stone takes the text's colour, so the legend is what says which side is which. */
    private List<String> legend() {
        List<String> lines = new ArrayList<>(List.of(""));
        for (Stone side : List.of(Stone.BLACK, Stone.WHITE)) {
            boolean toMove = !game.isOver() && game.toMove() == side;
            lines.add(appearance.sample(side) + " " + side + (toMove ? " to move" : ""));
        }
        lines.add("");
        for (Mark mark : Mark.values()) {
            if (marks.containsValue(mark)) {
                ColoredLine sample = new ColoredLine(3);
                mark.drawAround(sample, 1);
                lines.add(sample.render(appearance.color()) + " " + mark.meaning());
            }
        }
        return lines;
    }
}
