package minirenju.search.solver;

import minirenju.search.Position;

/**
 * What is known of one position, as the side to move sees it. The attacker succeeds by winning within the limit, and
 * the defender by preventing that. The two numbers estimate the work left to prove success or failure; 0 means proven.
 */
final class Finding {
    static final int INFINITE = 1 << 25;

    int toSucceed;
    int toFail;

    /** If the attacker wins, it needs at most this many of its own moves. */
    int length;

    /** Once settled: what the proof depends on. */
    final Zone zone;

    /** The move that succeeds or, failing that, holds out longest, if one was searched. */
    int move = Position.NO_CELL;

    Finding(int cellCount) {
        zone = new Zone(cellCount);
    }

    void settle(boolean success) {
        toSucceed = success ? 0 : INFINITE;
        toFail = success ? INFINITE : 0;
    }

    void succeedBy(int firstMove, int moves) {
        settle(true);
        move = firstMove;
        length = moves;
    }

    boolean succeeds() {
        return toSucceed == 0;
    }

    boolean fails() {
        return toFail == 0;
    }

    boolean isSettled() {
        return succeeds() || fails();
    }
}
