package minirenju.rules;

import static minirenju.board.Stone.BLACK;
import static minirenju.board.Stone.EMPTY;

import java.util.Optional;
import minirenju.board.Board;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.board.Run;

/** Black's forbidden moves under the rules of the Renju International Federation. */
public final class Renju {
    private static final int FIVE = 5;

    private Renju() {}

    /** The foul that a Black stone on this vacant point would be, if any. It changes the board, then restores it. */
    public static Optional<Foul> foulAt(Board board, Point point) {
        if (makesFive(board, point)) {
            return Optional.empty();
        }
        board.set(point, BLACK);
        Optional<Foul> foul = foulOfStone(board, point);
        board.set(point, EMPTY);
        return foul;
    }

    private static Optional<Foul> foulOfStone(Board board, Point stone) {
        int fours = 0;
        int threes = 0;
        for (Direction direction : Direction.ALL) {
            Run run = board.walk(stone, direction, BLACK);
            if (run.length() > FIVE) {
                return Optional.of(Foul.OVERLINE);
            }
            fours += isStraightFour(board, run) ? 1 : endsThatMakeFive(board, run);
            if (makesStraightFour(board, run.before(), direction) || makesStraightFour(board, run.after(), direction)) {
                threes++;
            }
        }
        if (fours > 1) {
            return Optional.of(Foul.DOUBLE_FOUR);
        }
        return threes > 1 ? Optional.of(Foul.DOUBLE_THREE) : Optional.empty();
    }

    /** A three counts only if Black could really go on to a straight four, which is what makes the rule recursive. */
    private static boolean makesStraightFour(Board board, Point point, Direction direction) {
        if (!board.isVacant(point)) {
            return false;
        }
        board.set(point, BLACK);
        boolean straight = isStraightFour(board, board.walk(point, direction, BLACK));
        boolean playable = straight
                && !makesFive(board, point)
                && foulOfStone(board, point).isEmpty();
        board.set(point, EMPTY);
        return playable;
    }

    private static boolean isStraightFour(Board board, Run run) {
        return run.length() == FIVE - 1 && endsThatMakeFive(board, run) == 2;
    }

    private static int endsThatMakeFive(Board board, Run run) {
        return (makesFive(board, run.before(), run.direction()) ? 1 : 0)
                + (makesFive(board, run.after(), run.direction()) ? 1 : 0);
    }

    private static boolean makesFive(Board board, Point point, Direction direction) {
        return board.isVacant(point) && board.walk(point, direction, BLACK).length() == FIVE;
    }

    private static boolean makesFive(Board board, Point point) {
        for (Direction direction : Direction.ALL) {
            if (board.walk(point, direction, BLACK).length() == FIVE) {
                return true;
            }
        }
        return false;
    }
}
