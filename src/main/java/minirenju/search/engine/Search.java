package minirenju.search.engine;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.NO_CELL;
import static minirenju.search.Position.WHITE;
import static minirenju.search.Position.opponent;

import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.ThreatLevel;
import minirenju.search.model.Evaluator;
import minirenju.search.model.Nearness;

/**
 * A principal-variation search below the root. A score at or below alpha is an upper bound, one at or above beta is a
 * lower bound, and none means anything once the budget is spent.
 */
final class Search {
    static final int MAX_PLY = 96;

    private final Table table;
    private final Tactics tactics;
    private final MoveGenerator generator;
    private final MoveOrder order;
    private final Evaluator evaluator;
    private final CorrectionHistory corrections;
    private final PrincipalVariation variation = new PrincipalVariation();

    /** The two moves before the root, and then the moves from the root to here. */
    private final int[] path = new int[MAX_PLY + 2];

    private final int[] estimates = new int[MAX_PLY];

    /** By ply, whether a beta cutoff is expected. If the first move gives none there, later ones seldom will. */
    private final boolean[] cutNodes = new boolean[MAX_PLY + 1];

    private Position position;
    private Budget budget = Budget.ofNodes(0);
    private int ply;

    /** The evaluator's stack level. It follows the ply, except that the forced block of a four adds none. */
    private int level;

    Search(Rules rules, Table table) {
        this.table = table;
        Nearness nearness = new Nearness(rules);
        position = new Position(rules);
        tactics = new Tactics(nearness);
        generator = new MoveGenerator(position.cellCount(), tactics, nearness);
        order = new MoveOrder(rules, nearness, generator);
        corrections = new CorrectionHistory(position.cellCount());
        evaluator = new Evaluator(rules, MAX_PLY + 1);
    }

    /** Makes the position the root, and returns its moves: none if either side has a winning point. */
    ScoredMoves begin(Position root, int ownLastMove, int lastMove, Budget newBudget) {
        position = root;
        budget = newBudget;
        path[0] = ownLastMove;
        path[1] = lastMove;
        level = 1;
        order.newSearch();
        estimates[0] = estimate();
        ScoredMoves moves = order.clearedList(0);
        if (root.winningPointCount(BLACK) + root.winningPointCount(WHITE) == 0) {
            order.fill(position, 0, generator.danger(position), ownLastMove, lastMove);
        }
        return moves;
    }

    int rootEstimate() {
        return estimates[0];
    }

    /** The line that follows the root move last searched. */
    int[] replies() {
        return variation.from(1);
    }

    /**
     * The score of a move, with that much depth left after it. Every move but a node's first is expected to fail, so it
     * is tried at less depth and with a null window, and searched in full only if it holds up.
     */
    int searchMove(int move, int tried, float surprise, int alpha, int beta, float depth) {
        boolean improving = ply < 2 || estimates[ply] > estimates[ply - 2];
        float reduction = tried == 0 ? 0 : Pruning.reduction(tried, surprise, depth, improving, cutNodes[ply]);
        float left = position.threatAt(move, position.toMove()) >= ThreatLevel.FOUR
                ? depth - Pruning.FOUR_EXTRA_COST
                : depth;
        level++;
        int score = alpha + 1;
        if (reduction > 0) {
            score = scoreAfter(move, alpha, alpha + 1, left - reduction, true);
        }
        if (score > alpha && tried > 0 && beta > alpha + 1) {
            score = scoreAfter(move, alpha, alpha + 1, left, false);
        }
        if (score > alpha) {
            score = scoreAfter(move, alpha, beta, left, false);
        }
        level--;
        if (score > alpha && beta > alpha + 1) {
            variation.setBest(ply, move);
        }
        return score;
    }

    /** The score for the side that makes the move. Playing it is most of a node's cost, so the table comes first. */
    private int scoreAfter(int move, int alpha, int beta, float depth, boolean reduced) {
        variation.clear(ply + 1);
        long entry = table.find(position.keyAfter(move));
        int known = Table.score(entry, ply + 1);
        if (cutsOff(entry, known, -beta, -alpha, depth)) {
            return -known;
        }
        cutNodes[ply + 1] = reduced || (beta == alpha + 1 && !cutNodes[ply]);
        play(move);
        int score = -search(entry, -beta, -alpha, depth);
        undo();
        return score;
    }

    /**
     * Whether a table entry makes the search needless. A win or a loss outside the window always does. Any other bound
     * counts only in a null window, and must be deep enough or else miss the window by a pruning margin.
     */
    private static boolean cutsOff(long entry, int known, int alpha, int beta, float depth) {
        boolean high = known >= beta && Table.hasBound(entry, Table.LOWER_BOUND);
        if (!high && !(known <= alpha && Table.hasBound(entry, Table.UPPER_BOUND))) {
            return false;
        }
        if (Score.isDecisive(known) || beta > alpha + 1) {
            return Score.isDecisive(known);
        }
        float missing = Math.max(depth, -Pruning.DEFENCE_EXTENSION) - Table.depth(entry);
        if (missing <= 0 || Score.isDecisive(beta)) {
            return missing <= 0;
        }
        return high ? Pruning.isSafeLead(known - beta, missing) : Pruning.isHopeless(alpha - known, missing, true);
    }

    private int search(long entry, int alpha, int beta, float depth) {
        if (budget.spendNode() || position.emptyCount() == 0 || ply == MAX_PLY) {
            return Score.DRAW;
        }
        int verdict = tactics.verdict(position, ply);
        if (verdict != Tactics.UNDECIDED) {
            return store(NO_CELL, verdict, Table.EXACT, 0);
        }
        // Mate-distance pruning: no win comes sooner than this, so a window beyond it is out of reach.
        int soonestLoss = -Score.winAt(ply + 4);
        if (Score.winAt(ply + 3) <= alpha || soonestLoss >= beta) {
            return soonestLoss >= beta ? beta : alpha;
        }
        boolean mustBlock = position.winningPointCount(opponent(position.toMove())) > 0;
        return mustBlock ? blockFour(alpha, beta, depth) : searchOrEstimate(entry, alpha, beta, depth);
    }

    /** Blocking a four is forced, so it costs no depth. */
    private int blockFour(int alpha, int beta, float depth) {
        estimates[ply] = -estimates[ply - 1];
        int block = position.winningPoint(opponent(position.toMove()));
        int score = scoreAfter(block, alpha, beta, depth, false);
        variation.setBest(ply, block);
        return store(NO_CELL, score, Table.boundOf(score, alpha, beta), depth);
    }

    /** Estimates the position, and searches its moves unless the estimate will do. */
    private int searchOrEstimate(long entry, int alpha, int beta, float depth) {
        int danger = generator.danger(position);
        int uncorrected = estimate();
        int estimate = corrections.correct(position, path[ply + 1], uncorrected);
        estimates[ply] = estimate;
        int known = Table.score(entry, ply);
        if (Table.hasBound(entry, known > estimate ? Table.LOWER_BOUND : Table.UPPER_BOUND)
                && !Score.isDecisive(known)) {
            estimate = known;
        }
        boolean defending = danger != NO_CELL;
        float horizon = defending ? -Pruning.DEFENCE_EXTENSION : 0;
        boolean prunes = beta == alpha + 1 && !Score.isDecisive(beta);
        if (depth <= horizon
                || (prunes && !defending && Pruning.isSafeLead(estimate - beta, depth))
                || (prunes && estimate <= alpha && Pruning.isHopeless(alpha - estimate, depth, defending))) {
            return leaf(entry, estimate, beta, horizon);
        }
        int best = isPlayable(Table.move(entry))
                ? searchMoves(Table.move(entry), danger, alpha, beta, depth)
                : searchMoves(NO_CELL, danger, alpha, beta, Pruning.depthWithoutTableMove(depth));
        // An upper bound cannot show that the estimate was too low, nor a lower bound that it was too high.
        boolean disproves = best > estimates[ply] ? best > alpha : best < beta;
        if (disproves && !Score.isDecisive(best) && !budget.isSpent()) {
            corrections.learn(position, path[ply + 1], best - uncorrected, depth);
        }
        return best;
    }

    /**
     * Scores a leaf by its estimate or, if that is below beta, by a VCF win if there is one. An estimate is not stored
     * over a table entry that has a best move.
     */
    private int leaf(long entry, int estimate, int beta, float horizon) {
        int win = estimate >= beta ? Tactics.UNDECIDED : tactics.vcf(position, ply, budget);
        if (win != Tactics.UNDECIDED) {
            return store(NO_CELL, win, Table.LOWER_BOUND, horizon);
        }
        int bound = estimate >= beta ? Table.LOWER_BOUND : Table.EXACT;
        return Table.move(entry) == NO_CELL ? store(NO_CELL, estimate, bound, horizon) : estimate;
    }

    private int estimate() {
        return Score.ofLogOdds(evaluator.evaluate(position, level));
    }

    /** The table's move goes first, and often saves listing the others. */
    private int searchMoves(int tableMove, int danger, int alpha, int beta, float depth) {
        float depthLeft = Pruning.depthAfter(depth, danger != NO_CELL);
        ScoredMoves moves = order.clearedList(ply);
        int best = -Score.winAt(ply + 4);
        int bestMove = tableMove;
        if (tableMove != NO_CELL) {
            best = searchMove(tableMove, moves.markTried(tableMove), 0, alpha, beta, depthLeft);
        }
        if (best < beta) {
            order.fill(position, ply, danger, path[ply], path[ply + 1]);
        }
        while (best < beta && moves.hasNext() && !budget.isSpent()) {
            int move = moves.next();
            if (!Score.isLoss(best) && Pruning.isTooLate(moves.triedCount(), moves.surprise(), depth)) {
                break;
            }
            if (move != tableMove && !position.isForbidden(move)) {
                int floor = Math.max(alpha, best);
                int score = searchMove(move, moves.markTried(move), moves.surprise(), floor, beta, depthLeft);
                bestMove = score > floor ? move : bestMove;
                best = Math.max(best, score);
            }
        }
        if (moves.triedCount() == 0) {
            return danger == NO_CELL ? Score.DRAW : best;
        }
        if (best >= beta && !budget.isSpent()) {
            order.learnFromCutoff(position.toMove(), ply, depth, danger != NO_CELL);
        }
        return store(bestMove, best, Table.boundOf(best, alpha, beta), depth);
    }

    /** Stores the score in the table, unless the search was cut short, and returns it. */
    private int store(int move, int score, int bound, float depth) {
        if (!budget.isSpent()) {
            table.store(position.key(), move, score, bound, depth, ply);
        }
        return score;
    }

    private boolean isPlayable(int cell) {
        return cell != NO_CELL
                && cell < position.cellCount()
                && position.stoneAt(cell) == Position.EMPTY
                && !position.isForbidden(cell);
    }

    private void play(int move) {
        position.play(move);
        ply++;
        path[ply + 1] = move;
    }

    private void undo() {
        position.undo();
        ply--;
    }
}
