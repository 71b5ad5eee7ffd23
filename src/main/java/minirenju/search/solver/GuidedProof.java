package minirenju.search.solver;

import static minirenju.search.solver.Prover.UNLIMITED;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.search.Budget;
import minirenju.search.NaturalOrder;

/**
 * Proves a win for the side to move by playing the moves that a {@link Guide} suggests, and trying every reply. That
 * finds wins with a quiet move in them, or among too many threats, which the {@link Prover} alone comes to late. Each
 * step is settled by the prover, so the proof ends up in its table like any other.
 */
final class GuidedProof {
    /** Most replies lose at once, so each position first gets a search by threats of this many nodes. */
    private static final long FIRST_LOOK = 3000;

    /** It gets one of this many if the guide has nothing that works. */
    private static final long LAST_LOOK = 50_000;

    // The guide's part of what is left: for the first move, and for each later one.
    private static final double FIRST_MOVE_SHARE = 0.35;
    private static final double LATER_MOVE_SHARE = 0.04;

    /** If this many suggestions fail, an earlier move was probably wrong. */
    private static final int SUGGESTIONS = 3;

    private final Game game;
    private final ProofBoard board;
    private final Prover prover;
    private final Guide guide;
    private final Budget budget;
    private final int winner;

    GuidedProof(GameView start, ProofTable table, Guide guide, Budget budget) {
        game = Game.copyOf(start);
        board = new ProofBoard(start);
        prover = new Prover(board, table, budget.share(1));
        this.guide = guide;
        this.budget = budget;
        winner = board.toMove();
    }

    void run() {
        findsAWin(FIRST_MOVE_SHARE);
    }

    private boolean findsAWin(double guideShare) {
        if (isProven(Attack.THREATS, FIRST_LOOK)) {
            return true;
        }
        List<Point> moves = new ArrayList<>(game.legalMoves());
        for (int tried = 0; tried < SUGGESTIONS && !moves.isEmpty() && !budget.isSpent(); tried++) {
            Optional<Point> move = guide.seemsToWin(game, moves, budget.share(guideShare));
            if (move.isEmpty()) {
                break;
            }
            if (holdsAfter(move.get(), this::beatsEveryReply)) {
                return isProven(Attack.ANY, 0);
            }
            moves.remove(move.get());
        }
        return !budget.isSpent() && isProven(Attack.THREATS, LAST_LOOK);
    }

    private boolean beatsEveryReply() {
        if (isProven(Attack.THREATS, FIRST_LOOK) || isProven(Attack.ANY, 0)) {
            return true;
        }
        // The likeliest defences come first, so that a wrong suggestion is soon found out.
        List<Point> replies = NaturalOrder.of(game, game.legalMoves()).stream()
                .filter(reply -> prover.isOpen(board.cell(reply)))
                .toList();
        return replies.stream().allMatch(reply -> holdsAfter(reply, () -> findsAWin(LATER_MOVE_SHARE)))
                && isProven(Attack.ANY, 0);
    }

    /** With no nodes, the prover only gathers what its table knows of the moves from here. */
    private boolean isProven(Attack attack, long nodes) {
        Finding finding = prover.prove(winner, attack, UNLIMITED, nodes);
        return board.toMove() == winner ? finding.succeeds() : finding.fails();
    }

    /** A move that ends the game fails the test, since the prover would have seen one that wins. */
    private boolean holdsAfter(Point move, BooleanSupplier test) {
        game.play(move);
        board.play(board.cell(move));
        boolean holds = !game.isOver() && !budget.isSpent() && test.getAsBoolean();
        board.undo();
        game.undo();
        return holds;
    }
}
