package minirenju.coach;

import java.util.List;
import java.util.Optional;
import minirenju.board.Stone;
import minirenju.search.Value;

/**
 * What went wrong in a game.
 *
 * @param standings the value of the position before each move, and of the last one; {@link Verdict#NOT_PROVEN} where
 *     nothing is known
 * @param unjudged the indices of the moves of which nothing can be said
 */
public record Review(List<Fault> faults, List<Value> standings, List<Integer> unjudged) {
    /** A last position this near to even has no side that is behind. */
    private static final double EVEN = 0.1;

    /** The worst fault of the side that is behind since it last stood level or, in an even game, the last of all. */
    public Optional<Fault> turningPoint() {
        List<Fault> grave = faults.stream()
                .filter(fault -> fault.kind() != Fault.Kind.INACCURACY)
                .toList();
        double blackShare = standings.get(standings.size() - 1).shareOf(Stone.BLACK);
        if (Math.abs(blackShare - 0.5) < EVEN) {
            return grave.stream().reduce((earlier, later) -> later);
        }
        Stone behind = blackShare < 0.5 ? Stone.BLACK : Stone.WHITE;
        Fault worst = null;
        for (Fault fault : grave) {
            boolean stoodLevel = fault.better().value().shareOf(behind) >= 0.5;
            if (fault.side() == behind && (worst == null || stoodLevel || fault.cost() > worst.cost())) {
                worst = fault;
            }
        }
        return Optional.ofNullable(worst);
    }
}
