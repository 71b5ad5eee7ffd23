package minirenju.search;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Tracks how much of some {@link Limits} a search has used. One thread spends a budget node by node, or it is split
 * into shares, which are budgets too. If both are done, {@link #spendNode} does not count the shares' nodes. Once
 * spent, a budget stays spent.
 */
public final class Budget {
    /** Reading the clock costs as much as a node, so it is read once in this many. */
    private static final int NODES_PER_CHECK = 32;

    private static final int NODES_PER_REPORT = 4096;

    /** What all the shares of one budget have in common. */
    private static final class Totals {
        final Monitor monitor;
        final AtomicLong nodes = new AtomicLong();
        volatile SearchReport.News news = new SearchReport.NothingYet();

        Totals(Monitor monitor) {
            this.monitor = monitor;
        }
    }

    private final long startNanos = System.nanoTime();
    private final Limits limits;
    private final long nanosPerNode;
    private final long maxNodes;
    private final long maxNanos;
    private final Totals totals;
    private final boolean tellsNews;
    private final List<Budget> shares = new ArrayList<>();
    private long nodes;
    private long nodesPosted;
    private long nextCheck;
    private boolean spent;
    private volatile boolean cancelled;

    /** The clock starts now. */
    public Budget(Limits limits, Monitor monitor) {
        this(limits, 1, new Totals(monitor), true);
    }

    private Budget(Limits limits, long nanosPerNode, Totals totals, boolean tellsNews) {
        this.limits = limits;
        this.nanosPerNode = nanosPerNode;
        this.maxNodes = limits.work().toNanos() / nanosPerNode;
        this.maxNanos = limits.time().toNanos();
        this.totals = totals;
        this.tellsNews = tellsNews;
    }

    public static Budget ofNodes(long nodes) {
        return new Budget(Limits.ofWork(Duration.ofNanos(nodes)), Monitor.NONE);
    }

    /** A budget with this part, from 0 to 1, of what is left. Only what it uses is taken from this one. */
    public Budget share(double part) {
        return newShare(part * workLeft(), part, limits.threads(), nanosPerNode, tellsNews);
    }

    /** A share with this much work, or with all that is left if that is less. */
    public Budget upTo(Duration work) {
        return newShare((double) Math.min(work.toNanos(), workLeft()), 1, limits.threads(), nanosPerNode, tellsNews);
    }

    /** A share whose {@link #tell} does nothing, for searching a position other than the one that the user sees. */
    public Budget silentShare(double part) {
        return newShare(part * workLeft(), part, limits.threads(), nanosPerNode, false);
    }

    /** All that is left, for a search whose nodes take this long on a typical machine. */
    public Budget atNodeCost(long nanos) {
        return newShare((double) workLeft(), 1, limits.threads(), nanos, tellsNews);
    }

    /** A share for one of the {@link Workers}. */
    Budget forJob(long work, double timePart) {
        return newShare((double) work, timePart, 1, nanosPerNode, false);
    }

    /** Marks the budget as spent from its next check of the limits. Any thread may call this. */
    void cancel() {
        cancelled = true;
    }

    /** Counts a node, and says whether the search must stop. */
    public boolean spendNode() {
        if (++nodes >= nextCheck) {
            checkLimits();
        }
        return spent;
    }

    public boolean isSpent() {
        return spent || (nodes == 0 && (used() >= 1 || wasStopped()));
    }

    /** Whether the monitor has asked for an early end. */
    public boolean wasStopped() {
        return totals.monitor.stopRequested();
    }

    public Limits limits() {
        return limits;
    }

    /** The part that has been used, from 0 to about 1. */
    public double used() {
        double ofWork = (workDone() + 1.0) / (limits.work().toNanos() + 1.0);
        return limits.isTimed() ? Math.max(ofWork, (elapsedNanos() + 1.0) / (maxNanos + 1.0)) : ofWork;
    }

    /** The nodes spent from this budget itself. */
    public long nodes() {
        return nodes;
    }

    /** The nodes spent from this budget and from all its shares. */
    public synchronized long allNodes() {
        long all = nodes;
        for (Budget share : shares) {
            all += share.allNodes();
        }
        return all;
    }

    /** Sets what the monitor is told from now on. */
    public void tell(SearchReport.News news) {
        if (tellsNews) {
            totals.news = news;
            report();
        }
    }

    long workLeft() {
        return Math.max(0, limits.work().toNanos() - workDone());
    }

    private void checkLimits() {
        nextCheck = Math.min(nodes + NODES_PER_CHECK, maxNodes);
        spent |= nodes >= maxNodes || elapsedNanos() >= maxNanos || cancelled || wasStopped();
        long fresh = nodes - nodesPosted;
        // Report by the total of all shares, since many end before they spend NODES_PER_REPORT nodes themselves.
        if (postNodes() % NODES_PER_REPORT < fresh) {
            report();
        }
    }

    private void report() {
        totals.monitor.report(new SearchReport(postNodes(), totals.news));
    }

    /** Adds the new nodes to the shared count, and returns that count. */
    private long postNodes() {
        long total = totals.nodes.addAndGet(nodes - nodesPosted);
        nodesPosted = nodes;
        return total;
    }

    private synchronized Budget newShare(double work, double timePart, int threads, long nodeCost, boolean withNews) {
        Duration time = limits.isTimed()
                ? Duration.ofNanos((long) (timePart * Math.max(0, maxNanos - elapsedNanos())))
                : Limits.FOR_EVER;
        Budget share = new Budget(
                new Limits(time, Duration.ofNanos((long) work), limits.depth(), threads), nodeCost, totals, withNews);
        shares.add(share);
        return share;
    }

    private synchronized long workDone() {
        long work = nodes * nanosPerNode;
        for (Budget share : shares) {
            work += share.workDone();
        }
        return work;
    }

    private long elapsedNanos() {
        return System.nanoTime() - startNanos;
    }
}
