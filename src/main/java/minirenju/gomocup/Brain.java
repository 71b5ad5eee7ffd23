package minirenju.gomocup;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.LongFunction;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.player.Deadline;
import minirenju.player.Player;
import minirenju.player.PlayerFailure;
import minirenju.player.QuietTurn;
import minirenju.player.Roster;
import minirenju.player.Seeds;
import minirenju.player.Turn;
import minirenju.player.Worker;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import org.jspecify.annotations.Nullable;

/** Finds a move in time. If a cold or busy machine holds up the search, a quick player's move stands in. */
final class Brain implements AutoCloseable {
    /** A move, and why the search did not supply it, if that was a fault. */
    record Choice(Point move, Optional<String> fault) {}

    private static final Duration WARM_UP = Duration.ofMillis(150);
    private static final long WARM_UP_TABLE_BYTES = 1L << 20;
    private static final List<Point> WARM_UP_OPENING =
            List.of(new Point(2, 2), new Point(3, 4), new Point(5, 3), new Point(5, 5));

    /** Kept back for the reply to reach the manager, and again for the search to notice that its time is up. */
    private static final Duration MARGIN = Duration.ofMillis(10);

    /** The margin also grows by one part in this many of the time. */
    private static final int MARGIN_PARTS = 25;

    private final LongFunction<Player> factory;
    private final Player standIn = Roster.builtIn().create("tactical");
    private final Worker worker = new Worker("the search", Brain.class.getClassLoader());
    private final Random random = Seeds.generator(0);
    private final Sweeper sweeper = new Sweeper();

    // Only the worker's thread touches these three.
    private @Nullable Player player;
    private @Nullable Rules playerRules;
    private long playerBytes;

    Brain(LongFunction<Player> factory) {
        this.factory = factory;
    }

    /** Loads and compiles the search, which would otherwise happen on the first move's clock. */
    void warmUp(Duration patience, BooleanSupplier stop) {
        Game game = Game.after(new Rules(15, 15, Protocol.RUN_LENGTH, Variant.FREESTYLE), WARM_UP_OPENING);
        search(game, WARM_UP_TABLE_BYTES, WARM_UP, Deadline.in(patience), stop);
    }

    /** Returns a legal move within the time, or at once if there is none. */
    Choice choose(Game game, long tableBytes, Duration time, BooleanSupplier stop) {
        Duration wait = lessMargin(time);
        return search(game, tableBytes, lessMargin(wait), Deadline.in(wait), stop);
    }

    @Override
    public void close() {
        worker.close();
    }

    private Choice search(Game game, long tableBytes, Duration time, Deadline deadline, BooleanSupplier stop) {
        long endNanos = System.nanoTime() + time.toNanos();
        Point quick = standIn.choose(game.view(), new QuietTurn(random, Optional.empty(), stop));
        if (time.isNegative()) {
            return new Choice(quick, Optional.empty());
        }
        sweeper.sweepIfLittered();
        // A search that is late goes on reading its game.
        Game copy = Game.after(game.rules(), game.moves());
        try {
            Point move = worker.call(
                    () -> playerFor(copy.rules(), tableBytes).choose(copy.view(), until(endNanos, stop)), deadline);
            return game.isLegal(move)
                    ? new Choice(move, Optional.empty())
                    : new Choice(quick, Optional.of("the search chose a point that cannot be played"));
        } catch (PlayerFailure failure) {
            return new Choice(quick, Optional.ofNullable(failure.getMessage()));
        }
    }

    private Turn until(long endNanos, BooleanSupplier stop) {
        Duration left = Duration.ofNanos(Math.max(1, endNanos - System.nanoTime()));
        return new QuietTurn(random, Optional.of(left), () -> System.nanoTime() - endNanos > 0 || stop.getAsBoolean());
    }

    /** A player is kept from game to game, to save making its table again, but knows only one set of rules. */
    private Player playerFor(Rules rules, long tableBytes) {
        if (player != null && !(rules.equals(playerRules) && tableBytes == playerBytes)) {
            player.close();
            player = null;
            if (playerBytes > WARM_UP_TABLE_BYTES) {
                // Two large tables at once could break the memory limit.
                System.gc();
            }
        }
        if (player == null) {
            player = factory.apply(tableBytes);
            playerRules = rules;
            playerBytes = tableBytes;
        }
        return player;
    }

    private static Duration lessMargin(Duration time) {
        return time.minus(MARGIN).minus(time.dividedBy(MARGIN_PARTS));
    }
}
