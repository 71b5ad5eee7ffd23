package minirenju.search.solver;

import static minirenju.search.Position.NO_CELL;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.search.Solution;
import minirenju.search.Verdict;

/** Turns a proof into a line of moves. Each step is proven again, which mostly takes one look in the table. */
final class BestLine {
    private final ProofBoard board;
    private final Prover prover;

    BestLine(Prover prover) {
        this.board = prover.board();
        this.prover = prover;
    }

    /** The line for a decided position, unless the budget runs out first. */
    Optional<Solution> of(ValueSearch value) {
        Verdict verdict = value.verdict();
        if (verdict.kind() == Verdict.Kind.DRAW) {
            return Optional.of(new Solution(verdict, List.of(board.point(value.bestMove()))));
        }
        List<Point> line = new ArrayList<>();
        boolean finished = playOut(value.winner(), verdict.moves(), verdict.isFinal(), line);
        return finished ? Optional.of(new Solution(verdict, List.copyOf(line))) : Optional.empty();
    }

    private boolean playOut(int winner, int movesLeft, boolean shortest, List<Point> line) {
        boolean winnerToMove = board.toMove() == winner;
        if (winnerToMove && board.winningPoint(winner) != NO_CELL) {
            line.add(board.point(board.winningPoint(winner)));
            return true;
        }
        // To find the longest defence, ask for a move that stops the winner from winning one move sooner.
        int limit = !winnerToMove && shortest && movesLeft > 1 ? movesLeft - 1 : movesLeft;
        Finding finding = prover.prove(winner, limit, Prover.NO_PAUSE);
        if (!finding.isSettled()) {
            return false;
        }
        int move = finding.move != NO_CELL ? finding.move : lastResort(winner);
        line.add(board.point(move));
        board.play(move);
        boolean finished = playOut(winner, winnerToMove ? movesLeft - 1 : movesLeft, shortest, line);
        board.undo();
        return finished;
    }

    /** The loser's move when the proof names none: the block of a winning point if legal, or else any move. */
    private int lastResort(int winner) {
        int block = board.winningPoint(winner);
        return block != NO_CELL && board.isLegal(block) ? block : board.anyMove(board.toMove());
    }
}
