package minirenju.search.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import minirenju.search.Budget;
import org.junit.jupiter.api.Test;

class EngineTest {
    private static final long TABLE_BYTES = 1 << 16;

    private final Random random = new Random(3);

    @Test
    void opensInTheCentre() {
        assertThat(bestMove(Games.game("renju", ""))).isEqualTo(new Point(7, 7));
    }

    @Test
    void winsRatherThanBlocks() {
        Game game = Games.game("15,15,5", "7 0, 9 0, 7 1, 9 1, 7 2, 9 2, 7 3, 9 3");
        assertThat(bestMove(game)).isEqualTo(new Point(7, 4));
    }

    @Test
    void stopsAnOpenThree() {
        assertThat(bestMove(Games.game("15,15,5", "7 6, 0 0, 7 7, 0 14, 7 8"))).isIn(Games.points("7 5, 7 9"));
    }

    @Test
    void forcesBlackOntoAForbiddenPoint() {
        // 7 7 would be Black's double three, and White's four on the diagonal can be blocked nowhere else.
        Game game = Games.game("renju", "7 8, 3 3, 7 9, 4 4, 8 7, 5 5, 9 7, 14 0, 2 2");
        assertThat(bestMove(game)).isEqualTo(new Point(6, 6));
    }

    @Test
    void seesTheFoursOfAnOpponentThatLooksLost() {
        // White's 13 2 makes a winning threat, but Black wins first with fours from 8 7.
        Game game = Games.game(
                "gomoku",
                "14 5, 14 7, 10 3, 10 4, 11 4, 9 2, 11 5, 10 5, 10 6, 11 6, 9 7, 8 8, 9 4, 8 5, 8 6, 7 5, 6 5, 6 6,"
                        + " 7 7, 10 7, 9 8, 9 6, 7 4, 5 7, 4 8, 12 7, 11 7, 12 9, 11 8, 12 8, 12 10, 11 9, 10 9, 13 5,"
                        + " 10 10");
        Engine.Choice choice = new Engine(game.rules(), TABLE_BYTES).choose(game, Games.points("13 2"), nodes(5_000));
        assertThat(Score.isLoss(choice.score())).isTrue();
    }

    @Test
    void picksACandidateInAnyGameOnAnyBudget() {
        for (int round = 0; round < 45; round++) {
            Variant variant = Variant.values()[round % 3];
            int columns = 5 + random.nextInt(round < 6 ? 22 : 4);
            int runLength = variant == Variant.FREESTYLE ? 2 + random.nextInt(columns - 1) : 5;
            Game game = new Game(new Rules(1 + random.nextInt(8), columns, runLength, variant));
            Engine engine = new Engine(game.rules(), random.nextInt(4096));
            while (!game.isOver()) {
                List<Point> candidates = new ArrayList<>(game.legalMoves());
                Collections.shuffle(candidates, random);
                candidates = candidates.subList(random.nextInt(candidates.size()), candidates.size());
                Point move = engine.bestMove(game, candidates, nodes(random.nextInt(200)));
                assertThat(move).isIn(candidates);
                game.play(move);
            }
        }
    }

    @Test
    void beatsRandomPlayAtAnyRunLength() {
        for (int runLength = 3; runLength <= 9; runLength++) {
            Game game = new Game(new Rules(15, 15, runLength, Variant.FREESTYLE));
            Engine engine = new Engine(game.rules(), TABLE_BYTES);
            while (!game.isOver()) {
                List<Point> legal = game.legalMoves();
                boolean engineMoves = game.toMove() == Stone.WHITE;
                game.play(
                        engineMoves
                                ? engine.bestMove(game, legal, nodes(500))
                                : legal.get(random.nextInt(legal.size())));
            }
            assertThat(game.outcome().orElseThrow().winner())
                    .as("%s", game.rules())
                    .isEqualTo(Stone.WHITE);
        }
    }

    @Test
    void repeatsItselfOnABudgetOfNodes() {
        Rules rules = new Rules(15, 15, 5, Variant.STANDARD);
        assertThat(new SelfPlay(rules, 500, new Random(1)).playGame())
                .isEqualTo(new SelfPlay(rules, 500, new Random(1)).playGame());
    }

    @Test
    void allocatesNothingForEachNode() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Game game = Games.game("renju", "7 7, 8 8");
        Engine engine = new Engine(game.rules(), TABLE_BYTES);
        engine.bestMove(game, game.legalMoves(), nodes(1_000));
        Budget budget = nodes(200_000);
        long before = threads.getCurrentThreadAllocatedBytes();
        engine.bestMove(game, game.legalMoves(), budget);
        assertThat(budget.isSpent()).isTrue();
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2 * budget.nodes());
    }

    private static Point bestMove(Game game) {
        return new Engine(game.rules(), TABLE_BYTES).bestMove(game, game.legalMoves(), nodes(5_000));
    }

    private static Budget nodes(long nodes) {
        return Budget.ofNodes(nodes, Budget.Watcher.NONE);
    }
}
