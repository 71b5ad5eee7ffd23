package minirenju.match;

import minirenju.player.PlayerFailure;
import minirenju.player.Roster;

/**
 * Finds out before a tournament whether a guest can play, by games against {@code random} that count for nothing. One
 * that never moves would give its opponents points for nothing, and one that is always late would keep everyone
 * waiting. Every guest gets the same games, so the verdict depends on nobody else.
 */
public final class Trial {
    private static final int GAMES = 3;
    private static final int GAMES_WITHOUT_A_MOVE = 2;

    private Trial() {}

    /**
     * The entrant, or an absent one with the reason.
     *
     * @throws PlayerFailure if the fault may be the machine's
     */
    public static Entrant of(Entrant entrant, GameSettings settings) {
        if (entrant.builtIn() || !entrant.plays()) {
            return entrant;
        }
        Entrant random = new Entrant("random", () -> Roster.builtIn().create("random"), true);
        boolean hasMoved = false;
        for (int number = 1; ; number++) {
            PlayedGame game = settings.play(entrant, random, number, number, () -> false);
            PlayerFailure failure = game.failure();
            boolean moved = game.game().moves().size() - game.openingMoves() >= 2;
            if (failure == null || (moved && failure.blame() != PlayerFailure.Blame.LATENESS)) {
                return entrant;
            }
            hasMoved |= moved;
            if (number == (hasMoved ? GAMES : GAMES_WITHOUT_A_MOVE)) {
                entrant.release().run();
                return entrant.absent((hasMoved ? "it finished none of " + GAMES : "it made no move in " + number)
                        + " trial games: it " + failure.whatItDid());
            }
        }
    }
}
