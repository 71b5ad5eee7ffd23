package minirenju.search.solver;

import java.util.Arrays;

/**
 * Remembers findings by position. It starts small and doubles up to a fixed size; after that a new entry replaces the
 * neighbour that took least work. So what it holds depends on what was stored, never on the machine.
 */
final class ProofTable {
    private static final int BUCKET = 4;
    private static final int FIRST_CAPACITY = 1 << 12;

    // The fields of an entry.
    /** The attacker wins within this many moves; 0 when no win is known. */
    private static final int WINS_WITHIN = 0;
    /** The attacker cannot win within this many. */
    private static final int FAILS_WITHIN = 1;
    /** The limit that the next two numbers were estimated for. */
    private static final int LIMIT = 2;

    private static final int TO_SUCCEED = 3;
    private static final int TO_FAIL = 4;
    /** At least 1 in a slot that is in use. */
    private static final int WORK = 5;

    private static final int FIELDS = 6;

    private final int zoneWords;
    private final int maxCapacity;
    private long[] keys = {};
    private int[] fields = {};
    private long[] zones = {};
    private int used;

    /** The bytes include the moment of the last doubling, when the old arrays are still held. */
    ProofTable(int cellCount, long maxBytes) {
        zoneWords = Zone.wordsFor(cellCount);
        long entryBytes = (1L + zoneWords) * Long.BYTES + FIELDS * Integer.BYTES;
        maxCapacity = (int) Math.max(BUCKET, Long.highestOneBit(maxBytes * 2 / 3 / entryBytes));
        resize(Math.min(FIRST_CAPACITY, maxCapacity));
    }

    /** Fills in what is known for this limit and returns true, or returns false if nothing is. */
    boolean load(long key, int limit, boolean attackerToMove, Finding finding) {
        int slot = find(key);
        if (slot < 0) {
            return false;
        }
        int entry = slot * FIELDS;
        int winsWithin = fields[entry + WINS_WITHIN];
        if (winsWithin > 0 && winsWithin <= limit) {
            finding.settle(attackerToMove);
            finding.length = winsWithin;
            finding.zone.readFrom(zones, slot * zoneWords);
        } else if (fields[entry + FAILS_WITHIN] >= limit) {
            finding.settle(!attackerToMove);
            if (fields[entry + FAILS_WITHIN] == Prover.UNLIMITED) {
                finding.zone.readFrom(zones, slot * zoneWords);
            } else {
                finding.zone.coverEverything();
            }
        } else if (fields[entry + LIMIT] == limit) {
            finding.toSucceed = fields[entry + TO_SUCCEED];
            finding.toFail = fields[entry + TO_FAIL];
        } else {
            return false;
        }
        return true;
    }

    void store(long key, int limit, boolean attackerToMove, Finding finding, long work) {
        if (2 * used > keys.length && keys.length < maxCapacity) {
            resize(2 * keys.length);
        }
        int slot = find(key);
        if (slot < 0) {
            slot = claim(key);
        }
        int entry = slot * FIELDS;
        fields[entry + WORK] = (int) Math.min(fields[entry + WORK] + work + 1, Integer.MAX_VALUE);
        if (!finding.isSettled()) {
            fields[entry + LIMIT] = limit;
            fields[entry + TO_SUCCEED] = finding.toSucceed;
            fields[entry + TO_FAIL] = finding.toFail;
        } else if (finding.succeeds() != attackerToMove) {
            fields[entry + FAILS_WITHIN] = Math.max(fields[entry + FAILS_WITHIN], limit);
            if (limit == Prover.UNLIMITED) {
                finding.zone.writeTo(zones, slot * zoneWords);
            }
        } else if (fields[entry + WINS_WITHIN] == 0 || finding.length < fields[entry + WINS_WITHIN]) {
            fields[entry + WINS_WITHIN] = finding.length;
            finding.zone.writeTo(zones, slot * zoneWords);
        }
    }

    private int bucketOf(long key) {
        return (int) (key >>> Integer.SIZE) & (keys.length - BUCKET);
    }

    private int find(long key) {
        int bucket = bucketOf(key);
        for (int slot = bucket; slot < bucket + BUCKET; slot++) {
            if (keys[slot] == key && fields[slot * FIELDS + WORK] > 0) {
                return slot;
            }
        }
        return -1;
    }

    private int claim(long key) {
        int bucket = bucketOf(key);
        int cheapest = bucket;
        for (int slot = bucket + 1; slot < bucket + BUCKET; slot++) {
            if (fields[slot * FIELDS + WORK] < fields[cheapest * FIELDS + WORK]) {
                cheapest = slot;
            }
        }
        used += fields[cheapest * FIELDS + WORK] == 0 ? 1 : 0;
        keys[cheapest] = key;
        Arrays.fill(fields, cheapest * FIELDS, (cheapest + 1) * FIELDS, 0);
        return cheapest;
    }

    private void resize(int capacity) {
        long[] oldKeys = keys;
        int[] oldFields = fields;
        long[] oldZones = zones;
        zones = new long[capacity * zoneWords];
        fields = new int[capacity * FIELDS];
        keys = new long[capacity];
        used = 0;
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldFields[old * FIELDS + WORK] > 0) {
                int slot = claim(oldKeys[old]);
                System.arraycopy(oldFields, old * FIELDS, fields, slot * FIELDS, FIELDS);
                System.arraycopy(oldZones, old * zoneWords, zones, slot * zoneWords, zoneWords);
            }
        }
    }
}
