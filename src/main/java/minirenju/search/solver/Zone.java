package minirenju.search.solver;

import minirenju.search.CellSet;

/**
 * The part of the board that a proof depends on. It has a <em>core</em>, and a <em>fringe</em> that includes the core.
 * Suppose that the side that fails gets two extra stones, neither in the core and at most one in the fringe. The zone
 * guarantees that they complete no win, and that the proof still works move for move. So if a side would fail after
 * passing, each of its moves outside the core fails too, and need not be searched: it is <em>dismissed</em>.
 *
 * <p>The fringe is needed because two far-away stones, each harmless alone, can together make a four that must be
 * answered. That matters only if the proof is a <em>race</em>, which depends on how soon a line is completed. A proof
 * that only blocks allows any number of stones outside its core. In games where a stone can hurt its owner, only the
 * zones of {@link Vcf} are used, and only for one extra stone.
 */
final class Zone {
    private final CellSet core;
    private final CellSet fringe;
    private boolean races;

    Zone(int cellCount) {
        core = new CellSet(cellCount);
        fringe = new CellSet(cellCount);
    }

    static int wordsFor(int cellCount) {
        return 2 * CellSet.wordsFor(cellCount) + 1;
    }

    boolean inCore(int cell) {
        return core.contains(cell);
    }

    void clear() {
        core.clear();
        fringe.clear();
        races = false;
    }

    /** Makes the zone the whole board, so that no move can be dismissed by it. */
    void coverEverything() {
        core.fill();
        fringe.fill();
    }

    /** Adds the points where the side's stone would make a three or more, and allows just one extra stone. */
    void addThrees(Windows windows, int side) {
        windows.addVacancies(side, 3, core);
        races = true;
        fringe.fill();
    }

    /** Adds a cell that the proof needs vacant. */
    void add(int cell) {
        core.add(cell);
        fringe.add(cell);
    }

    /** Adds the zone of the position after a move that was searched. */
    void add(Zone next) {
        core.addAll(next.core);
        fringe.addAll(next.fringe);
        races |= next.races;
    }

    /**
     * Adds the zone of a proof that was used to dismiss moves. A dismissed move is itself one extra stone, perhaps in
     * that proof's fringe. So further stones must lie outside that fringe and, if it is a race, only one is allowed.
     */
    void addDismissal(Zone proof) {
        core.addAll(proof.fringe);
        fringe.addAll(proof.fringe);
        if (proof.races) {
            races = true;
            fringe.fill();
        }
    }

    /**
     * Adds the points where extra stones would let the side answer a four by winning first. They would have to fill all
     * but one of a live window's vacant points: one stone where it misses two, and two where it misses three.
     */
    void addCounterThreats(Windows windows, int side) {
        races = true;
        windows.addVacancies(side, 2, core);
        windows.addVacancies(side, 3, fringe);
    }

    void writeTo(long[] store, int index) {
        store[fringe.writeTo(store, core.writeTo(store, index))] = races ? 1 : 0;
    }

    void readFrom(long[] store, int index) {
        races = store[fringe.readFrom(store, core.readFrom(store, index))] != 0;
    }
}
