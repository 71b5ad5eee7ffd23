package minirenju.search.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.NaturalOrder;
import minirenju.search.Position;
import minirenju.search.SearchReport;
import minirenju.search.ThreatLevel;

/** One thread's iterative deepening at the root. */
final class RootSearch {
    private static final int MAX_DEPTH = 60;
    private static final int ASPIRATION_MARGIN = 40;
    private static final int FIRST_ASPIRATION_DEPTH = 4;

    /** A selective search can overlook a defence, so a win or a loss must hold for this many depths. */
    private static final int DEPTHS_TO_TRUST = 3;

    private final Search search;

    /** The best so far come first. */
    private final List<RootMove> rootMoves = new ArrayList<>();

    RootSearch(Rules rules, Table table) {
        search = new Search(rules, table);
    }

    /** The best {@code lines} of the candidates, in order. */
    List<RootMove> run(
            GameView game, Position root, List<Point> candidates, int lines, Budget budget, TimeManager time) {
        ScoredMoves moves = search.begin(root, recentMove(game, root, 2), recentMove(game, root, 1), budget);
        listRootMoves(moves, root, candidates);
        if (rootMoves.size() < lines) {
            addNaturalMoves(NaturalOrder.of(game, candidates), root, lines);
        }
        deepen(root, lines, budget, time);
        return List.copyOf(rootMoves.subList(0, lines));
    }

    /** The candidates that the search would look at, likeliest first. */
    private void listRootMoves(ScoredMoves moves, Position root, List<Point> candidates) {
        RootMove[] byCell = new RootMove[root.cellCount()];
        while (moves.hasNext()) {
            int cell = moves.next();
            byCell[cell] = new RootMove(cell, moves.surprise(), search.rootEstimate());
        }
        rootMoves.clear();
        for (Point candidate : candidates) {
            if (byCell[root.cell(candidate)] != null) {
                rootMoves.add(byCell[root.cell(candidate)]);
            }
        }
        rootMoves.sort(Comparator.comparingDouble(move -> move.surprise));
    }

    /** Fills the list when the generator gives too few moves, as when a block is forced or the board is empty. */
    private void addNaturalMoves(List<Point> natural, Position root, int wanted) {
        for (int i = 0; rootMoves.size() < wanted; i++) {
            int cell = root.cell(natural.get(i));
            if (rootMoves.stream().noneMatch(move -> move.cell == cell)) {
                rootMoves.add(new RootMove(cell, 0, search.rootEstimate()));
            }
        }
    }

    /** At each depth, finds the best move, then the best of the rest, and so on. */
    private void deepen(Position root, int lines, Budget budget, TimeManager time) {
        int deepest = Math.min(MAX_DEPTH, budget.limits().depth());
        int decisiveDepths = 0;
        for (int depth = 1; depth <= deepest && decisiveDepths < DEPTHS_TO_TRUST && !budget.isSpent(); depth++) {
            for (int rank = 0; rank < lines && !budget.isSpent(); rank++) {
                searchInWindow(root, rank, depth, budget);
            }
            List<RootMove> best = rootMoves.subList(0, lines);
            best.sort(Comparator.comparingInt(move -> -move.score));
            decisiveDepths = best.stream().allMatch(move -> Score.isDecisive(move.score)) ? decisiveDepths + 1 : 0;
            if (!budget.isSpent()) {
                ScoredLine leader = best.get(0).toLine(root);
                budget.tell(new SearchReport.Leading(depth, leader.estimate(), leader.line()));
            }
            if (time.stopsAfter(depth, rootMoves, budget.used())) {
                return;
            }
        }
    }

    /** Searches in an aspiration window around the last score, and widens it until the score falls inside. */
    private void searchInWindow(Position root, int rank, int depth, Budget budget) {
        int expected = rootMoves.get(rank).score;
        boolean narrow = depth >= FIRST_ASPIRATION_DEPTH && !Score.isDecisive(expected);
        int alpha = narrow ? expected - ASPIRATION_MARGIN : -Score.INFINITE;
        int beta = narrow ? expected + ASPIRATION_MARGIN : Score.INFINITE;
        for (int margin = 2 * ASPIRATION_MARGIN; ; margin = Math.min(2 * margin, Score.INFINITE)) {
            int score = searchRoot(root, rank, alpha, beta, depth, budget);
            if (budget.isSpent() || (score > alpha && score < beta)) {
                return;
            }
            if (score <= alpha) {
                alpha = Math.max(score - margin, -Score.INFINITE);
            } else {
                beta = Math.min(score + margin, Score.INFINITE);
            }
        }
    }

    /** Searches the moves from index {@code rank} on, and puts each new best move at that index. */
    private int searchRoot(Position root, int rank, int alpha, int beta, int depth, Budget budget) {
        int best = -Score.INFINITE;
        for (int index = rank; index < rootMoves.size() && best < beta; index++) {
            RootMove move = rootMoves.get(index);
            int floor = Math.max(alpha, best);
            boolean wins = root.threatAt(move.cell, root.toMove()) == ThreatLevel.WIN;
            long nodesBefore = budget.nodes();
            int score = wins
                    ? Score.winAt(1)
                    : search.searchMove(move.cell, index - rank, move.surprise, floor, beta, depth - 1f);
            if (budget.isSpent()) {
                break;
            }
            move.nodes += budget.nodes() - nodesBefore;
            move.loses = Score.isLoss(score);
            if (score > floor) {
                move.score = score;
                // A score at or above beta comes with no line, so the last one stays.
                move.replies = wins || score >= beta ? move.replies : search.replies();
                rootMoves.add(rank, rootMoves.remove(index));
            }
            best = Math.max(best, score);
        }
        return best;
    }

    private static int recentMove(GameView game, Position position, int movesAgo) {
        int index = game.moves().size() - movesAgo;
        return index < 0 ? Position.NO_CELL : position.cell(game.moves().get(index));
    }
}
