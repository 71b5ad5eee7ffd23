package minirenju.guest.gomocup;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.player.AbandonableThread;
import minirenju.player.Deadline;
import minirenju.player.Player;
import minirenju.player.PlayerFailure;
import minirenju.player.QuietTurn;
import minirenju.player.Roster;
import minirenju.player.Seeds;
import minirenju.player.Turn;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import minirenju.search.Budget;
import minirenju.search.Limits;
import org.jspecify.annotations.Nullable;

/** Finds a move by a deadline. If the search is held up, its best move so far is used, or else a heuristic's. */
final class TimedSearch implements AutoCloseable {
    /** A move, and what the search found, or why it did not supply the move. */
    record Choice(Point move, Optional<String> remark) {}

    private static final Duration WARM_UP = Duration.ofMillis(150);
    private static final long WARM_UP_TABLE_BYTES = 1L << 20;
    private static final List<Point> WARM_UP_OPENING =
            List.of(new Point(2, 2), new Point(3, 4), new Point(5, 3), new Point(5, 5));

    /** Kept back for the reply to reach the manager. */
    private static final Duration MARGIN = Duration.ofMillis(10);

    /** The margin also grows by one part in this many of the time. */
    private static final int MARGIN_PARTS = 25;

    /** For the search to notice that its time is up. Little is needed, because a late search loses only one depth. */
    private static final Duration TIME_TO_STOP = Duration.ofMillis(3);

    private final Searcher.Factory factory;
    private final Player fallback = Roster.builtIn().create("tactical");
    private final AbandonableThread thread = new AbandonableThread("the search");
    private final Random random = Seeds.generator(0);
    private final GarbageLimit garbageLimit = new GarbageLimit();

    /** It has no seed, since an opponent could prepare for an opening that is always the same. */
    private final Random openingLuck = new Random();

    // Only the search's thread touches these three.
    private @Nullable Searcher searcher;
    private @Nullable Rules searcherRules;
    private long searcherBytes;

    TimedSearch(Searcher.Factory factory) {
        this.factory = factory;
    }

    /** Loads and compiles the search, which would otherwise happen on the first move's clock. */
    void warmUp(Duration patience, BooleanSupplier stop) {
        Game game = Game.after(new Rules(15, 15, Protocol.RUN_LENGTH, Variant.FREESTYLE), WARM_UP_OPENING);
        Limits limits = Limits.of(Optional.of(WARM_UP), Limits.FOR_EVER);
        search(game, WARM_UP_TABLE_BYTES, limits, Deadline.in(patience), stop);
    }

    /** Returns a legal move within the time, or at once if there is none. */
    Choice choose(Game game, long tableBytes, Limits limits, BooleanSupplier stop) {
        Duration wait = lessMargin(limits.time());
        return search(game, tableBytes, within(wait.minus(TIME_TO_STOP), limits), Deadline.in(wait), stop);
    }

    /** Makes one of swap2's decisions within the time. If that is late or fails, it is made with no search at all. */
    <T> T decide(Function<Turn, T> decision, Duration time, BooleanSupplier stop) {
        Duration wait = lessMargin(time);
        Turn noTime = new QuietTurn(openingLuck, Optional.of(Duration.ZERO), () -> true);
        if (wait.isNegative()) {
            return decision.apply(noTime);
        }
        Deadline deadline = Deadline.in(wait);
        // Unlike a search for a move, it has no best so far to fall back on, so it is told to stop well before.
        Turn turn = new QuietTurn(openingLuck, Optional.of(wait.multipliedBy(3).dividedBy(4)), stop);
        garbageLimit.collectIfExceeded();
        try {
            return thread.call(() -> decision.apply(turn), deadline);
        } catch (PlayerFailure late) {
            return decision.apply(noTime);
        }
    }

    @Override
    public void close() {
        thread.close();
    }

    Choice search(Game game, long tableBytes, Limits limits, Deadline deadline, BooleanSupplier stop) {
        long endNanos = System.nanoTime() + limits.time().toNanos();
        SearchMessage message = new SearchMessage(() -> System.nanoTime() - endNanos > 0 || stop.getAsBoolean());
        Point quick = fallback.choose(game.view(), new QuietTurn(random, Optional.empty(), stop));
        if (limits.time().isNegative()) {
            return new Choice(quick, Optional.empty());
        }
        garbageLimit.collectIfExceeded();
        // A search that misses its deadline keeps running, so it needs a game of its own.
        Game copy = Game.copyOf(game);
        List<Point> moves = new ArrayList<>(game.legalMoves());
        Collections.shuffle(moves, random);
        try {
            Point move = thread.call(
                    () -> {
                        Searcher ready = searcherFor(copy.rules(), tableBytes);
                        Duration left = Duration.ofNanos(Math.max(1, endNanos - System.nanoTime()));
                        return ready.choose(copy.view(), moves, new Budget(within(left, limits), message));
                    },
                    deadline);
            return game.isLegal(move)
                    ? new Choice(move, message.on(game, move))
                    : quickInstead(quick, "the search chose a point that cannot be played");
        } catch (PlayerFailure failure) {
            Optional<Point> leader = message.leader();
            if (deadline.hasPassed() && leader.isPresent()) {
                return new Choice(leader.get(), message.on(game, leader.get()));
            }
            return quickInstead(quick, String.valueOf(failure.getMessage()));
        }
    }

    /** A searcher is kept from game to game, to save making its table again, but knows only one set of rules. */
    private Searcher searcherFor(Rules rules, long tableBytes) {
        if (searcher != null && !(rules.equals(searcherRules) && tableBytes == searcherBytes)) {
            searcher = null;
            if (searcherBytes > WARM_UP_TABLE_BYTES) {
                // Two large tables at once could break the memory limit.
                System.gc();
            }
        }
        if (searcher == null) {
            searcher = factory.make(rules, tableBytes);
            searcherRules = rules;
            searcherBytes = tableBytes;
        }
        return searcher;
    }

    private static Choice quickInstead(Point quick, String fault) {
        return new Choice(quick, Optional.of(fault + ", so this is a quick move"));
    }

    private static Limits within(Duration time, Limits limits) {
        return new Limits(time, limits.work(), limits.depth(), limits.threads());
    }

    private static Duration lessMargin(Duration time) {
        return time.minus(MARGIN).minus(time.dividedBy(MARGIN_PARTS));
    }
}
