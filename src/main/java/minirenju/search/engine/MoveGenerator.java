package minirenju.search.engine;

import static minirenju.search.Position.NO_CELL;
import static minirenju.search.Position.opponent;

import minirenju.search.CellSet;
import minirenju.search.Position;
import minirenju.search.ThreatLevel;
import minirenju.search.model.Nearness;

/**
 * Lists the moves worth searching. If the opponent threatens an open four or a four-three, they are the defences and
 * the mover's own fours. Otherwise they are the cells where either side would make at least an open two.
 */
final class MoveGenerator {
    private final Tactics tactics;
    private final Nearness nearness;
    private final CellSet chosen;
    private final CellSet scratch;

    MoveGenerator(int cellCount, Tactics tactics, Nearness nearness) {
        this.tactics = tactics;
        this.nearness = nearness;
        chosen = new CellSet(cellCount);
        scratch = new CellSet(cellCount);
    }

    /** The cell at which the opponent threatens an open four or a four-three, or {@link Position#NO_CELL}. */
    int danger(Position position) {
        int other = opponent(position.toMove());
        int openFour = tactics.openFour(position, other);
        if (openFour != NO_CELL) {
            return openFour;
        }
        int fourThree = tactics.fourThree(position, other);
        if (fourThree == NO_CELL || !position.hasFouls(other)) {
            return fourThree;
        }
        position.pass();
        boolean real = winsDespiteFouls(position, fourThree);
        position.undo();
        return real ? fourThree : NO_CELL;
    }

    /** Black's four-three wins only if the three can then become an open four on a point that is not forbidden. */
    private boolean winsDespiteFouls(Position position, int fourThree) {
        if (position.threatAt(fourThree, Position.BLACK) != ThreatLevel.FOUR_THREE || position.isForbidden(fourThree)) {
            return false;
        }
        position.play(fourThree);
        position.play(position.winningPoint(Position.BLACK));
        boolean wins = tactics.openFour(position, Position.BLACK) != NO_CELL;
        position.undo();
        position.undo();
        return wins;
    }

    /** White can also defend by making the point forbidden where Black's three would become an open four. */
    private void addFoulDefences(Position position, int fourThree) {
        for (int cell = 0; cell < position.cellCount(); cell++) {
            if (position.stoneAt(cell) == Position.EMPTY
                    && !chosen.contains(cell)
                    && nearness.inLine(cell, fourThree)) {
                position.play(cell);
                if (!winsDespiteFouls(position, fourThree)) {
                    chosen.add(cell);
                }
                position.undo();
            }
        }
    }

    /** Writes the moves, forbidden ones included, and returns how many. Neither side may have a winning point. */
    int list(Position position, int danger, int[] cells) {
        int side = position.toMove();
        chosen.clear();
        if (danger == NO_CELL) {
            position.addThreats(side, ThreatLevel.OPEN_TWO, chosen);
            position.addThreats(opponent(side), ThreatLevel.OPEN_TWO, chosen);
        } else if (position.threatAt(danger, opponent(side)) == ThreatLevel.OPEN_FOUR) {
            stopOpenFours(position, danger);
        } else {
            stopFourThree(position, danger, cells);
        }
        position.addThreats(side, ThreatLevel.FOUR, chosen);
        return chosen.list(cells);
    }

    private void stopOpenFours(Position position, int first) {
        int other = opponent(position.toMove());
        position.addSpoilers(first, other, ThreatLevel.OPEN_FOUR, chosen);
        int next = Tactics.nextAllowed(position, other, ThreatLevel.OPEN_FOUR, first + 1);
        for (; next != NO_CELL; next = Tactics.nextAllowed(position, other, ThreatLevel.OPEN_FOUR, next + 1)) {
            scratch.clear();
            position.addSpoilers(next, other, ThreatLevel.OPEN_FOUR, scratch);
            chosen.retainAll(scratch);
        }
    }

    /** Adds the moves that spoil the four-three, and the threes after which blocking its four would make a four. */
    private void stopFourThree(Position position, int danger, int[] cells) {
        int side = position.toMove();
        position.addSpoilers(danger, opponent(side), ThreatLevel.FOUR_THREE, chosen);
        if (position.hasFouls(opponent(side))) {
            addFoulDefences(position, danger);
        }
        int block = position.winningPointAfter(danger, opponent(side));
        if (position.threatAt(block, side) < ThreatLevel.THREE) {
            return;
        }
        scratch.clear();
        position.addThreats(side, ThreatLevel.THREE, scratch);
        for (int i = scratch.list(cells) - 1; i >= 0; i--) {
            if (nearness.inLine(cells[i], block)) {
                chosen.add(cells[i]);
            }
        }
    }
}
