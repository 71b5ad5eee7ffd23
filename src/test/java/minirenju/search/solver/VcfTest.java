package minirenju.search.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Position;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VcfTest {
    @ParameterizedTest
    @ValueSource(strings = {"mini", "gomoku", "standard", "renju"})
    void aMoveOutsideTheZoneDoesNotDelayTheWin(String name) {
        Random random = new Random(4);
        int dismissed = 0;
        for (int i = 0; i < 300; i++) {
            dismissed += checkDismissedMoves(crowdedCentre(NamedGames.parse(name), random));
        }
        assertThat(dismissed).isGreaterThan(1000);
    }

    private static int checkDismissedMoves(Game game) {
        ProofBoard board = new ProofBoard(game);
        int waiting = Position.opponent(board.toMove());
        Budget budget = Budget.ofNodes(Long.MAX_VALUE);
        Vcf vcf = new Vcf(board, budget);
        boolean quiet = board.winningPoint(Position.BLACK) == Position.NO_CELL
                && board.winningPoint(Position.WHITE) == Position.NO_CELL;
        int length = quiet ? vcf.winLength(waiting, Prover.UNLIMITED) : 0;
        if (length == 0) {
            return 0;
        }
        Zone zone = new Zone(board.cellCount());
        vcf.findZone(length, zone);
        Prover prover = new Prover(board, new ProofTable(board.cellCount(), 1 << 16), budget);
        int dismissed = 0;
        for (int cell = 0; cell < board.cellCount(); cell++) {
            if (board.isLegal(cell) && !zone.inCore(cell)) {
                board.play(cell);
                assertThat(prover.prove(waiting, length, 100_000).succeeds())
                        .as("%s then %s", game.moves(), board.point(cell))
                        .isTrue();
                board.undo();
                dismissed++;
            }
        }
        return dismissed;
    }

    private static Game crowdedCentre(Rules rules, Random random) {
        Game game = new Game(rules);
        int corner = rules.rows() / 2 - 4;
        for (int tries = 5 * rules.runLength() - 10 + random.nextInt(20); tries > 0; tries--) {
            Point point = new Point(corner + random.nextInt(8), corner + random.nextInt(8));
            if (game.isLegal(point) && !game.wouldWin(point, game.toMove())) {
                game.play(point);
            }
        }
        return game;
    }
}
