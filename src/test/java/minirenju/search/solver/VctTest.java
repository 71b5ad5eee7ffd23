package minirenju.search.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.NamedGames;
import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.Solution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VctTest {
    private static final long NODES = 3000;

    /**
     * Follows each proof down a random line. At every turn of the defender, each move that the referee allows must
     * still lose in time, however far away it is.
     */
    @ParameterizedTest
    @ValueSource(strings = {"gomoku", "standard", "renju"})
    void noLegalReplyEscapesAWinByThreats(String name) {
        Random random = new Random(5);
        for (int checked = 0; checked < 6 * SolverTest.ROUNDS; ) {
            Game game = VcfTest.crowdedCentre(NamedGames.parse(name), random);
            ProofTable table = new ProofTable(game.rules(), 1 << 24);
            int attacker = new ProofBoard(game).toMove();
            if (prove(game, table, attacker, Attack.FOURS, Prover.UNLIMITED, NODES)
                    .fails()) {
                Finding win = prove(game, table, attacker, Attack.THREATS, Prover.UNLIMITED, NODES);
                if (win.succeeds()) {
                    follow(game, table, attacker, win.length, random);
                    checked++;
                }
            }
        }
    }

    @Test
    void aFailedSearchByThreatsRulesNothingOut() {
        Game game = Games.game("mini", "");
        ProofTable table = new ProofTable(game.rules(), 1 << 24);
        assertThat(prove(game, table, Position.BLACK, Attack.THREATS, 6, NODES).fails())
                .isTrue();
        assertThat(prove(game, table, Position.BLACK, Attack.ANY, 6, 1_000_000).succeeds())
                .isTrue();
    }

    @Test
    void provesBlacksWinAfterAPoorOpeningByWhite() {
        Game game = Games.game("renju", "7 7 0 0 7 8 0 14 8 7 14 0");
        Solution solution = new Solver(game.rules(), 1 << 24).decide(game, Budget.ofNodes(20_000));
        assertThat(solution.verdict().winner()).isEqualTo(game.toMove());
        SolverTest.checkLine(game, solution);
    }

    private static void follow(Game game, ProofTable table, int attacker, int length, Random random) {
        for (int left = length; left > 0; left--) {
            Finding win = prove(game, table, attacker, Attack.ANY, left, 1_000_000);
            game.play(new ProofBoard(game).point(win.move));
            if (game.isOver()) {
                break;
            }
            ProofBoard board = new ProofBoard(game);
            Prover prover = new Prover(board, table, Budget.ofNodes(10_000_000));
            for (Point reply : game.legalMoves()) {
                assertThat(game.wouldWin(reply, game.toMove())).isFalse();
                board.play(board.cell(reply));
                assertThat(prover.prove(attacker, left - 1, 1_000_000).succeeds())
                        .as("%s then %s", game.moves(), reply)
                        .isTrue();
                board.undo();
            }
            int hardest = prover.prove(attacker, left - 1, 1_000_000).move;
            game.play(
                    hardest != Position.NO_CELL && random.nextInt(8) > 0
                            ? board.point(hardest)
                            : game.legalMoves()
                                    .get(random.nextInt(game.legalMoves().size())));
        }
        assertThat(game.outcome().orElseThrow().winner()).isEqualTo(Position.stoneOf(attacker));
    }

    private static Finding prove(Game game, ProofTable table, int attacker, Attack attack, int limit, long nodes) {
        return new Prover(new ProofBoard(game), table, Budget.ofNodes(nodes)).prove(attacker, attack, limit, nodes);
    }
}
