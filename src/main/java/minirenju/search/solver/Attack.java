package minirenju.search.solver;

/**
 * The moves that the attacker may use. The defender may always use any, so a win with any of these is a proof. But only
 * a failure with {@link #ANY} proves that there is no win.
 */
enum Attack {
    /** VCF. */
    FOURS(0),
    /** VCT: each move is a four, or threatens a win by fours. */
    THREATS(1),
    ANY(2);

    /** The number that stands for it in a {@link ProofTable} entry. */
    final int code;

    Attack(int code) {
        this.code = code;
    }

    Attack wider() {
        return this == FOURS ? THREATS : ANY;
    }
}
