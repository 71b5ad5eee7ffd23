package minirenju.search.solver;

/**
 * The moves that the attacker may use. The defender may always use any, so a win is a proof whichever it is. But only
 * a failure with {@link #ANY} move shows that there is no win.
 */
enum Attack {
    /** VCF. */
    FOURS(0),
    /** VCT: each move is a four, or threatens a win by fours. */
    THREATS(1),
    ANY(2);

    /** Its name in the table. */
    final int code;

    Attack(int code) {
        this.code = code;
    }

    Attack wider() {
        return this == FOURS ? THREATS : ANY;
    }
}
