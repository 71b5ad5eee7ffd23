package minirenju.game;

import java.util.List;
import java.util.Optional;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.rules.Rules;

/** Stands between a player and the referee. */
final class ReadOnlyGame implements GameView {
    private final Game game;

    ReadOnlyGame(Game game) {
        this.game = game;
    }

    @Override
    public Rules rules() {
        return game.rules();
    }

    @Override
    public Setup setup() {
        return game.setup();
    }

    @Override
    public List<Point> moves() {
        return game.moves();
    }

    @Override
    public Stone get(Point point) {
        return game.get(point);
    }

    @Override
    public boolean isLegal(Point point) {
        return game.isLegal(point);
    }

    @Override
    public GameView after(Point move) {
        return game.after(move).view();
    }

    @Override
    public Optional<Outcome> outcome() {
        return game.outcome();
    }

    @Override
    public String toString() {
        return PlainBoard.draw(game, Notation.NUMBERS);
    }
}
