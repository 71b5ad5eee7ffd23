package minirenju.search;

import java.time.Duration;
import java.util.Optional;

/**
 * How long a search may go on: a number of nodes, which gives the same answer on every machine, or a time. Once spent,
 * it stays spent.
 */
public final class Budget {
    /** Whoever waits for a search. It is called from the searching thread. */
    public interface Watcher {
        Watcher NONE = new Watcher() {};

        default boolean stopRequested() {
            return false;
        }

        default void report(long nodes, String finding) {}
    }

    private static final long UNLIMITED = Long.MAX_VALUE;

    /** Reading the clock costs as much as a node, so it is read once in this many. */
    private static final int NODES_PER_LOOK = 32;

    private final long startNanos = System.nanoTime();
    private final long maxNodes;
    private final long maxNanos;
    private final Watcher watcher;
    private long nodes;
    private long nextLook;
    private boolean spent;
    private String finding = "";

    private Budget(long maxNodes, long maxNanos, Watcher watcher) {
        this.maxNodes = maxNodes;
        this.maxNanos = maxNanos;
        this.watcher = watcher;
    }

    public static Budget ofNodes(long nodes, Watcher watcher) {
        return new Budget(nodes, UNLIMITED, watcher);
    }

    /** The clock starts now. */
    public static Budget ofTime(Duration time, Watcher watcher) {
        return new Budget(UNLIMITED, time.toNanos(), watcher);
    }

    /** The time if there is one, and otherwise the nodes. */
    public static Budget of(Optional<Duration> time, long nodes, Watcher watcher) {
        return time.isPresent() ? ofTime(time.get(), watcher) : ofNodes(nodes, watcher);
    }

    /** A part, from 0 to 1, of what is left. It counts its own nodes, and reports to the same watcher. */
    public Budget share(double part) {
        return isTimed()
                ? new Budget(UNLIMITED, (long) (part * (maxNanos - elapsedNanos())), watcher)
                : new Budget((long) (part * (maxNodes - nodes)), UNLIMITED, watcher);
    }

    /** Counts a node, and says whether the search must stop. */
    public boolean spendNode() {
        if (++nodes >= nextLook) {
            nextLook = Math.min(nodes + NODES_PER_LOOK, maxNodes);
            spent |= nodes >= maxNodes || elapsedNanos() >= maxNanos || watcher.stopRequested();
            watcher.report(nodes, finding);
        }
        return spent;
    }

    public boolean isSpent() {
        return spent;
    }

    public boolean isTimed() {
        return maxNanos != UNLIMITED;
    }

    /** The part that has been used, from 0 to about 1. */
    public double used() {
        return isTimed() ? (double) elapsedNanos() / maxNanos : (double) nodes / maxNodes;
    }

    public long nodes() {
        return nodes;
    }

    /** Sets what the watcher is told from now on. */
    public void found(String news) {
        finding = news;
    }

    private long elapsedNanos() {
        return System.nanoTime() - startNanos;
    }
}
