package minirenju.cli.dev;

import java.util.Random;
import minirenju.cli.BadFlag;
import minirenju.cli.Flag;
import minirenju.cli.Flags;
import minirenju.cli.dev.training.SelfPlay;
import minirenju.player.Seeds;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;

/** The flags shared by the commands in which the engine plays itself. */
final class SelfPlayOptions {
    private static final int RUN_LENGTH = 5;

    private final Flag<Rules> game;
    private final Flag<Long> seed;

    SelfPlayOptions(Flags flags) {
        game = flags.value(
                "--game GAME",
                NamedGames::parse,
                NamedGames.parse("gomoku"),
                "gomoku (the default), standard or renju, with :SIZE.");
        seed = flags.value("--seed N", Flags::wholeNumber, 0L, "Seeds the scattered first stones; 0 by default.");
    }

    Rules rules() {
        Rules rules = game.get();
        if (rules.runLength() != RUN_LENGTH || Math.min(rules.rows(), rules.columns()) < SelfPlay.MIN_SIDE) {
            throw new BadFlag("--game", rules, "it takes five in a row, on sides of " + SelfPlay.MIN_SIDE + " or more");
        }
        return rules;
    }

    Random random() {
        return random(0);
    }

    /** A generator that differs with the number of games played so far. */
    Random random(long gamesSoFar) {
        return Seeds.generator(seed.get() ^ gamesSoFar << Integer.SIZE);
    }
}
