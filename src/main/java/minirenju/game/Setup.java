package minirenju.game;

import java.util.List;
import minirenju.board.Point;
import minirenju.board.Stone;

/** The position that a game starts from: stones that nobody played, and the side that moves first. */
public record Setup(List<Point> black, List<Point> white, Stone toMove) {
    /** The empty board, with Black to move. */
    public static final Setup NONE = new Setup(List.of(), List.of(), Stone.BLACK);

    public Setup {
        black = List.copyOf(black);
        white = List.copyOf(white);
    }

    public List<Point> stonesOf(Stone side) {
        return side == Stone.BLACK ? black : white;
    }

    public boolean isNone() {
        return black.isEmpty() && white.isEmpty() && toMove == Stone.BLACK;
    }
}
