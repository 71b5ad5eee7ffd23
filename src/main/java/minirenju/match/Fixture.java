package minirenju.match;

import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.player.PlayerFailure;
import minirenju.player.QuietTurn;
import minirenju.player.Roster;
import minirenju.player.Seat;
import minirenju.player.Seeds;
import minirenju.player.Turn;
import minirenju.record.Credits;
import minirenju.rules.Rules;

/** Two players and the terms on which they meet. A game depends on these and its number, and on no other game. */
public record Fixture(
        Roster roster,
        String first,
        String second,
        Rules rules,
        Openings openings,
        long seed,
        Optional<Duration> timeLimit) {

    /** Plays one game, or gives nothing if it is stopped. */
    Optional<PlayedGame> play(int number, BooleanSupplier stop) {
        int pair = (number - 1) / 2;
        Game game = Game.after(rules, openings.forPair(pair, generator(-pair)));
        Turn turn = new QuietTurn(generator(number), timeLimit, stop);
        Credits credits = PlayedGame.sideOfFirstPlayer(number) == Stone.BLACK
                ? new Credits(first, second)
                : new Credits(second, first);
        try (Seat black = new Seat(roster.create(credits.black()));
                Seat white = new Seat(roster.create(credits.white()))) {
            while (!game.isOver() && !stop.getAsBoolean()) {
                (game.toMove() == Stone.BLACK ? black : white).play(game, turn);
            }
        } catch (PlayerFailure failure) {
            credits = credits.forfeitedBy(game.toMove(), String.valueOf(failure.getMessage()));
        }
        return stop.getAsBoolean() ? Optional.empty() : Optional.of(new PlayedGame(number, game, credits));
    }

    /** Games take the streams from 1 up, and openings those from 0 down. Neighbouring seeds share none. */
    private Random generator(int stream) {
        return Seeds.generator(Seeds.generator(seed).nextLong() + stream);
    }
}
