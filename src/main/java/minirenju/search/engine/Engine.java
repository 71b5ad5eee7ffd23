package minirenju.search.engine;

import static minirenju.search.Position.NO_CELL;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Position;

/** Chooses a move by searching ever deeper until the budget is spent. One engine serves one game. */
public final class Engine {
    private static final int MAX_DEPTH = 60;
    private static final int FIRST_WINDOW = 40;
    private static final int FIRST_DEPTH_WITH_WINDOW = 4;

    /** A selective search can overlook a defence, so a win or a loss must hold for this many depths. */
    private static final int DEPTHS_TO_TRUST = 3;

    /** A move and its {@link Score}, which is an estimate even when it says win. */
    record Choice(Point move, int score) {}

    private record RootMove(int cell, float surprise) {}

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
        return choose(game, candidates, budget).move();
    }

    Choice choose(GameView game, List<Point> candidates, Budget budget) {
        Position position = Position.of(game);
        int side = position.toMove();
        if (position.winningPointCount(side) + position.winningPointCount(Position.opponent(side)) > 0) {
            return new Choice(forcedMove(game, candidates), Score.DRAW);
        }
        MoveList moves = search.begin(position, recentMove(game, position, 2), recentMove(game, position, 1), budget);
        listRootMoves(moves, position, candidates);
        if (rootMoves.isEmpty()) {
            return new Choice(plainMove(game, candidates), Score.DRAW);
        }
        int score = deepen(budget);
        return new Choice(position.point(rootMoves.get(0).cell()), score);
    }

    private void listRootMoves(MoveList moves, Position position, List<Point> candidates) {
        float[] surprises = new float[position.cellCount()];
        Arrays.fill(surprises, -1);
        while (moves.hasNext()) {
            int cell = moves.next();
            surprises[cell] = Math.max(0, moves.surprise());
        }
        rootMoves.clear();
        for (Point candidate : candidates) {
            int cell = position.cell(candidate);
            if (surprises[cell] >= 0) {
                rootMoves.add(new RootMove(cell, surprises[cell]));
            }
        }
        rootMoves.sort((a, b) -> Float.compare(a.surprise(), b.surprise()));
    }

    private int deepen(Budget budget) {
        int score = Score.DRAW;
        int decisiveDepths = 0;
        for (int depth = 1; depth <= MAX_DEPTH && decisiveDepths < DEPTHS_TO_TRUST; depth++) {
            int found = searchAround(score, depth, budget);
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
        int margin = depth < FIRST_DEPTH_WITH_WINDOW || Score.isDecisive(expected) ? 2 * Score.INFINITE : FIRST_WINDOW;
        int alpha = Math.max(expected - margin, -Score.INFINITE);
        int beta = Math.min(expected + margin, Score.INFINITE);
        while (true) {
            int score = searchRoot(alpha, beta, depth, budget);
            if (budget.isSpent() || (score > alpha && score < beta)) {
                return score;
            }
            margin *= 2;
            if (score <= alpha) {
                alpha = Math.max(score - margin, -Score.INFINITE);
            } else {
                beta = Math.min(score + margin, Score.INFINITE);
            }
        }
    }

    private int searchRoot(int alpha, int beta, int depth, Budget budget) {
        int best = -Score.INFINITE;
        for (int index = 0; index < rootMoves.size() && best < beta; index++) {
            RootMove move = rootMoves.get(index);
            int floor = Math.max(alpha, best);
            int score = search.searchMove(move.cell(), index, move.surprise(), floor, beta, depth - 1f);
            if (budget.isSpent()) {
                break;
            }
            if (score > floor) {
                rootMoves.add(0, rootMoves.remove(index));
            }
            best = Math.max(best, score);
        }
        return best;
    }

    private static int recentMove(GameView game, Position position, int movesAgo) {
        int index = game.moves().size() - movesAgo;
        return index < 0 ? NO_CELL : position.cell(game.moves().get(index));
    }

    private static Point forcedMove(GameView game, List<Point> candidates) {
        Point move = candidates.get(0);
        for (Point candidate : candidates) {
            if (game.wouldWin(candidate, game.toMove())) {
                return candidate;
            }
            if (game.wouldWin(candidate, game.toMove().opponent())) {
                move = candidate;
            }
        }
        return move;
    }

    /** With nothing to search, as on an empty board or far from a long run: join the longest runs, near the centre. */
    private static Point plainMove(GameView game, List<Point> candidates) {
        Point best = candidates.get(0);
        for (Point candidate : candidates) {
            if (plainWorth(game, candidate) > plainWorth(game, best)) {
                best = candidate;
            }
        }
        return best;
    }

    private static int plainWorth(GameView game, Point point) {
        int runs = 0;
        for (Direction direction : Direction.ALL) {
            int own = game.walk(point, direction, game.toMove()).length();
            int other = game.walk(point, direction, game.toMove().opponent()).length();
            runs += own * own + other * other;
        }
        int offCentre = Math.abs(2 * point.row() + 1 - game.rows()) + Math.abs(2 * point.column() + 1 - game.columns());
        return runs * 4 * Rules.MAX_SIDE - offCentre;
    }
}
