package minirenju.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import minirenju.board.Stone;
import org.jspecify.annotations.Nullable;

/** The running score of a game and its rematches. It starts again when the opponent changes. */
public final class Series {
    /** The first is the person who plays the computer, or of two people the one who began with Black. */
    public enum Winner {
        FIRST,
        SECOND,
        NOBODY
    }

    private final List<Winner> games = new ArrayList<>();
    private String opponent = Players.HUMAN;
    private Stone firstPersonsSide = Stone.BLACK;

    // Who won the game in hand when it last ended, and the side that the computer then had.
    private @Nullable Winner lastEnding;
    private Stone computersSide = Stone.EMPTY;

    /** The second player's name. */
    public String opponent() {
        return opponent;
    }

    /** Between two people. */
    public Stone firstPersonsSide() {
        return firstPersonsSide;
    }

    /** Whether any game has ended, or been followed by a rematch. */
    public boolean hasBegun() {
        return lastEnding != null || !games.isEmpty() || firstPersonsSide != Stone.BLACK;
    }

    /** The game in hand counts too, once it has ended. */
    public int gamesWonBy(Winner winner) {
        return Collections.frequency(games, winner) + (lastEnding == winner ? 1 : 0);
    }

    /** A game that is taken back and ends again counts only once. */
    void ended(Stone winner, Players players) {
        meet(players);
        computersSide = players.onlyComputer();
        Stone first = computersSide == Stone.EMPTY ? firstPersonsSide : computersSide.opponent();
        lastEnding = winner == Stone.EMPTY ? Winner.NOBODY : winner == first ? Winner.FIRST : Winner.SECOND;
    }

    /** Counts the game in hand, and returns the players of the next one. */
    Players startRematch(Players players) {
        meet(players);
        boolean swap = lastEnding == null || computersSide == players.onlyComputer();
        if (lastEnding != null) {
            games.add(lastEnding);
        }
        lastEnding = null;
        firstPersonsSide = firstPersonsSide.opponent();
        return swap ? players.swapped() : players;
    }

    private void meet(Players players) {
        String present = players.onlyComputer() == Stone.EMPTY ? Players.HUMAN : players.of(players.onlyComputer());
        if (!present.equals(opponent)) {
            opponent = present;
            games.clear();
            lastEnding = null;
        }
    }
}
