package minirenju.search.solver;

import static minirenju.search.solver.Finding.INFINITE;

/** The moves to search at one position, each with the mover's {@link Finding} numbers for it. */
final class Branches {
    /**
     * Past 15x15, a move's many replies make it look so dear once searched that each of its hundreds of equals would be
     * tried in turn. So guesses are raised once more for every so many extra cells.
     */
    private static final int CELLS_PER_GUESS = 4;

    private static final int USUAL_CELLS = 15 * 15;

    private final int[] moves;
    private final int[] scores;
    private final int[] toSucceed;
    private final int[] toFail;
    private final int guessScale;
    private int count;
    private int bestScore;
    private int cheapest;
    private int nextCheapestWork;

    Branches(int cellCount) {
        guessScale = 1 + Math.max(0, cellCount - USUAL_CELLS) / CELLS_PER_GUESS;
        moves = new int[cellCount];
        scores = new int[cellCount];
        toSucceed = new int[cellCount];
        toFail = new int[cellCount];
    }

    void clear() {
        count = 0;
        bestScore = 0;
    }

    void add(int move, int score) {
        moves[count] = move;
        scores[count++] = score;
        bestScore = Math.max(bestScore, score);
    }

    int count() {
        return count;
    }

    int move(int index) {
        return moves[index];
    }

    int toFail(int index) {
        return toFail[index];
    }

    /** Whether the move is not yet known to fail. */
    boolean isOpen(int index) {
        return toFail[index] > 0;
    }

    /** Gives each move its first numbers, from how good it looks. */
    void guess(Bias bias, int killer) {
        for (int i = 0; i < count; i++) {
            toSucceed[i] = moves[i] == killer ? Bias.UNIT : guessScale * bias.guess(scores[i], bestScore);
            toFail[i] = Bias.UNIT;
        }
    }

    /** A move succeeds just when the opponent then fails. */
    void update(int index, Finding next) {
        toSucceed[index] = next.toFail;
        toFail[index] = next.toSucceed;
    }

    /** Marks every open move outside the zone's core as failing, and says whether there was one. */
    boolean dismissOutside(Zone zone) {
        boolean dismissed = false;
        for (int i = 0; i < count; i++) {
            if (isOpen(i) && !zone.inCore(moves[i])) {
                toSucceed[i] = INFINITE;
                toFail[i] = 0;
                dismissed = true;
            }
        }
        return dismissed;
    }

    /**
     * Sets the position's numbers: one move must succeed, or all must fail. Moves lead to the same positions so often
     * that a sum would count most work many times over, so failure costs the hardest move and a unit for each other.
     */
    void summarize(Finding finding) {
        int leastWork = INFINITE;
        int hardest = 0;
        int open = 0;
        cheapest = 0;
        nextCheapestWork = INFINITE;
        for (int i = 0; i < count; i++) {
            open += isOpen(i) ? 1 : 0;
            hardest = Math.max(hardest, toFail[i]);
            nextCheapestWork = Math.min(nextCheapestWork, Math.max(leastWork, toSucceed[i]));
            if (toSucceed[i] < leastWork || (toSucceed[i] == leastWork && scores[i] > scores[cheapest])) {
                leastWork = toSucceed[i];
                cheapest = i;
            }
        }
        finding.toSucceed = leastWork;
        finding.toFail = open == 0 ? 0 : Math.min(hardest + Bias.UNIT * (open - 1), INFINITE - 1);
    }

    /** As of the last summary, the index of the move that looks cheapest to make succeed. */
    int cheapest() {
        return cheapest;
    }

    int nextCheapestWork() {
        return nextCheapestWork;
    }
}
