package minirenju.coach;

import java.util.List;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.game.Setup;
import minirenju.rules.Rules;

/** A game at one moment, as a value that can be compared and stored. */
public record Snapshot(Rules rules, Setup setup, List<Point> moves) {
    public Snapshot {
        moves = List.copyOf(moves);
    }

    public static Snapshot of(GameView game) {
        return new Snapshot(game.rules(), game.setup(), game.moves());
    }

    /** The same stones with the other side to move, which shows what that side threatens. */
    static Game afterAPass(GameView game) {
        List<Point> black = game.stones().stream()
                .filter(stone -> game.get(stone) == Stone.BLACK)
                .toList();
        List<Point> white = game.stones().stream()
                .filter(stone -> game.get(stone) == Stone.WHITE)
                .toList();
        return new Game(game.rules(), new Setup(black, white, game.toMove().opponent()));
    }

    /** A new game in this position. */
    public Game game() {
        Game game = new Game(rules, setup);
        moves.forEach(game::play);
        return game;
    }

    public Stone toMove() {
        return moves.size() % 2 == 0 ? setup.toMove() : setup.toMove().opponent();
    }
}
