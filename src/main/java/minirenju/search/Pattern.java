package minirenju.search;

import static minirenju.search.Shape.along;

/**
 * A point's four {@link Shape}s for one side, summed up in sixteen bits: the {@link ThreatLevel} that they make, and a
 * code that says which four shapes they are, but not which direction has which.
 */
public final class Pattern {
    /** The ways to pick four of sixteen shapes, with repeats. */
    public static final int CODES = 3876;

    private static final int THREAT_BITS = 4;
    private static final int PACKED_SHAPES = 1 << (Shape.BITS * Shape.DIRECTIONS);

    /** Filled on first use. Threads that race here write the same values. */
    private static final char[] KNOWN = new char[2 * PACKED_SHAPES];

    private Pattern() {}

    public static int threat(int pattern) {
        return pattern & ((1 << THREAT_BITS) - 1);
    }

    public static int code(int pattern) {
        return pattern >>> THREAT_BITS;
    }

    /** The code of four shapes in rising order: their rank in the combinatorial number system. */
    public static int code(int a, int b, int c, int d) {
        return a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24;
    }

    /** The pattern of four packed shapes. It depends on whether the side has forbidden moves. */
    static int of(int shapes, boolean hasFouls) {
        int index = hasFouls ? PACKED_SHAPES + shapes : shapes;
        char pattern = KNOWN[index];
        if (pattern == 0) {
            pattern = compute(shapes, hasFouls);
            KNOWN[index] = pattern;
        }
        return pattern;
    }

    private static char compute(int shapes, boolean hasFouls) {
        int rising = 0;
        for (int shape = Shape.COUNT - 1; shape >= 0; shape--) {
            for (int copies = Shape.count(shapes, shape, shape); copies > 0; copies--) {
                rising = rising << Shape.BITS | shape;
            }
        }
        int code = code(along(0, rising), along(1, rising), along(2, rising), along(3, rising));
        return (char) (code << THREAT_BITS | ThreatLevel.classify(shapes, hasFouls));
    }
}
