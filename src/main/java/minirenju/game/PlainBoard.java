package minirenju.game;

import java.util.List;
import java.util.Map;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.text.Text;

/** Draws the board of a transcript: {@code B}, {@code W}, {@code x} where Black may not play, the last move in (). */
public final class PlainBoard {
    private static final int LABELLED_CELL = 4;

    private final GameView game;
    private final Map<Point, String> labels;
    private final Notation notation;
    private final int cellWidth;
    private final int rowNumberWidth;
    private final StringBuilder text = new StringBuilder();

    private PlainBoard(GameView game, Map<Point, String> labels, Notation notation, int cellWidth) {
        this.game = game;
        this.labels = labels;
        this.notation = notation;
        this.cellWidth = cellWidth;
        this.rowNumberWidth = notation.rowWidth(game.rows());
    }

    public static String draw(GameView game, Notation notation) {
        return new PlainBoard(
                        game,
                        Map.of(),
                        notation,
                        1 + notation.column(game.columns() - 1).length())
                .draw();
    }

    public static String draw(GameView game, Map<Point, String> labels, Notation notation) {
        return new PlainBoard(game, labels, notation, LABELLED_CELL).draw();
    }

    private String draw() {
        text.append(" ".repeat(rowNumberWidth + 2));
        for (int column = 0; column < game.columns(); column++) {
            text.append(Text.padLeft(notation.column(column), cellWidth));
        }
        String border = " ".repeat(rowNumberWidth + 1) + "+" + "-".repeat(game.columns() * cellWidth + 1) + "+\n";
        text.append('\n').append(border);
        for (int row = 0; row < game.rows(); row++) {
            drawRow(row);
        }
        return text.append(border).toString();
    }

    private void drawRow(int row) {
        text.append(Text.padLeft(notation.row(row, game.rows()), rowNumberWidth))
                .append(" |");
        int firstCell = text.length();
        for (int column = 0; column < game.columns(); column++) {
            text.append(Text.padLeft(symbol(new Point(row, column)), cellWidth));
        }
        text.append(" |\n");
        List<Point> moves = game.moves();
        Point last = moves.isEmpty() ? null : moves.get(moves.size() - 1);
        if (last != null && last.row() == row && !labels.containsKey(last)) {
            int stone = firstCell + (last.column() + 1) * cellWidth - 1;
            text.setCharAt(stone - 1, '(');
            text.setCharAt(stone + 1, ')');
        }
    }

    private String symbol(Point point) {
        Stone stone = game.get(point);
        if (stone != Stone.EMPTY) {
            return labels.getOrDefault(point, stone == Stone.BLACK ? "B" : "W");
        }
        boolean forbidden = !game.isOver() && !game.isLegal(point);
        return labels.getOrDefault(point, forbidden ? "x" : ".");
    }
}
