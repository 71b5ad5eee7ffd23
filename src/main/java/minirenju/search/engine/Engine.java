package minirenju.search.engine;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.NO_CELL;
import static minirenju.search.Position.WHITE;

import java.util.ArrayList;
import java.util.List;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Position;

/** Chooses a move by searching ever deeper until the budget is spent. One engine serves one game. */
public final class Engine {
    private static final int MAX_DEPTH = 60;
    private static final int FIRST_MARGIN = 40;
    private static final int FIRST_DEPTH_WITH_MARGIN = 4;

    /** A selective search can overlook a defence, so a win or a loss must hold for this many depths. */
    private static final int DEPTHS_TO_TRUST = 3;

    /** A move and its {@link Score}, which is no proof even when it says win, or {@link Score#NONE}. */
    record Choice(Point move, int score) {}

    private record RootMove(int cell, float surprise) implements Comparable<RootMove> {
        @Override
        public int compareTo(RootMove other) {
            return Float.compare(surprise, other.surprise);
        }
    }

    private final Search search;

    /** The best so far comes first. */
    private final List<RootMove> rootMoves = new ArrayList<>();

    public Engine(Rules rules, long tableBytes) {
        search = new Search(rules, tableBytes);
    }

    /**
     * One of the candidates, which are legal moves; among equals, the earliest. With a budget of nodes, the same calls
     * give the same moves on every machine.
     */
    public Point bestMove(GameView game, List<Point> candidates, Budget budget) {
        return candidates.size() == 1
                ? candidates.get(0)
                : choose(game, candidates, budget).move();
    }

    Choice choose(GameView game, List<Point> candidates, Budget budget) {
        Position position = Position.of(game);
        if (position.winningPointCount(BLACK) + position.winningPointCount(WHITE) > 0) {
            return new Choice(PlainMoves.forced(game, candidates).orElse(candidates.get(0)), Score.NONE);
        }
        MoveList moves = search.begin(position, recentMove(game, position, 2), recentMove(game, position, 1), budget);
        listRootMoves(moves, position, candidates);
        if (rootMoves.isEmpty()) {
            return new Choice(PlainMoves.natural(game, candidates), Score.NONE);
        }
        int score = deepen(budget);
        return new Choice(position.point(rootMoves.get(0).cell()), score);
    }

    /** The candidates that the search would look at, likeliest first. */
    private void listRootMoves(MoveList moves, Position position, List<Point> candidates) {
        RootMove[] byCell = new RootMove[position.cellCount()];
        while (moves.hasNext()) {
            int cell = moves.next();
            byCell[cell] = new RootMove(cell, moves.surprise());
        }
        rootMoves.clear();
        for (Point candidate : candidates) {
            if (byCell[position.cell(candidate)] != null) {
                rootMoves.add(byCell[position.cell(candidate)]);
            }
        }
        rootMoves.sort(null);
    }

    /** Returns the score of the last depth that was finished. A better move found since then is kept all the same. */
    private int deepen(Budget budget) {
        int score = Score.NONE;
        int decisiveDepths = 0;
        for (int depth = 1; depth <= MAX_DEPTH && decisiveDepths < DEPTHS_TO_TRUST; depth++) {
            int found = depth < FIRST_DEPTH_WITH_MARGIN || Score.isDecisive(score)
                    ? searchRoot(-Score.INFINITE, Score.INFINITE, depth, budget)
                    : searchAround(score, depth, budget);
            if (budget.isSpent()) {
                break;
            }
            score = found;
            decisiveDepths = Score.isDecisive(score) ? decisiveDepths + 1 : 0;
        }
        return score;
    }

    /** Searches in a narrow window around the expected score, and widens it until the score falls inside. */
    private int searchAround(int expected, int depth, Budget budget) {
        int alpha = expected - FIRST_MARGIN;
        int beta = expected + FIRST_MARGIN;
        for (int margin = 2 * FIRST_MARGIN; ; margin = Math.min(2 * margin, Score.INFINITE)) {
            int score = searchRoot(alpha, beta, depth, budget);
            if (budget.isSpent() || (score > alpha && score < beta)) {
                return score;
            }
            if (score <= alpha) {
                alpha = Math.max(score - margin, -Score.INFINITE);
            } else {
                beta = Math.min(score + margin, Score.INFINITE);
            }
        }
    }

    private int searchRoot(int alpha, int beta, int depth, Budget budget) {
        int best = -Score.INFINITE;
        for (int tried = 0; tried < rootMoves.size() && best < beta; tried++) {
            RootMove move = rootMoves.get(tried);
            int floor = Math.max(alpha, best);
            int score = search.searchMove(move.cell(), tried, move.surprise(), floor, beta, depth - 1f);
            if (budget.isSpent()) {
                break;
            }
            if (score > floor) {
                rootMoves.add(0, rootMoves.remove(tried));
            }
            best = Math.max(best, score);
        }
        return best;
    }

    private static int recentMove(GameView game, Position position, int movesAgo) {
        int index = game.moves().size() - movesAgo;
        return index < 0 ? NO_CELL : position.cell(game.moves().get(index));
    }
}
