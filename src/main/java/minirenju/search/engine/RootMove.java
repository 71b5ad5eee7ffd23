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

    /** Whether the move was found to lose. Unlike the score, this is set even for a move that was not the best. */
    boolean loses;

    /** The nodes spent on this move, over all depths so far. */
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
