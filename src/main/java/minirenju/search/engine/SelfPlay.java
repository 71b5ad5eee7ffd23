package minirenju.search.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.Rules;
import minirenju.search.Budget;

/** The engine against itself from scattered stones, on a board of {@link #MIN_SIDE} or more each way. */
public final class SelfPlay {
    public static final int MIN_SIDE = 9;

    private static final long TABLE_BYTES_PER_NODE = 64;
    private static final long MAX_TABLE_BYTES = 16 << 20;
    private static final int MIN_OPENING_STONES = 2;
    private static final int MAX_OPENING_STONES = 8;
    private static final int MIN_SPREAD = 2;
    private static final int MAX_SPREAD = 4;

    /** Longer games are nearly all draws, with little to learn from. */
    private static final int MAX_MOVES = 150;

    /** A search mostly meets positions after poor moves, so the games need some too. */
    private static final int ONE_SLIP_IN = 14;

    /** About 57 to 43. */
    private static final int BALANCED_SCORE = 55;

    /** Most openings are lopsided enough for this part of the nodes to show it. */
    private static final int GLANCE = 50;

    private final Rules rules;
    private final long nodesPerMove;
    private final Random random;
    private final Engine engine;

    public SelfPlay(Rules rules, long nodesPerMove, Random random) {
        this.rules = rules;
        this.nodesPerMove = nodesPerMove;
        this.random = random;
        engine = new Engine(
                rules, TABLE_BYTES_PER_NODE * Math.min(nodesPerMove, MAX_TABLE_BYTES / TABLE_BYTES_PER_NODE));
    }

    /** Plays a game, and returns it as a line of text for {@link Fitter}. */
    public String playGame() {
        Game game = opening();
        List<ScoredGame.Move> moves = new ArrayList<>();
        game.moves().forEach(point -> moves.add(scored(point, Score.NONE)));
        while (!game.isOver() && moves.size() < MAX_MOVES) {
            Engine.Choice choice = random.nextInt(ONE_SLIP_IN) == 0 ? slip(game) : search(game, nodesPerMove);
            moves.add(scored(choice.move(), choice.score()));
            game.play(choice.move());
        }
        return new ScoredGame(moves).format();
    }

    /** Scattered stones after which the engine sees little advantage for either side. */
    public List<Point> balancedOpening() {
        Game game = opening();
        while (!isWithin(game, 2 * BALANCED_SCORE, nodesPerMove / GLANCE)
                || !isWithin(game, BALANCED_SCORE, nodesPerMove)) {
            game = opening();
        }
        return game.moves();
    }

    private boolean isWithin(Game game, int limit, long nodes) {
        int score = search(game, nodes).score();
        return score >= -limit && score <= limit;
    }

    private Engine.Choice search(Game game, long nodes) {
        return engine.choose(game, game.legalMoves(), Budget.ofNodes(nodes, Budget.Watcher.NONE));
    }

    /** The most natural of a random third of the moves. */
    private Engine.Choice slip(Game game) {
        List<Point> legal = new ArrayList<>(game.legalMoves());
        Collections.shuffle(legal, random);
        Point move =
                engine.bestMove(game, legal.subList(0, legal.size() / 3 + 1), Budget.ofNodes(0, Budget.Watcher.NONE));
        return new Engine.Choice(move, Score.NONE);
    }

    /** A few stones around a point anywhere on the board. */
    private Game opening() {
        Game game = new Game(rules);
        int stones = between(MIN_OPENING_STONES, MAX_OPENING_STONES);
        int spread = between(MIN_SPREAD, MAX_SPREAD);
        int row = between(1, rules.rows() - 2);
        int column = between(1, rules.columns() - 2);
        while (game.moves().size() < stones) {
            Point point = new Point(row + between(-spread, spread), column + between(-spread, spread));
            if (game.isLegal(point)) {
                game.play(point);
            }
        }
        return game;
    }

    private int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    private ScoredGame.Move scored(Point point, int score) {
        return new ScoredGame.Move(point.row() * rules.columns() + point.column(), score);
    }
}
