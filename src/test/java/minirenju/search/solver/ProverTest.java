package minirenju.search.solver;

import static org.assertj.core.api.Assertions.assertThat;

import minirenju.Games;
import minirenju.board.Point;
import minirenju.console.Phrases;
import minirenju.game.Game;
import minirenju.rules.NamedGames;
import minirenju.search.Budget;
import minirenju.search.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProverTest {
    /** Each win looks shorter if the named part of the zones is left out. A search with no zones gives these values. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "counter-threats, '6,7,4', 4 6 2 4 2 0 5 4 1 6, White wins in 5.",
        "the fringe, '8,6,4', 5 0 1 4 1 1 4 1 2 3, White wins in 5.",
        "the fringe, '6,7,4', 1 1 0 6 3 6 0 0 2 4 0 2 4 1 5 3 0 5, Black wins in 7.",
        "dismissal by fours, '5,7,4', 1 3 2 5 3 4 2 0 0 1, Black wins in 4.",
        "dismissal by a proof, '5,9,4', 1 8 3 8 1 1 2 2 4 4, White wins in 5.",
        "one extra stone in a race, '6,7,4', 3 2 2 5 5 1 0 5 3 5, Black wins in 5."
    })
    void findsTheDefenceThatLooksFarAway(String part, String name, String moves, String verdict) {
        Game game = Games.game(name, moves);
        assertThat(Phrases.of(
                        new Solver(game.rules(), 1 << 22).solve(game, plenty()).verdict()))
                .as(part)
                .isEqualTo(verdict);
    }

    @Test
    void theZoneOfAForcedBlockHoldsTheBlockersOwnThreats() {
        Game game = Games.game("4,5,4", "1 2 3 2 0 2 3 4 2 3 3 0 2 2 2 1 0 0 2 0 0 4 1 4 1 0");
        ProofBoard board = new ProofBoard(game);
        Finding finding = new Prover(board, new ProofTable(game.rules(), 1 << 16), plenty())
                .prove(Position.BLACK, Prover.UNLIMITED, Prover.NO_PAUSE);
        assertThat(finding.isSettled()).isTrue();
        assertThat(finding.zone.inCore(board.cell(new Point(1, 1)))).isTrue();
    }

    @Test
    void aFullBoardIsNotSearchedForSharingItsKeyWithAnOpenOne() {
        ProofTable table = new ProofTable(NamedGames.parse("1,6,4"), 1 << 16);
        ProofBoard noWindows = new ProofBoard(Games.game("1,6,4", "0 0 0 1 0 4 0 5"));
        new Prover(noWindows, table, plenty()).prove(Position.WHITE, 3, 0);
        ProofBoard lastPoint = new ProofBoard(Games.game("1,6,4", "0 1 0 0 0 2 0 5 0 4"));
        Finding finding = new Prover(lastPoint, table, plenty()).prove(Position.WHITE, 4, 100);
        assertThat(finding.fails()).isTrue();
    }

    private static Budget plenty() {
        return Budget.ofNodes(1_000_000);
    }
}
