package minirenju.cli;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import minirenju.console.Console;
import minirenju.console.Display;
import minirenju.console.Input;
import minirenju.console.Output;
import minirenju.console.PlainDisplay;
import minirenju.console.ScriptInput;
import minirenju.console.Session;
import minirenju.console.Sides;
import minirenju.game.Game;
import minirenju.record.LoadedGame;
import org.jspecify.annotations.Nullable;

/** A conversation as the flags set it up, ready to be joined to the process's streams. */
record Play(
        Game game,
        Sides sides,
        OptionalLong seed,
        Optional<Duration> timeLimit,
        boolean echo,
        boolean strict,
        @Nullable LoadedGame loaded) {

    /** Returns the exit status. */
    int run() {
        Output output = Main.standardOutput();
        try (sides) {
            return converse(new ScriptInput(System.in, output, echo), new PlainDisplay(output), 0);
        } finally {
            output.flush();
        }
    }

    private int converse(Input input, Display display, long usualSeed) {
        Session session = new Session(game, sides, display, seed.orElse(usualSeed), timeLimit);
        if (new Console(session, input, strict).run(loaded)) {
            return Main.OK;
        }
        Main.complain("stopped by a refusal at line " + input.lineNumber());
        return Main.FAILED;
    }
}
