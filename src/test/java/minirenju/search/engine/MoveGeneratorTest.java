package minirenju.search.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.Verdict;
import minirenju.search.model.Policy;
import minirenju.search.solver.Solver;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoveGeneratorTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 1);

    /** The solver is the judge: after any other move, the opponent must have a forced win. */
    @ParameterizedTest
    @ValueSource(strings = {"gomoku:11", "standard:11", "renju:11"})
    void everyMoveLeftOutOfTheDefencesLoses(String name) {
        Rules rules = NamedGames.parse(name);
        Random random = new Random(2);
        int defences = 0;
        for (int round = 0; round < 12 * ROUNDS; round++) {
            Game game = Games.played(rules, random);
            for (game.undo(); game.moves().size() > 4; game.undo()) {
                defences += othersLose(game) ? 1 : 0;
            }
        }
        assertThat(defences).isGreaterThan(30);
    }

    /** Says whether there was anything to defend. */
    private static boolean othersLose(Game game) {
        Position position = Position.of(game);
        Teacher teacher = new Teacher(game.rules(), 0);
        if (!teacher.consultsPolicy(position) || teacher.options(position).situation() == Policy.QUIET) {
            return false;
        }
        int[] listed = teacher.options(position).cells();
        Solver solver = new Solver(game.rules(), 1 << 20);
        for (Point move : game.legalMoves()) {
            if (Arrays.binarySearch(listed, position.cell(move)) < 0) {
                game.play(move);
                Verdict verdict = solver.decide(game, Budget.ofNodes(20_000)).verdict();
                assertThat(verdict.winner())
                        .as("%s after %s", game.rules(), game.moves())
                        .isEqualTo(game.toMove());
                game.undo();
            }
        }
        return true;
    }
}
