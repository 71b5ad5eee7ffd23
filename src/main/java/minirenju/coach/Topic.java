package minirenju.coach;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minirenju.board.Stone;
import minirenju.rules.Rules;

/** The lessons of the course, in order. The constants have the names of five in a row. */
public enum Topic {
    MAKE_FIVE(Motif.FOUR, 1),
    BLOCK_FOUR(Motif.FOUR, 0),
    BLOCK_OPEN_THREE(Motif.OPEN_THREE, 0),
    MAKE_OPEN_FOUR(Motif.OPEN_THREE, 2),
    /** Both sides have an open three. */
    STRIKE_FIRST(Motif.OPEN_THREE, 2),
    MAKE_DOUBLE_THREAT(Motif.DOUBLE_THREAT, 3),
    STOP_DOUBLE_THREAT(Motif.DOUBLE_THREAT, 0),
    CHAIN(Motif.CHAIN, 4),
    /** Only in Renju. */
    FORBIDDEN_POINT(Motif.FORBIDDEN_BLOCK, 2);

    /** A lesson is passed with so many positions solved. */
    public static final int POSITIONS = 3;

    /** With a shorter run there is no open three, and with a longer one the lines have no names. */
    public static final int SHORTEST_RUN = 4;

    public static final int LONGEST_RUN = 6;

    /** Each side of the board must be so much longer than the run, for lines to cross and stay open. */
    public static final int MARGIN = 3;

    final Motif motif;

    /** In how many moves the learner wins, or 0 if the learner defends. */
    final int moves;

    Topic(Motif motif, int moves) {
        this.motif = motif;
        this.moves = moves;
    }

    /** The course for a game, which is empty if its patterns do not exist there or do not fit the board. */
    public static List<Topic> course(Rules rules) {
        boolean fits = rules.runLength() >= SHORTEST_RUN
                && rules.runLength() <= LONGEST_RUN
                && Math.min(rules.rows(), rules.columns()) >= rules.runLength() + MARGIN;
        return Stream.of(values())
                .filter(topic -> fits && (topic != FORBIDDEN_POINT || rules.hasFouls(Stone.BLACK)))
                .toList();
    }

    /** The lesson for someone who often misses the pattern that has this name in this game. */
    public static Optional<Topic> about(String pattern, Rules rules) {
        return Stream.of(Motif.values())
                .filter(motif -> motif.nameIn(rules).equals(pattern))
                .map(motif -> switch (motif) {
                    case FOUR -> BLOCK_FOUR;
                    case OPEN_THREE -> BLOCK_OPEN_THREE;
                    case FORBIDDEN_BLOCK -> FORBIDDEN_POINT;
                    case DOUBLE_THREAT -> STOP_DOUBLE_THREAT;
                    case CHAIN, HIDDEN_THREAT, WASTED_FOUR -> CHAIN;
                })
                .filter(course(rules)::contains)
                .findFirst();
    }

    /** From 1. */
    public int number() {
        return List.of(values()).indexOf(this) + 1;
    }
}
