package minirenju.search.engine;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.NO_CELL;
import static minirenju.search.Position.WHITE;
import static minirenju.search.Position.opponent;

import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.Threat;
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
    private final Corrections corrections = new Corrections();
    private final PrincipalVariation variation = new PrincipalVariation();

    /** The two moves before the root, and then the moves from the root to here. */
    private final int[] path = new int[MAX_PLY + 2];

    private final int[] estimates = new int[MAX_PLY];

    /** Where on the path a cutoff is expected. If the first move fails there, later ones will hardly do better. */
    private final boolean[] cutNodes = new boolean[MAX_PLY + 1];

    private Position position;
    private Budget budget = Budget.ofNodes(0);
    private int ply;

    /** The evaluator's level: as the ply, but without the blocks of fours, which are not estimated. */
    private int level;

    Search(Rules rules, Table table) {
        this.table = table;
        Nearness nearness = new Nearness(rules);
        position = new Position(rules);
        tactics = new Tactics(nearness);
        generator = new MoveGenerator(position.cellCount(), tactics, nearness);
        order = new MoveOrder(rules, nearness, generator);
        evaluator = new Evaluator(rules, MAX_PLY + 1);
    }

    /** Makes the position the root, and returns its moves: none if either side has a winning point. */
    MoveList begin(Position root, int ownLastMove, int lastMove, Budget newBudget) {
        position = root;
        budget = newBudget;
        path[0] = ownLastMove;
        path[1] = lastMove;
        level = 1;
        order.newSearch();
        estimates[0] = estimate();
        MoveList moves = order.open(0);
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
        float left = position.threatAt(move, position.toMove()) >= Threat.FOUR ? depth - Pruning.FOUR_SURCHARGE : depth;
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
            variation.lead(ply, move);
        }
        return score;
    }

    /** For the side that makes the move. Playing it is most of a node's cost, so the table is asked first. */
    private int scoreAfter(int move, int alpha, int beta, float depth, boolean reduced) {
        variation.clear(ply + 1);
        long entry = table.find(position.keyAfter(move));
        int known = Table.score(entry, ply + 1);
        if (settles(entry, known, -beta, -alpha, depth)) {
            return -known;
        }
        cutNodes[ply + 1] = reduced || (beta == alpha + 1 && !cutNodes[ply]);
        play(move);
        int score = -search(entry, -beta, -alpha, depth);
        undo();
        return score;
    }

    /** An entry that is not deep enough will still do if it is as far outside the window as an estimate must be. */
    private static boolean settles(long entry, int known, int alpha, int beta, float depth) {
        boolean high = known >= beta && Table.is(entry, Table.LOWER_BOUND);
        if (!high && !(known <= alpha && Table.is(entry, Table.UPPER_BOUND))) {
            return false;
        }
        if (Score.isDecisive(known) || beta > alpha + 1) {
            return Score.isDecisive(known);
        }
        float missing = Math.max(depth, -Pruning.DEFENCE_OVERRUN) - Table.depth(entry);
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
            return remember(NO_CELL, verdict, Table.EXACT, 0);
        }
        // From here neither side can win sooner than this, so a window beyond that is out of reach.
        int soonestLoss = -Score.winAt(ply + 4);
        if (Score.winAt(ply + 3) <= alpha || soonestLoss >= beta) {
            return soonestLoss >= beta ? beta : alpha;
        }
        boolean mustBlock = position.winningPointCount(opponent(position.toMove())) > 0;
        return mustBlock ? blockFour(alpha, beta, depth) : judge(entry, alpha, beta, depth);
    }

    /** There is no choice, so it costs no depth. */
    private int blockFour(int alpha, int beta, float depth) {
        estimates[ply] = -estimates[ply - 1];
        int block = position.winningPoint(opponent(position.toMove()));
        int score = scoreAfter(block, alpha, beta, depth, false);
        variation.lead(ply, block);
        return remember(NO_CELL, score, Table.boundOf(score, alpha, beta), depth);
    }

    /** Estimates the position, and searches its moves unless the estimate will do. */
    private int judge(long entry, int alpha, int beta, float depth) {
        int danger = generator.danger(position);
        int uncorrected = estimate();
        int estimate = corrections.correct(position, uncorrected);
        estimates[ply] = estimate;
        int known = Table.score(entry, ply);
        if (Table.is(entry, known > estimate ? Table.LOWER_BOUND : Table.UPPER_BOUND) && !Score.isDecisive(known)) {
            estimate = known;
        }
        boolean defending = danger != NO_CELL;
        float horizon = defending ? -Pruning.DEFENCE_OVERRUN : 0;
        boolean prunes = beta == alpha + 1 && !Score.isDecisive(beta);
        if (depth <= horizon
                || (prunes && !defending && Pruning.isSafeLead(estimate - beta, depth))
                || (prunes && estimate <= alpha && Pruning.isHopeless(alpha - estimate, depth, defending))) {
            return leaf(entry, estimate, beta, horizon);
        }
        int hint = isPlayable(Table.move(entry)) ? Table.move(entry) : NO_CELL;
        int best = searchMoves(hint, danger, alpha, beta, hint == NO_CELL ? Pruning.depthIfUnseen(depth) : depth);
        // A bound shows the estimate to be wrong only from its own side.
        boolean disproves = best > estimates[ply] ? best > alpha : best < beta;
        if (disproves && !Score.isDecisive(best) && !budget.isSpent()) {
            corrections.learn(position, best - uncorrected, depth);
        }
        return best;
    }

    /** The estimate, or a VCF if that falls short. It goes into the table unless a search's move would be lost. */
    private int leaf(long entry, int estimate, int beta, float horizon) {
        int win = estimate >= beta ? Tactics.UNDECIDED : tactics.vcf(position, ply, budget);
        if (win != Tactics.UNDECIDED) {
            return remember(NO_CELL, win, Table.LOWER_BOUND, horizon);
        }
        int bound = estimate >= beta ? Table.LOWER_BOUND : Table.EXACT;
        return Table.move(entry) == NO_CELL ? remember(NO_CELL, estimate, bound, horizon) : estimate;
    }

    private int estimate() {
        return Score.ofLogOdds(evaluator.evaluate(position, level));
    }

    /** The table's move goes first, and often saves listing the others. */
    private int searchMoves(int hint, int danger, int alpha, int beta, float depth) {
        float depthLeft = Pruning.depthAfter(depth, danger != NO_CELL);
        MoveList moves = order.open(ply);
        int best = -Score.winAt(ply + 4);
        int bestMove = hint;
        if (hint != NO_CELL) {
            best = searchMove(hint, moves.markTried(hint), 0, alpha, beta, depthLeft);
        }
        if (best < beta) {
            order.fill(position, ply, danger, path[ply], path[ply + 1]);
        }
        while (best < beta && moves.hasNext() && !budget.isSpent()) {
            int move = moves.next();
            if (!Score.isLoss(best) && Pruning.isTooLate(moves.triedCount(), moves.surprise(), depth)) {
                break;
            }
            if (move != hint && !position.isForbidden(move)) {
                int floor = Math.max(alpha, best);
                int score = searchMove(move, moves.markTried(move), moves.surprise(), floor, beta, depthLeft);
                bestMove = score > floor ? move : bestMove;
                best = Math.max(best, score);
            }
        }
        if (moves.triedCount() == 0) {
            return danger == NO_CELL ? Score.DRAW : best;
        }
        if (best >= beta && danger == NO_CELL && !budget.isSpent()) {
            order.learnFromCutoff(position.toMove(), ply, depth);
        }
        return remember(bestMove, best, Table.boundOf(best, alpha, beta), depth);
    }

    /** Returns the score. */
    private int remember(int move, int score, int bound, float depth) {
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
