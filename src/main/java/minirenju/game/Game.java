package minirenju.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import minirenju.board.Board;
import minirenju.board.Point;
import minirenju.board.Run;
import minirenju.board.Stone;
import minirenju.rules.Foul;
import minirenju.rules.Renju;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/** The referee: a board, the stack of moves that were played on it, and how the game ended. */
public final class Game implements GameView {
    private final Rules rules;
    private final Setup setup;
    private final Board board;
    private final List<Point> history = new ArrayList<>();
    private final List<Point> readOnlyHistory = Collections.unmodifiableList(history);
    private @Nullable Outcome outcome;

    public Game(Rules rules) {
        this(rules, Setup.NONE);
    }

    /** @throws IllegalMoveException if a stone is off the board, is given twice or is in a winning line */
    public Game(Rules rules, Setup setup) {
        this.rules = rules;
        this.setup = setup;
        this.board = new Board(rules.rows(), rules.columns());
        setUp(Stone.BLACK);
        setUp(Stone.WHITE);
        outcome = drawIfStuck();
    }

    private Game(Game other) {
        this.rules = other.rules;
        this.setup = other.setup;
        this.board = new Board(other.board);
        this.history.addAll(other.history);
        this.outcome = other.outcome;
    }

    /** A game of its own with the same moves. It is not resigned. */
    public static Game copyOf(GameView game) {
        return copyOf(game, game.moves().size());
    }

    /** A game of its own with only the first so many moves. */
    public static Game copyOf(GameView game, int moves) {
        Game copy = new Game(game.rules(), game.setup());
        game.moves().subList(0, moves).forEach(copy::play);
        return copy;
    }

    /** The game after these moves, each checked as by {@link #play}. */
    public static Game after(Rules rules, List<Point> moves) {
        Game game = new Game(rules);
        for (Point move : moves) {
            game.play(move);
        }
        return game;
    }

    @Override
    public Game after(Point move) {
        Game next = new Game(this);
        next.play(move);
        return next;
    }

    /**
     * Plays a stone for the side to move.
     *
     * @throws IllegalMoveException with the reason, and nothing changed
     */
    public void play(Point point) {
        if (isOver()) {
            throw new IllegalMoveException("the game is over");
        }
        if (!board.contains(point)) {
            throw new IllegalMoveException(point, null, rules);
        }
        if (board.get(point) != Stone.EMPTY) {
            throw new IllegalMoveException(point, "is taken", rules);
        }
        Optional<Foul> foul = foulAt(point);
        if (foul.isPresent()) {
            throw new IllegalMoveException(point, "is forbidden for Black: " + foul.get(), rules);
        }
        Stone mover = toMove();
        board.set(point, mover);
        history.add(point);
        outcome = judge(point, mover);
    }

    /** Takes back the last move, of which there must be one, and returns it. */
    public Point undo() {
        Point point = history.remove(history.size() - 1);
        board.set(point, Stone.EMPTY);
        outcome = null;
        return point;
    }

    /** The side to move gives up a game that is not over. */
    public void resign() {
        outcome = new Outcome.Resignation(toMove().opponent());
    }

    /** Takes back the resignation, of which there must be one. */
    public void playOn() {
        outcome = null;
    }

    @Override
    public boolean isOver() {
        return outcome != null;
    }

    @Override
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(outcome);
    }

    /** Why the side to move may not play on this vacant point. Only Black in Renju ever has a reason. */
    public Optional<Foul> foulAt(Point point) {
        return rules.hasFouls(toMove()) && board.isVacant(point) ? Renju.foulAt(board, point) : Optional.empty();
    }

    /** A live view that not even a cast can turn back into this game. */
    public GameView view() {
        return new ReadOnlyGame(this);
    }

    @Override
    public Rules rules() {
        return rules;
    }

    @Override
    public Setup setup() {
        return setup;
    }

    @Override
    public List<Point> moves() {
        return readOnlyHistory;
    }

    @Override
    public Stone get(Point point) {
        return board.get(point);
    }

    @Override
    public boolean isLegal(Point point) {
        return !isOver() && board.isVacant(point) && foulAt(point).isEmpty();
    }

    private void setUp(Stone side) {
        for (Point point : setup.stonesOf(side)) {
            if (!board.isVacant(point)) {
                throw new IllegalMoveException(point, board.contains(point) ? "is given twice" : null, rules);
            }
            board.set(point, side);
        }
        // A line is judged only when all its stones are there, since six in a row may not be a win.
        for (Point point : setup.stonesOf(side)) {
            if (rules.winningRun(board, point, side).isPresent()) {
                throw new IllegalMoveException(point, "is in a line with which " + side + " has won already", rules);
            }
        }
    }

    private @Nullable Outcome judge(Point lastMove, Stone mover) {
        Optional<Run> run = rules.winningRun(board, lastMove, mover);
        if (run.isPresent()) {
            return new Outcome.Win(mover, run.get());
        }
        return drawIfStuck();
    }

    private @Nullable Outcome drawIfStuck() {
        if (setup.black().size() + setup.white().size() + history.size() == rows() * columns()) {
            return Outcome.Draw.BOARD_FULL;
        }
        return rules.hasFouls(toMove()) && !hasLegalMove() ? Outcome.Draw.NO_LEGAL_MOVE : null;
    }

    private boolean hasLegalMove() {
        for (int index = 0; index < rows() * columns(); index++) {
            if (isLegal(new Point(index / columns(), index % columns()))) {
                return true;
            }
        }
        return false;
    }
}
