package minirenju.guest.gomocup;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import minirenju.analysis.Analyst;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import minirenju.search.Limits;

/** What the manager has said with {@code INFO}, and the time and memory that this leaves for a move. */
final class ManagerSettings {
    private static final long MEGABYTE = 1L << 20;
    private static final long TOURNAMENT_MEMORY = 350 * MEGABYTE;
    private static final long USUAL_TURN_MILLIS = 5000;

    /** A move may use this fraction of what is left of the game's time, so the time never runs out. */
    private static final int MOVES_TO_PLAN_FOR = 15;

    /** What the process takes with the smallest table. */
    private static final long RUNTIME_BYTES = 72 * MEGABYTE;

    private static final long THREAD_BYTES = 8 * MEGABYTE;

    /** Weeks of searching, and still far from overflowing a time. */
    private static final long MOST_NODES = 1L << 40;

    private static final long MAX_TABLE_BYTES = 128 * MEGABYTE;

    /** Clearing a table takes time from the first move, so it is no larger than a few moves can fill. */
    private static final long TABLE_BYTES_PER_MILLI = 32 * 1024;

    /** {@code INFO} gets no reply, so a complaint waits here, under its key, until a move is requested. */
    private final Map<String, String> complaints = new TreeMap<>();

    private Variant variant = Variant.FREESTYLE;
    private int runLength = Protocol.RUN_LENGTH;
    private long turnMillis = USUAL_TURN_MILLIS;
    private long matchMillis = Protocol.NO_TIME_LIMIT;
    private long millisLeft = Protocol.NO_TIME_LIMIT;
    private long maxMemory = TOURNAMENT_MEMORY;

    // For these three, 0 means that there is no limit.
    private long maxNodes;
    private long maxDepth;
    private long threads = 1;

    void set(String name, String value) {
        String key = name.toLowerCase(Locale.ROOT);
        try {
            switch (key) {
                case "rule" ->
                    variant = Protocol.variant(number(value))
                            .orElseThrow(() -> new BadCommand("use 0 (freestyle), 1 (standard) or 4 (Renju)"));
                case "run_length" -> runLength = atMost(Integer.MAX_VALUE, atLeast(2, value));
                case "timeout_turn" -> turnMillis = Math.min(atLeast(0, value), Protocol.NO_TIME_LIMIT);
                case "timeout_match" -> setMatchTime(atLeast(0, value));
                case "time_left" -> millisLeft = number(value);
                case "max_memory" -> maxMemory = number(value) == 0 ? Long.MAX_VALUE : atLeast(RUNTIME_BYTES, value);
                case "max_node" -> maxNodes = atLeast(0, value);
                case "max_depth" -> maxDepth = atLeast(0, value);
                case "thread_num" -> threads = atLeast(0, value);
                default -> {}
            }
            complaints.remove(key);
        } catch (BadCommand bad) {
            complaints.put(key, "unsupported " + key + " " + value + ": " + bad.getMessage());
        }
    }

    /** The rules on this board, unless a setting stands in the way of a move. */
    Rules rules(int rows, int columns) throws BadCommand {
        if (!complaints.isEmpty()) {
            throw new BadCommand(String.join("; ", complaints.values()));
        }
        try {
            return new Rules(rows, columns, runLength, variant);
        } catch (IllegalArgumentException e) {
            throw new BadCommand("unsupported run_length " + runLength + ": " + e.getMessage());
        }
    }

    /** What is left for a move once this much of its time has gone. */
    Limits limits(Rules rules, Duration gone) {
        Duration time = Duration.ofMillis(Math.min(turnMillis, Math.max(0, millisLeft) / MOVES_TO_PLAN_FOR));
        Duration work = maxNodes == 0 ? Limits.FOR_EVER : Analyst.workOf(Math.min(maxNodes, MOST_NODES), rules);
        long mostThreads = Math.min(
                Runtime.getRuntime().availableProcessors(), 1 + (maxMemory - RUNTIME_BYTES) / 2 / THREAD_BYTES);
        return new Limits(time.minus(gone), work, atMost(Integer.MAX_VALUE, maxDepth), atMost(mostThreads, threads));
    }

    /** Half of the spare memory at most, which leaves the other half for garbage. */
    long tableBytes() {
        long spare = Math.min(maxMemory - RUNTIME_BYTES, Runtime.getRuntime().maxMemory());
        long useful = TABLE_BYTES_PER_MILLI * Math.min(turnMillis, matchMillis / MOVES_TO_PLAN_FOR);
        return Math.max(MEGABYTE, Math.min(Math.min(spare / 2, useful), MAX_TABLE_BYTES));
    }

    void startGame() {
        millisLeft = matchMillis;
    }

    /** Keeps the game's clock, for a manager that does not send {@code time_left}. */
    void spend(Duration time) {
        millisLeft = Math.max(0, millisLeft) - time.toMillis();
    }

    private void setMatchTime(long millis) {
        // If time_left arrived before timeout_match, it is the more exact of the two.
        boolean running = millisLeft != matchMillis;
        matchMillis = millis == 0 ? Protocol.NO_TIME_LIMIT : millis;
        millisLeft = running && millis != 0 ? Math.min(millisLeft, matchMillis) : matchMillis;
    }

    private static int atMost(long most, long wanted) {
        return (int) (wanted == 0 ? most : Math.min(most, wanted));
    }

    private static long atLeast(long least, String value) throws BadCommand {
        long number = number(value);
        if (number < least) {
            throw new BadCommand("the least is " + least);
        }
        return number;
    }

    /** A number too large for a long is read as the largest long. */
    private static long number(String value) throws BadCommand {
        try {
            BigInteger number = new BigInteger(value);
            return number.bitLength() < Long.SIZE ? number.longValue() : number.signum() * Long.MAX_VALUE;
        } catch (NumberFormatException e) {
            throw new BadCommand("it is not a whole number");
        }
    }
}
