package minirenju.match;

import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.record.Credits;

/** One game of a match, played to its end or to a forfeit. Games are numbered from 1. */
public record PlayedGame(int number, Game game, Credits credits) {

    /** The side that the match's first player had: Black in the odd games. */
    static Stone sideOfFirstPlayer(int number) {
        return number % 2 == 1 ? Stone.BLACK : Stone.WHITE;
    }

    /** {@link Stone#EMPTY} for a draw. */
    Stone winner() {
        Credits.Forfeit forfeit = credits.forfeit();
        return forfeit != null
                ? forfeit.loser().opponent()
                : game.outcome().orElseThrow().winner();
    }
}
