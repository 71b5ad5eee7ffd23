package minirenju.search.model;

import minirenju.rules.Rules;
import minirenju.search.Position;

/**
 * Runs the {@link Network} without adding up the whole board. Each level of the search keeps its sums, and the next
 * level adds only the changes since, so there is nothing to undo. Level 0 is the empty board.
 */
public final class Evaluator {
    private final Network[] networks;
    private final Tiles tiles;
    private final int[] totals = new int[Network.UNITS];

    /** How many changes lead to each level's position. */
    private final int[] marks;

    /** By side to move and level. A leaf needs only its own side's, so they are worked out on demand. */
    private final long[][][] sums;

    /** For each side to move, the deepest level whose sums are up to date. */
    private final int[] ready = new int[2];

    public Evaluator(Rules rules, int levels) {
        networks = new Network[] {
            Model.of(rules.variant(), Position.BLACK).network(),
            Model.of(rules.variant(), Position.WHITE).network()
        };
        marks = new int[levels];
        tiles = new Tiles(rules);
        sums = new long[2][levels][tiles.count() * Network.WORDS];
    }

    /** The log odds for the side to move. The position must follow from the last one evaluated at level - 1. */
    public float evaluate(Position position, int level) {
        int side = position.toMove();
        int other = Position.opponent(side);
        Network network = networks[side];
        marks[level] = position.patterns().changeCount();
        for (int next = Math.min(ready[side] + 1, level); next <= level; next++) {
            System.arraycopy(sums[side][next - 1], 0, sums[side][next], 0, sums[side][next].length);
            network.follow(position.patterns(), marks[next - 1], marks[next], side, tiles, sums[side][next]);
        }
        ready[side] = level;
        ready[other] = Math.min(ready[other], level - 1);
        return network.logOdds(position, sums[side][level], totals);
    }
}
