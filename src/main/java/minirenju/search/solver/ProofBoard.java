package minirenju.search.solver;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.EMPTY;
import static minirenju.search.Position.NO_CELL;
import static minirenju.search.Position.opponent;
import static minirenju.search.Shape.DIRECTIONS;

import java.util.Arrays;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import minirenju.search.Lines;
import minirenju.search.Pattern;
import minirenju.search.Position;
import minirenju.search.ThreatLevel;

/**
 * A game as a proof needs it. Most of a proof's moves are fours and their blocks, after which only a few points are
 * looked at. So a move changes just the lines and the windows, and a threat is read from the lines on demand.
 */
final class ProofBoard {
    private final Rules rules;
    private final boolean stonesNeverHurt;
    private final boolean blackHasFouls;
    private final Lines lines;
    private final Windows windows;
    private final Symmetry symmetry;
    private final byte[] stones;
    private final int[] moves;

    /** By the number of moves played, the hash of the stones. */
    private final long[] keys;

    private int toMove;
    private int moveCount;
    private int emptyCount;

    ProofBoard(GameView game) {
        rules = game.rules();
        stonesNeverHurt = rules.variant() == Variant.FREESTYLE;
        blackHasFouls = rules.hasFouls(Stone.BLACK);
        Geometry geometry = Geometry.of(rules);
        lines = new Lines(rules);
        windows = new Windows(geometry, lines);
        emptyCount = rules.rows() * rules.columns();
        stones = new byte[emptyCount];
        Arrays.fill(stones, (byte) EMPTY);
        symmetry = new Symmetry(geometry.images, stones);
        moves = new int[emptyCount];
        keys = new long[emptyCount + 1];
        for (Point stone : game.stones()) {
            toMove = Position.sideOf(game.get(stone));
            play(cell(stone));
        }
        toMove = Position.sideOf(game.toMove());
    }

    Rules rules() {
        return rules;
    }

    Lines lines() {
        return lines;
    }

    Windows windows() {
        return windows;
    }

    int cellCount() {
        return stones.length;
    }

    int emptyCount() {
        return emptyCount;
    }

    int cell(Point point) {
        return point.row() * rules.columns() + point.column();
    }

    Point point(int cell) {
        return new Point(cell / rules.columns(), cell % rules.columns());
    }

    int toMove() {
        return toMove;
    }

    /** The move made this many plies before the last one, so 0 is the last; or {@code NO_CELL}. */
    int moveBack(int plies) {
        return plies < moveCount ? moves[moveCount - 1 - plies] : NO_CELL;
    }

    /**
     * Whether an extra stone can never harm its owner, which is so when an overline wins for both sides. Then no side
     * is ever worse off for having to move, and only the live windows matter.
     */
    boolean stonesNeverHurt() {
        return stonesNeverHurt;
    }

    boolean hasFouls(int side) {
        return blackHasFouls && side == BLACK;
    }

    boolean isEmpty() {
        return moveCount == 0;
    }

    boolean isVacant(int cell) {
        return stones[cell] == EMPTY;
    }

    boolean shareALine(int cell, int other) {
        int rows = cell / rules.columns() - other / rules.columns();
        int columns = cell % rules.columns() - other % rules.columns();
        return rows == 0 || columns == 0 || Math.abs(rows) == Math.abs(columns);
    }

    boolean isForbidden(int cell, int side) {
        return hasFouls(side) && lines.isFoul(cell);
    }

    boolean isLegal(int cell) {
        return isVacant(cell) && !isForbidden(cell, toMove());
    }

    /** The side's first legal move, or no cell when the game would be drawn for want of one. */
    int anyMove(int side) {
        for (int cell = 0; cell < stones.length; cell++) {
            if (isVacant(cell) && !isForbidden(cell, side)) {
                return cell;
            }
        }
        return NO_CELL;
    }

    /** The {@link ThreatLevel} that the side's stone would make on the vacant cell. */
    int threatAt(int cell, int side) {
        return Pattern.threat(lines.pattern(cell, side));
    }

    /** The lowest cell that would win at once for the side, or no cell. */
    int winningPoint(int side) {
        return nextWinningPoint(side, NO_CELL);
    }

    /** The lowest cell greater than {@code after} that would win at once for the side, or {@code NO_CELL}. */
    int nextWinningPoint(int side, int after) {
        int lowest = NO_CELL;
        for (int word = 0; word < windows.words(); word++) {
            for (long fours = windows.live(side, 1, word); fours != 0; fours &= fours - 1) {
                int window = Windows.lowest(word, fours);
                int gap = windows.vacancies(window);
                int cell = gap == 0 ? NO_CELL : windows.cellAt(window, gap);
                if (cell > after
                        && (lowest == NO_CELL || cell < lowest)
                        && (stonesNeverHurt || threatAt(cell, side) == ThreatLevel.WIN)) {
                    lowest = cell;
                }
            }
        }
        return lowest;
    }

    /** The symmetries that map the stones onto themselves. Valid until the next call. */
    Symmetry symmetry() {
        symmetry.findFor(moves, moveCount);
        return symmetry;
    }

    void play(int cell) {
        keys[moveCount + 1] = stonesKeyAfter(cell);
        put(cell, toMove());
        moves[moveCount++] = cell;
        toMove = opponent(toMove);
    }

    void undo() {
        toMove = opponent(toMove);
        lift(moves[--moveCount], toMove);
    }

    /** A trial stone, which changes neither the turn nor the key. It must be lifted before the next move. */
    void put(int cell, int side) {
        stones[cell] = (byte) side;
        emptyCount--;
        lines.toggle(cell, side);
        windows.put(cell, side);
    }

    void lift(int cell, int side) {
        stones[cell] = EMPTY;
        emptyCount++;
        lines.toggle(cell, side);
        windows.lift(cell, side);
    }

    /** Equal for positions that play out alike, with the same side to move and the same attacker. */
    long key(int attacker) {
        return keys[moveCount] ^ Hash.ofRoles(toMove(), attacker);
    }

    long keyAfter(int cell, int attacker) {
        return stonesKeyAfter(cell) ^ Hash.ofRoles(opponent(toMove()), attacker);
    }

    /** Where an overline does not win, even a stone outside all live windows may matter, so every stone is hashed. */
    private long stonesKeyAfter(int cell) {
        long key = keys[moveCount];
        if (!stonesNeverHurt) {
            return key ^ Hash.ofStone(cell, toMove());
        }
        Geometry geometry = windows.geometry();
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            long line = lines.line(cell, direction);
            int place = lines.place(cell, direction);
            int name = (cell - place * geometry.step[direction]) * DIRECTIONS + direction;
            key ^= Hash.ofLine(name, line, geometry.runLength)
                    ^ Hash.ofLine(name, line | 1L << (toMove() * Integer.SIZE + place), geometry.runLength);
        }
        return key;
    }
}
