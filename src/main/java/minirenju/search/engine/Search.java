package minirenju.search.engine;

import static minirenju.search.Position.NO_CELL;
import static minirenju.search.Position.opponent;

import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Position;

/** A principal-variation search below the root. Depth is in plies, and forcing moves use up less than one. */
final class Search {
    static final int MAX_PLY = 96;

    private static final float DEFENCE_COST = 0.5f;
    private static final int FUTILITY_MARGIN = 70;
    private static final int RAZOR_MARGIN = 120;
    private static final int RAZOR_BASE = 100;
    private static final float LATE_REDUCTION = 0.4f;
    private static final float SURPRISE_REDUCTION = 0.5f;
    private static final float FREE_SURPRISE = 1.5f;
    private static final float SURPRISE_LIMIT = 3f;
    private static final float SURPRISE_LIMIT_PER_PLY = 0.6f;
    private static final float MOVE_LIMIT = 3f;
    private static final float MOVE_LIMIT_PER_PLY = 2f;

    private final Table table;
    private final Model model;
    private final Nearness nearness;
    private final Tactics tactics;
    private final Candidates candidates;
    private final Evaluator evaluator;
    private final MoveList[] moveLists = new MoveList[MAX_PLY];

    /** The move that led to each ply, after one more that came before the root's. */
    private final int[] path = new int[MAX_PLY + 2];

    private Position position;
    private Budget budget = Budget.ofNodes(0, Budget.Watcher.NONE);
    private int ply;
    private int level;

    Search(Rules rules, long tableBytes) {
        position = new Position(rules);
        table = new Table(tableBytes);
        model = Model.of(rules.variant());
        nearness = new Nearness(rules);
        tactics = new Tactics(rules, nearness);
        candidates = new Candidates(position.cellCount(), tactics, nearness);
        evaluator = new Evaluator(model, position, MAX_PLY + 2);
        for (int i = 0; i < MAX_PLY; i++) {
            moveLists[i] = new MoveList(position.cellCount());
        }
    }

    /** Makes the position the root, and returns its moves. Neither side may have a winning point. */
    MoveList begin(Position root, int ownLastMove, int lastMove, Budget newBudget) {
        position = root;
        budget = newBudget;
        path[0] = ownLastMove;
        path[1] = lastMove;
        table.newSearch();
        level = 1;
        evaluator.evaluate(position, level);
        return listMoves(candidates.danger(position));
    }

    /** The score of a move: scouted at less depth if it is late or surprising, and searched in full if it holds up. */
    int searchMove(int move, int index, float surprise, int alpha, int beta, float depth) {
        play(move);
        level++;
        int score = alpha + 1;
        if (index > 0) {
            float reduction = LATE_REDUCTION * MoveList.roughLog(Math.max(1, depth)) * MoveList.roughLog(index + 1f)
                    + SURPRISE_REDUCTION * Math.max(0, surprise - FREE_SURPRISE);
            if (reduction > 0.5f && depth > 0) {
                score = -search(-alpha - 1, -alpha, depth - reduction);
            }
            if (score > alpha && beta > alpha + 1) {
                score = -search(-alpha - 1, -alpha, depth);
            }
        }
        if (score > alpha) {
            score = -search(-beta, -alpha, depth);
        }
        level--;
        undo();
        return score;
    }

    private int search(int alpha, int beta, float depth) {
        if (budget.spendNode() || position.emptyCount() == 0) {
            return Score.DRAW;
        }
        int verdict = tactics.verdict(position, ply);
        if (verdict != Tactics.UNDECIDED) {
            return verdict;
        }
        if (ply >= MAX_PLY) {
            return Score.DRAW;
        }
        if (Score.winAt(ply + 3) <= alpha) {
            return alpha;
        }
        if (position.winningPointCount(opponent(position.toMove())) > 0) {
            play(position.winningPoint(opponent(position.toMove())));
            int score = -search(-beta, -alpha, depth);
            undo();
            return score;
        }
        long entry = table.find(position.key());
        int known = Table.score(entry, ply);
        boolean scout = beta == alpha + 1;
        boolean settles = known >= beta
                ? Table.is(entry, Table.LOWER_BOUND)
                : known <= alpha && Table.is(entry, Table.UPPER_BOUND);
        if (settles && ((scout && Table.depth(entry) >= depth) || Score.isDecisive(known))) {
            return known;
        }
        int estimate = evaluator.evaluate(position, level);
        int danger = candidates.danger(position);
        if (depth <= 0) {
            return estimate >= beta ? estimate : leaf(estimate);
        }
        if (Table.is(entry, known > estimate ? Table.LOWER_BOUND : Table.UPPER_BOUND) && !Score.isDecisive(known)) {
            estimate = known;
        }
        if (scout && !Score.isDecisive(beta)) {
            if (danger == NO_CELL && estimate - FUTILITY_MARGIN * depth >= beta) {
                return estimate;
            }
            if (estimate + RAZOR_BASE + RAZOR_MARGIN * depth <= alpha) {
                return leaf(estimate);
            }
        }
        return searchMoves(alpha, beta, depth, danger, Table.move(entry));
    }

    private int leaf(int estimate) {
        int win = tactics.winByFours(position, ply, budget);
        return win == Tactics.UNDECIDED ? estimate : win;
    }

    private int searchMoves(int alpha, int beta, float depth, int danger, int hint) {
        float childDepth = depth - (danger == NO_CELL ? 1 : DEFENCE_COST);
        int best = -Score.winAt(ply + 4);
        int bestMove = NO_CELL;
        int tried = 0;
        if (hint != NO_CELL && isPlayable(hint)) {
            best = searchMove(hint, tried++, 0, alpha, beta, childDepth);
            bestMove = best > alpha ? hint : NO_CELL;
        }
        MoveList moves = best < beta ? listMoves(danger) : moveLists[ply];
        while (best < beta && moves.hasNext() && !budget.isSpent()) {
            int move = moves.next();
            if (move == hint || position.isForbidden(move)) {
                continue;
            }
            if (!Score.isLoss(best)
                    && (tried >= MOVE_LIMIT + MOVE_LIMIT_PER_PLY * depth
                            || moves.surprise() > SURPRISE_LIMIT + SURPRISE_LIMIT_PER_PLY * depth)) {
                break;
            }
            int score = searchMove(move, tried++, moves.surprise(), Math.max(alpha, best), beta, childDepth);
            if (score > best) {
                best = score;
                bestMove = score > alpha ? move : NO_CELL;
            }
        }
        if (tried == 0 && danger == NO_CELL) {
            return Score.DRAW;
        }
        if (!budget.isSpent()) {
            int bound = best >= beta ? Table.LOWER_BOUND : best > alpha ? Table.EXACT : Table.UPPER_BOUND;
            table.store(position.key(), bestMove, best, bound, depth, ply);
        }
        return best;
    }

    private MoveList listMoves(int danger) {
        MoveList moves = moveLists[ply];
        int count = candidates.list(position, danger, moves.cells);
        Policy policy = model.policy(position.toMove());
        int situation = danger == NO_CELL ? Policy.QUIET : Policy.DEFENDING;
        for (int i = 0; i < count; i++) {
            int cell = moves.cells[i];
            int nearOwn = nearness.between(cell, path[ply]);
            int nearLast = nearness.between(cell, path[ply + 1]);
            moves.ratings[i] = policy.rate(position, situation, cell, nearOwn, nearLast);
        }
        moves.start(count);
        return moves;
    }

    private boolean isPlayable(int cell) {
        return cell < position.cellCount() && position.stoneAt(cell) == Position.EMPTY && !position.isForbidden(cell);
    }

    private void play(int move) {
        position.play(move);
        path[++ply + 1] = move;
    }

    private void undo() {
        position.undo();
        ply--;
    }
}
