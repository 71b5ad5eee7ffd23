package minirenju.cli.dev.training;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.Rules;
import minirenju.search.engine.Training;

/** Has the engine play itself from a few random stones, on a board whose sides are at least {@link #MIN_SIDE}. */
public final class SelfPlay {
    public static final int MIN_SIDE = 9;

    private static final int MIN_OPENING_STONES = 2;
    private static final int MAX_OPENING_STONES = 8;
    private static final int MIN_SPREAD = 2;
    private static final int MAX_SPREAD = 4;

    /** Longer games are nearly all draws, with little to learn from. */
    private static final int MAX_MOVES = 150;

    /** Most positions that a search must score follow a poor move, so the training games need poor moves too. */
    private static final int ONE_MISTAKE_IN = 14;

    private final Rules rules;
    private final long nodesPerMove;
    private final Random random;
    private final Training engine;

    public SelfPlay(Rules rules, long nodesPerMove, Random random) {
        this.rules = rules;
        this.nodesPerMove = nodesPerMove;
        this.random = random;
        engine = new Training(rules, nodesPerMove);
    }

    /** Plays a game, and returns it as a line of text for {@link Fitter}. */
    public String playGame() {
        Game game = opening();
        List<ScoredGame.Move> moves = new ArrayList<>();
        game.moves().forEach(point -> moves.add(scored(point, OptionalDouble.empty())));
        while (!game.isOver() && moves.size() < MAX_MOVES) {
            boolean errs = random.nextInt(ONE_MISTAKE_IN) == 0;
            Training.Choice choice = errs ? mistake(game) : engine.choose(game, game.legalMoves(), nodesPerMove);
            moves.add(scored(choice.move(), errs ? OptionalDouble.empty() : OptionalDouble.of(choice.winChance())));
            game.play(choice.move());
        }
        return new ScoredGame(moves).format();
    }

    /** A plausible mistake: the policy's favourite among a random third of the moves. */
    private Training.Choice mistake(Game game) {
        List<Point> legal = new ArrayList<>(game.legalMoves());
        Collections.shuffle(legal, random);
        return engine.choose(game, legal.subList(0, legal.size() / 3 + 1), 0);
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

    private ScoredGame.Move scored(Point point, OptionalDouble winChance) {
        return new ScoredGame.Move(point.row() * rules.columns() + point.column(), winChance);
    }
}
