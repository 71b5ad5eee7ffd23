package minirenju.search.engine;

import java.util.ArrayList;
import java.util.List;
import minirenju.board.Point;
import minirenju.search.Estimate;
import minirenju.search.Position;

/** A move at the root, with what the search last found out about it. */
final class RootMove {
    final int cell;
    final float surprise;
    int score;
    int[] replies = {};

    /** Known for every move that was searched, though only a best one gets a score. */
    boolean loses;

    /** Spent on it at all depths so far. */
    long nodes;

    /** Until it is searched, it has the score of the position that it is played in. */
    RootMove(int cell, float surprise, int score) {
        this.cell = cell;
        this.surprise = surprise;
        this.score = score;
    }

    ScoredLine toLine(Position root) {
        List<Point> line = new ArrayList<>(List.of(root.point(cell)));
        for (int reply : replies) {
            line.add(root.point(reply));
        }
        Estimate estimate = new Estimate(Position.stoneOf(root.toMove()), Score.winChance(score));
        return new ScoredLine(List.copyOf(line), estimate, Score.isDecisive(score));
    }
}
