package minirenju.search.model;

import java.util.stream.IntStream;
import minirenju.rules.Rules;

/** Divides a board into squares of three by three points, which are smaller at the far edges if need be. */
public final class Tiles {
    private static final int SIDE = 3;

    private final int[] byCell;

    public Tiles(Rules rules) {
        int columns = rules.columns();
        int across = (columns + SIDE - 1) / SIDE;
        byCell = IntStream.range(0, rules.rows() * columns)
                .map(cell -> cell / columns / SIDE * across + cell % columns / SIDE)
                .toArray();
    }

    public int count() {
        return byCell[byCell.length - 1] + 1;
    }

    public int of(int cell) {
        return byCell[cell];
    }
}
