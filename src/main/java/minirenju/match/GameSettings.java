package minirenju.match;

import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.player.PlayerFailure;
import minirenju.player.QuietTurn;
import minirenju.player.Seat;
import minirenju.player.Seeds;
import minirenju.player.Turn;
import minirenju.rules.Rules;

/** What all the games of a contest share. */
public record GameSettings(Rules rules, Openings openings, long seed, Optional<Duration> timeLimit) {
    /** A guest is frozen once it has been idle for one part in this many of a move's time, within these bounds. */
    private static final int PAUSE_PARTS = 50;

    private static final long LEAST_PAUSE_DELAY_MILLIS = 2;
    private static final long MOST_PAUSE_DELAY_MILLIS = 20;

    /** Games 1 and 2 are pair 0, and so on. They have the same opening, from both sides. */
    static int pairOf(int number) {
        return (number - 1) / 2;
    }

    /** The side that the first of two players has: Black in the odd games. */
    static Stone sideOfFirstPlayer(int number) {
        return number % 2 == 1 ? Stone.BLACK : Stone.WHITE;
    }

    /**
     * Plays one game of a match between the two, which is left unfinished if it is stopped.
     *
     * @param number decides the opening and the colours
     * @param luck from 1 up, decides what the players draw from their generator
     * @throws PlayerFailure if a failure cannot be counted as a forfeit
     */
    PlayedGame play(Entrant first, Entrant second, int number, int luck, BooleanSupplier stop) {
        int pair = pairOf(number);
        Game game = Game.after(rules, openings.forPair(pair, generator(-pair)));
        int openingMoves = game.moves().size();
        Turn turn = new QuietTurn(generator(luck), timeLimit, stop);
        Entrant black = sideOfFirstPlayer(number) == Stone.BLACK ? first : second;
        Entrant white = sideOfFirstPlayer(number) == Stone.BLACK ? second : first;
        try (Seat blackSeat = new Seat(black.players().get());
                Seat whiteSeat = new Seat(white.players().get())) {
            while (!game.isOver() && !stop.getAsBoolean()) {
                Seat mover = game.toMove() == Stone.BLACK ? blackSeat : whiteSeat;
                mover.play(game, turn);
                mover.pauseAfter(pauseDelay());
            }
            return new PlayedGame(game, black.name(), white.name(), openingMoves, null);
        } catch (PlayerFailure failure) {
            Entrant loser = game.toMove() == Stone.BLACK ? black : white;
            if (loser.builtIn() || failure.blame() == PlayerFailure.Blame.UNKNOWN) {
                throw failure;
            }
            return new PlayedGame(game, black.name(), white.name(), openingMoves, failure);
        }
    }

    private Duration pauseDelay() {
        long part = timeLimit.map(time -> time.toMillis() / PAUSE_PARTS).orElse(Long.MAX_VALUE);
        return Duration.ofMillis(Math.max(LEAST_PAUSE_DELAY_MILLIS, Math.min(MOST_PAUSE_DELAY_MILLIS, part)));
    }

    /** Games use the streams from 1 up, and openings those from 0 down. Close seeds share no stream. */
    private Random generator(int stream) {
        return Seeds.generator(Seeds.generator(seed).nextLong() + stream);
    }
}
