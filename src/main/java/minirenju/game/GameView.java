package minirenju.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import minirenju.board.BoardView;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.rules.Rules;

/** A game that can be read but not changed: what a player sees. Its {@code toString()} draws the board. */
public interface GameView extends BoardView {

    /** The position after these moves, which must be legal. A unit test can pass it to a player. */
    static GameView of(Rules rules, List<Point> moves) {
        return Game.after(rules, moves).view();
    }

    Rules rules();

    /** The position that the game started from, which is usually the empty board. */
    Setup setup();

    /** The moves so far, oldest first. The sides alternate. Stones that were set up before the first are not here. */
    List<Point> moves();

    /** Where the stones are: those that were set up, and then the moves in order. */
    default List<Point> stones() {
        List<Point> stones = new ArrayList<>(setup().black());
        stones.addAll(setup().white());
        stones.addAll(moves());
        return stones;
    }

    /** The side that makes the move with this index in {@link #moves}. */
    default Stone moverOf(int index) {
        return index % 2 == 0 ? setup().toMove() : setup().toMove().opponent();
    }

    /** Whether the side to move may play here. */
    boolean isLegal(Point point);

    default Stone toMove() {
        return moverOf(moves().size());
    }

    /** Every point that the side to move may play, row by row. */
    default List<Point> legalMoves() {
        List<Point> legal = new ArrayList<>(rows() * columns());
        for (int row = 0; row < rows(); row++) {
            for (int column = 0; column < columns(); column++) {
                Point point = new Point(row, column);
                if (isLegal(point)) {
                    legal.add(point);
                }
            }
        }
        return legal;
    }

    /** Whether the point is vacant and the side's stone there would win. */
    default boolean wouldWin(Point point, Stone side) {
        return isVacant(point) && rules().winningRun(this, point, side).isPresent();
    }

    /** The position after this move, which must be legal. This position stays as it is. */
    GameView after(Point move);

    /** Whether the game has been won or drawn. */
    default boolean isOver() {
        return outcome().isPresent();
    }

    /** The side that has won, or {@link Stone#EMPTY} if the game is drawn or goes on. */
    default Stone winner() {
        return outcome().map(Outcome::winner).orElse(Stone.EMPTY);
    }

    /** How the game ended, if it has. */
    Optional<Outcome> outcome();

    default boolean isResigned() {
        return outcome().orElse(null) instanceof Outcome.Resignation;
    }

    @Override
    default int rows() {
        return rules().rows();
    }

    @Override
    default int columns() {
        return rules().columns();
    }
}
