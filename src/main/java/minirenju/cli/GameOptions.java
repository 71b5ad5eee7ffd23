package minirenju.cli;

import java.time.Duration;
import java.util.Optional;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.text.Seconds;

/** The flags shared by everything that plays games. */
final class GameOptions {
    static final String GAMES =
            "mini (the default), tictactoe, gomoku[:SIZE], standard[:SIZE], renju[:SIZE] or ROWS,COLUMNS,K.";

    final Flag<Optional<Rules>> rules;
    final Flag<Optional<Long>> seed;
    final Flag<Optional<Duration>> timeLimit;

    GameOptions(Flags flags) {
        rules = flags.optional("--game GAME", NamedGames::parse, GAMES);
        seed = flags.optional(
                "--seed N",
                Flags::wholeNumber,
                "Seeds the players' choices. Without it the seed is 0, or fresh for a game at a terminal.");
        timeLimit = flags.optional(
                "--time SECONDS",
                Seconds::parse,
                "Thinking time for each move. Without it a player does a fixed amount of work.");
    }
}
