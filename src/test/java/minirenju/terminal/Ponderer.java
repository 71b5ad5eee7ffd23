package minirenju.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.player.Player;
import minirenju.player.Turn;

/** A plug-in that thinks until it is stopped, so that no test has to race a real search. */
public final class Ponderer implements Player {
    /** Returns the value for {@code --plugin}. */
    static String installIn(Path home) throws IOException {
        Path plugin = home.resolve("plugin");
        try (InputStream code = Ponderer.class.getResourceAsStream("Ponderer.class")) {
            Files.copy(
                    code,
                    Files.createDirectories(plugin.resolve("minirenju/terminal"))
                            .resolve("Ponderer.class"));
        }
        Path services = Files.createDirectories(plugin.resolve("META-INF/services"));
        Files.writeString(services.resolve("minirenju.player.Player"), Ponderer.class.getName());
        return plugin.toString();
    }

    @Override
    public String name() {
        return "ponderer";
    }

    @Override
    public Point choose(GameView game, Turn turn) {
        while (!turn.stopRequested()) {
            turn.report(1_234_567, "no win in 3");
            LockSupport.parkNanos(5_000_000);
        }
        return game.legalMoves().get(0);
    }
}
