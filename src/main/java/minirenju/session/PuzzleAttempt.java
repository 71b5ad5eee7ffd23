package minirenju.session;

import java.util.List;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.coach.Puzzle;
import minirenju.game.GameView;

/** Solving a {@link Puzzle}: each move must win in time, and the longest defence replies. */
public final class PuzzleAttempt extends Attempt {
    private final Puzzle puzzle;

    public PuzzleAttempt(Puzzle puzzle, Purpose purpose) {
        super(purpose);
        this.puzzle = puzzle;
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    @Override
    public boolean accepts(GameView game, Point move) {
        boolean wins = puzzle.winningMove(game, List.of(move)).isPresent();
        if (!wins) {
            miss();
        }
        return wins;
    }

    @Override
    public Players players(Players seated) {
        return Players.PEOPLE.with(puzzle.attacker().opponent(), COACH);
    }

    @Override
    public Optional<Point> reply(GameView game) {
        return Optional.of(puzzle.longestDefence(game));
    }

    @Override
    boolean isSolution(GameView game) {
        return game.isOver();
    }

    /** A move longer after a solution with no help, and a move shorter after a wrong move, a giveaway or giving up. */
    public int nextLength() {
        int step = wasMissed() || !isSolved() ? -1 : isClean() ? 1 : 0;
        return Math.max(Puzzle.SHORTEST, Math.min(puzzle.moves() + step, Puzzle.LONGEST));
    }
}
