package minirenju.search.solver;

import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.rules.Variant;
import minirenju.search.Position;

/** The fast position together with its windows and its symmetry, moved in step. */
final class ProofBoard {
    private final Position position;
    private final Windows windows;
    private final Symmetry symmetry;
    private final Variant variant;
    private final int[] moves;
    private int moveCount;

    /** A hash of every stone, for the variants in which a stone outside all live windows can still make an overline. */
    private long stonesKey;

    ProofBoard(GameView game) {
        position = new Position(game.rules());
        windows = new Windows(position);
        symmetry = new Symmetry(position);
        variant = game.rules().variant();
        moves = new int[position.cellCount()];
        for (Point move : game.moves()) {
            play(position.cell(move));
        }
    }

    Position position() {
        return position;
    }

    Windows windows() {
        return windows;
    }

    /**
     * Whether an extra stone can never harm its owner, which holds unless overlines fail. Then no side is ever worse
     * off for having to move, and only the live windows matter.
     */
    boolean stonesNeverHurt() {
        return variant == Variant.FREESTYLE;
    }

    boolean isEmpty() {
        return moveCount == 0;
    }

    boolean isLegal(int cell) {
        return position.stoneAt(cell) == Position.EMPTY && !position.isForbidden(cell);
    }

    /** The first legal move, or {@link Position#NO_CELL} when the game is drawn for want of one. */
    int anyMove() {
        for (int cell = 0; cell < position.cellCount(); cell++) {
            if (isLegal(cell)) {
                return cell;
            }
        }
        return Position.NO_CELL;
    }

    /** The symmetries that map the stones onto themselves. Valid until the next call. */
    Symmetry symmetry() {
        symmetry.findFor(moves, moveCount);
        return symmetry;
    }

    void play(int cell) {
        toggle(cell);
        position.play(cell);
        moves[moveCount++] = cell;
    }

    void undo() {
        position.undo();
        toggle(moves[--moveCount]);
    }

    /** Equal for positions that play out alike, with the same side to move and the same attacker. */
    long key(int attacker) {
        return windows.key() ^ stonesKey ^ rolesKey(position.toMove(), attacker);
    }

    long keyAfter(int cell, int attacker) {
        int mover = position.toMove();
        return windows.keyAfter(cell, mover)
                ^ stonesKey
                ^ stoneKey(cell)
                ^ rolesKey(Position.opponent(mover), attacker);
    }

    private static long rolesKey(int mover, int attacker) {
        return Hash.of(~(2 * mover + attacker));
    }

    private void toggle(int cell) {
        windows.toggle(cell, position.toMove());
        stonesKey ^= stoneKey(cell);
    }

    private long stoneKey(int cell) {
        return stonesNeverHurt() ? 0 : Hash.of(2L * cell + position.toMove() + 1);
    }
}
