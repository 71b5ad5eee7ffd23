package minirenju;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.Rules;

/** Seeded unfinished games. */
public final class RandomGames {
    private RandomGames() {}

    /**
     * Both sides avoid winning and, if quiet, block threats to win, so that what is left has depth. It stops early
     * where every move would end the game.
     */
    public static Game withVacancies(Rules rules, int vacancies, boolean quiet, Random random) {
        Game game = new Game(rules);
        boolean moved = true;
        while (moved && rules.rows() * rules.columns() - game.moves().size() > vacancies) {
            List<Point> moves = new ArrayList<>(game.legalMoves());
            Collections.shuffle(moves, random);
            if (quiet) {
                moves.sort(Comparator.comparing(
                        move -> !game.wouldWin(move, game.toMove().opponent())));
            }
            moved = moves.stream().anyMatch(move -> playsOn(game, move));
        }
        return game;
    }

    private static boolean playsOn(Game game, Point move) {
        game.play(move);
        if (game.isOver()) {
            game.undo();
            return false;
        }
        return true;
    }
}
