package minirenju.player;

import java.util.List;
import minirenju.board.Point;
import minirenju.game.GameView;

/** Draws from the list of legal points, so a crowded board costs it no retries. */
final class RandomPlayer implements Player {

    @Override
    public String name() {
        return "random";
    }

    @Override
    public String description() {
        return "plays anywhere";
    }

    @Override
    public Point choose(GameView game, Turn turn) {
        List<Point> legal = game.legalMoves();
        return legal.get(turn.random().nextInt(legal.size()));
    }
}
