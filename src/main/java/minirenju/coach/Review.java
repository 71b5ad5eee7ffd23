package minirenju.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import minirenju.board.Stone;
import minirenju.search.Value;
import minirenju.search.Verdict;

/**
 * What went wrong in a game.
 *
 * @param faults the moves that have a better move and a {@link Grade}, in the order played
 * @param standings the value of the position before each move, and of the last one; {@link Verdict#NOT_PROVEN} where
 *     nothing is known
 * @param unjudged the indices of the moves of which nothing can be said
 */
public record Review(List<Lesson> faults, List<Value> standings, List<Integer> unjudged) {
    /** A last position this near to even has no side that is behind. */
    private static final double EVEN = 0.1;

    /**
     * The worst fault of the side that is behind since it last stood level, or else its last. In an even game it is the
     * last of either side.
     */
    public Optional<Lesson> turningPoint() {
        List<Lesson> grave =
                faults.stream().filter(fault -> !fault.is(Grade.INACCURACY)).toList();
        double blackShare = standings.get(standings.size() - 1).shareOf(Stone.BLACK);
        if (Math.abs(blackShare - 0.5) < EVEN) {
            return grave.stream().reduce((earlier, later) -> later);
        }
        Stone behind = blackShare < 0.5 ? Stone.BLACK : Stone.WHITE;
        int lastLevel = IntStream.range(0, standings.size())
                .filter(index -> standings.get(index).shareOf(behind) >= 0.5)
                .max()
                .orElse(0);
        List<Lesson> own =
                grave.stream().filter(fault -> fault.side() == behind).toList();
        return own.stream()
                .filter(fault -> fault.index() >= lastLevel)
                .max(Comparator.comparingDouble(Lesson::cost))
                .or(() -> own.stream().reduce((earlier, later) -> later));
    }
}
