package minirenju.search.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import minirenju.Games;
import minirenju.Minimax;
import minirenju.RandomGames;
import minirenju.game.Game;
import minirenju.rules.NamedGames;
import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.Solution;
import minirenju.search.engine.Engine;
import org.junit.jupiter.api.Test;

class GuidedProofTest {
    /** The solver alone does not prove this in 300,000 nodes. */
    @Test
    void aWinThatTheEngineSeesIsProvenAndThenFoundAtOnce() {
        Game game = Games.game("renju", "7 7 0 0 8 8 0 14");
        Solver solver = new Solver(game.rules(), 1 << 24);
        Engine engine = new Engine(game.rules(), 1 << 20);
        assertThat(solver.decide(game, Budget.ofNodes(5000)).verdict().isDecided())
                .isFalse();

        solver.follow(
                (position, moves, budget) -> Optional.of(engine.rank(position, moves, 1, Budget.ofNodes(5000))
                        .get(0)
                        .line()
                        .get(0)),
                game,
                Budget.ofNodes(1_000_000));

        Solution solution = solver.decide(game, Budget.ofNodes(5000));
        assertThat(solution.verdict().winner()).isEqualTo(game.toMove());
        SolverTest.checkLine(game, solution);
    }

    @Test
    void aGuideThatGuessesProvesNothingFalse() {
        Random random = new Random(3);
        int wins = 0;
        for (int round = 0; round < 60; round++) {
            String name = List.of("3,4,3", "4,4,3", "4,5,4", "renju:5").get(round % 4);
            Game game = RandomGames.withVacancies(NamedGames.parse(name), 9, true, random);
            ProofTable table = new ProofTable(game.rules(), 1 << 20);
            Guide guesser = (position, moves, budget) -> Optional.of(moves.get(random.nextInt(moves.size())));
            new GuidedProof(game, table, guesser, Budget.ofNodes(100_000)).run();

            boolean proven = new Prover(new ProofBoard(game), table, Budget.ofNodes(1_000_000))
                    .prove(Position.sideOf(game.toMove()), Prover.UNLIMITED, Prover.NO_PAUSE)
                    .succeeds();
            assertThat(proven).isEqualTo(new Minimax(game).verdict().winner() == game.toMove());
            wins += proven ? 1 : 0;
        }
        assertThat(wins).isBetween(5, 55);
    }
}
