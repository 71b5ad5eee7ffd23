package minirenju.coach;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import minirenju.Games;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.Setup;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;

/** Asks the tutor as the commands do. */
final class Lessons {
    private Lessons() {}

    /** The loser's lessons, most useful first. */
    static List<Lesson> ofGame(Game game, int first) {
        return Tutor.ofGame(game, first, Set.of(game.winner().opponent()), work(Tutor.usualWork(game.rules())));
    }

    static Lesson ofLoss(String name, String moves) {
        return ofGame(Games.game(name, moves), 0).get(0);
    }

    static Lesson ofLastMove(String name, String moves) {
        Game game = Games.game(name, moves);
        return Tutor.ofMove(game, game.moves().size() - 1, work(Tutor.usualWork(game.rules())));
    }

    /** The same game, but with its first so many moves set up as stones. */
    static Game setUp(Game game, int count) {
        Game start = Game.copyOf(game, count);
        Game copy = new Game(
                game.rules(),
                new Setup(
                        start.stones().stream()
                                .filter(stone -> start.get(stone) == Stone.BLACK)
                                .toList(),
                        start.stones().stream()
                                .filter(stone -> start.get(stone) == Stone.WHITE)
                                .toList(),
                        start.toMove()));
        game.moves().subList(count, game.moves().size()).forEach(copy::play);
        return copy;
    }

    static Budget work(Duration work) {
        return new Budget(Limits.ofWork(work), Monitor.NONE);
    }
}
