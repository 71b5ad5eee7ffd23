package minirenju.session;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import minirenju.board.Point;
import minirenju.coach.Puzzle;
import minirenju.game.GameView;
import minirenju.record.store.Progress;

/** Solving a puzzle: only a move that wins in time is accepted, the defence replies, and a seated computer waits. */
public final class PuzzleAttempt implements Mode {
    private static final String DEFENDER = "puzzle";

    private final Puzzle puzzle;
    private boolean solved;
    private boolean failed;
    private boolean hadHelp;
    private List<Point> cluedAfter = List.of();

    public PuzzleAttempt(Puzzle puzzle) {
        this.puzzle = puzzle;
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    @Override
    public boolean accepts(GameView game, Point move) {
        boolean wins = puzzle.winningMove(game, List.of(move)).isPresent();
        failed |= !wins && !solved;
        return wins;
    }

    @Override
    public Players players(Players seated) {
        return Players.PEOPLE.with(puzzle.attacker().opponent(), DEFENDER);
    }

    @Override
    public Optional<Point> reply(GameView game) {
        return Optional.of(puzzle.longestDefence(game));
    }

    @Override
    public Optional<UnaryOperator<Progress>> afterStep(GameView game, boolean helped) {
        hadHelp |= helped && !solved;
        solved |= game.isOver();
        return Optional.empty();
    }

    /** Takes a hint, and says whether it is only a clue. The second in one position gives the move away. */
    public boolean takeClue(GameView game) {
        if (cluedAfter.equals(game.moves())) {
            failed |= !solved;
            return false;
        }
        cluedAfter = List.copyOf(game.moves());
        return true;
    }

    /** A move longer after a solution with no help, and a move shorter after a wrong move, a giveaway or giving up. */
    public int nextLength() {
        int step = failed || !solved ? -1 : hadHelp ? 0 : 1;
        return Math.max(Puzzle.SHORTEST, Math.min(puzzle.moves() + step, Puzzle.LONGEST));
    }
}
