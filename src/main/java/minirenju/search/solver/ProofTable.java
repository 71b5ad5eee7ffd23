package minirenju.search.solver;

import minirenju.rules.Rules;
import minirenju.rules.Variant;

/**
 * Remembers findings by position. It is split into {@link TableSegment segments}, so that threads seldom wait for each
 * other and only a small part is copied when it grows. An entry is a few longs:
 *
 * <pre>
 * bounds      [ wins within : 32                 | fails within : 32                ]   the attacker's moves
 * estimate    [ attack : 2 | limit : 10 | to succeed : 26 | to fail : 26 ]              of a search without a limit
 * estimate    the same, of a search with one
 * zone        of the win if there is one, or else of the failure
 * </pre>
 */
final class ProofTable {
    private static final int MOST_SEGMENTS = 16;
    private static final long LEAST_SEGMENT_BYTES = 1 << 20;

    private static final int BOUNDS = 0;
    private static final int ESTIMATES = 1;
    private static final int ZONE = 3;

    private static final int NUMBER_BITS = 26;
    private static final int NUMBER_MASK = (1 << NUMBER_BITS) - 1;
    private static final int LIMIT_BITS = 10;

    private final TableSegment[] segments;

    /** Where stones can hurt, no stored zone is ever relied on. */
    private final boolean keepsZones;

    ProofTable(Rules rules, long maxBytes) {
        keepsZones = rules.variant() == Variant.FREESTYLE;
        int entryWords = ZONE + (keepsZones ? Zone.wordsFor(rules.rows() * rules.columns()) : 0);
        segments =
                new TableSegment[(int) Long.highestOneBit(Math.min(maxBytes / LEAST_SEGMENT_BYTES, MOST_SEGMENTS) | 1)];
        for (int i = 0; i < segments.length; i++) {
            segments[i] = new TableSegment(entryWords);
        }
        setMaxBytes(maxBytes);
    }

    /** Sets the most memory that the table may grow to. */
    void setMaxBytes(long maxBytes) {
        for (TableSegment segment : segments) {
            segment.setMaxBytes(maxBytes / segmentsAtPeak());
        }
    }

    /** The memory that it needs now, counted as in {@link #setMaxBytes}: with room for a segment to be copied. */
    long bytes() {
        long most = 0;
        for (TableSegment segment : segments) {
            most = Math.max(most, segment.bytes());
        }
        return most * segmentsAtPeak();
    }

    /** Fills in what is known of this question and returns true, or returns false if nothing is. */
    boolean load(long key, Attack attack, int limit, boolean attackerToMove, Finding finding) {
        TableSegment segment = segmentOf(key);
        synchronized (segment) {
            int entry = segment.find(key);
            return entry >= 0 && read(segment.entries(), entry, attack, limit, attackerToMove, finding);
        }
    }

    void store(long key, Attack attack, int limit, boolean attackerToMove, Finding finding, long work) {
        TableSegment segment = segmentOf(key);
        synchronized (segment) {
            int entry = segment.claim(key, work);
            write(segment.entries(), entry, attack, limit, attackerToMove, finding);
        }
    }

    private boolean read(long[] words, int entry, Attack attack, int limit, boolean attackerToMove, Finding finding) {
        int winsWithin = (int) (words[entry + BOUNDS] >>> Integer.SIZE);
        int failsWithin = (int) words[entry + BOUNDS];
        long estimate = words[estimateOf(entry, limit)];
        boolean wins = winsWithin > 0 && winsWithin <= limit;
        if (wins || failsWithin >= limit) {
            finding.settle(wins == attackerToMove);
            finding.length = winsWithin;
        } else if (estimate >>> (2 * NUMBER_BITS) == question(attack, limit)) {
            finding.toSucceed = (int) (estimate >>> NUMBER_BITS) & NUMBER_MASK;
            finding.toFail = (int) estimate & NUMBER_MASK;
        } else {
            return false;
        }
        if (keepsZones && (wins || (winsWithin == 0 && failsWithin >= limit))) {
            finding.zone.readFrom(words, entry + ZONE);
        } else {
            finding.zone.coverEverything();
        }
        return true;
    }

    private void write(long[] words, int entry, Attack attack, int limit, boolean attackerToMove, Finding finding) {
        int winsWithin = (int) (words[entry + BOUNDS] >>> Integer.SIZE);
        int failsWithin = (int) words[entry + BOUNDS];
        boolean hasZone;
        if (attackerToMove ? finding.succeeds() : finding.fails()) {
            hasZone = winsWithin == 0 || finding.length < winsWithin;
            winsWithin = hasZone ? finding.length : winsWithin;
        } else if (finding.isSettled() && attack == Attack.ANY) {
            hasZone = winsWithin == 0 && limit >= failsWithin;
            failsWithin = Math.max(failsWithin, limit);
        } else {
            // The failure of a narrower attack proves nothing, so it is kept as an estimate too.
            words[estimateOf(entry, limit)] =
                    (question(attack, limit) << NUMBER_BITS | finding.toSucceed) << NUMBER_BITS | finding.toFail;
            return;
        }
        words[entry + BOUNDS] = (long) winsWithin << Integer.SIZE | failsWithin;
        if (hasZone && keepsZones) {
            finding.zone.writeTo(words, entry + ZONE);
        }
    }

    private static long question(Attack attack, int limit) {
        return (long) attack.code << LIMIT_BITS | limit;
    }

    private static int estimateOf(int entry, int limit) {
        return entry + ESTIMATES + (limit == Prover.UNLIMITED ? 0 : 1);
    }

    /** How many segments' worth of memory to allow for. A growing segment holds its old arrays and its new ones. */
    private int segmentsAtPeak() {
        return segments.length + 1 + segments.length / 8;
    }

    private TableSegment segmentOf(long key) {
        return segments[(int) key & (segments.length - 1)];
    }
}
