package minirenju.search;

/**
 * What a stone on an empty point would make over all four lines, from least to most. As in {@link Shape}, a "four" is
 * one stone short of a win, whatever the winning length.
 *
 * <p>If the side has no winning point yet, the stone gives it none at a level below {@link #FOUR}, exactly one from
 * {@link #FOUR} to {@link #FOUR_THREE}, and two or more at {@link #OPEN_FOUR}. From {@link #OPEN_THREE} to
 * {@link #DOUBLE_THREE}, one more stone on the same line could then give it two winning points.
 */
public final class ThreatLevel {
    /** Black's overline or double four in Renju. Only {@link Position#isForbidden} finds a forbidden double three. */
    public static final int FOUL = 0;
    /** Less than an open two, or the point is taken. */
    public static final int NONE = 1;

    public static final int OPEN_TWO = 2;
    public static final int THREE = 3;
    public static final int DOUBLE_TWO = 4;
    /** A closed three, with another or with an open two. */
    public static final int THREE_PLUS = 5;

    public static final int OPEN_THREE = 6;
    /** An open three, with a closed three or an open two. */
    public static final int OPEN_THREE_PLUS = 7;

    public static final int DOUBLE_THREE = 8;
    public static final int FOUR = 9;
    /** A four, with a closed three or an open two. */
    public static final int FOUR_PLUS = 10;

    public static final int FOUR_THREE = 11;
    /** An open four or two fours: two or more winning points. */
    public static final int OPEN_FOUR = 12;

    public static final int WIN = 13;

    public static final int COUNT = 14;

    private ThreatLevel() {}

    /** The threat that a point's four shapes add up to, for a side that has forbidden moves or has none. */
    public static int of(int shapes, boolean hasFouls) {
        return Pattern.threat(Pattern.of(shapes, hasFouls));
    }

    static int classify(int shapes, boolean hasFouls) {
        if (Shape.count(shapes, Shape.WIN, Shape.WIN) > 0) {
            return WIN;
        }
        int fours = Shape.count(shapes, Shape.FOUR, Shape.DOUBLE_FOUR)
                + Shape.count(shapes, Shape.DOUBLE_FOUR, Shape.DOUBLE_FOUR);
        if (hasFouls && (fours > 1 || Shape.count(shapes, Shape.OVERLINE, Shape.OVERLINE) > 0)) {
            return FOUL;
        }
        if (fours > 1 || Shape.count(shapes, Shape.OPEN_FOUR, Shape.OPEN_FOUR) > 0) {
            return OPEN_FOUR;
        }
        int openThrees = Shape.count(shapes, Shape.OPEN_THREE, Shape.WIDE_THREE);
        int supports = Shape.count(shapes, Shape.OPEN_TWO, Shape.THREE);
        if (fours == 1) {
            return openThrees > 0 ? FOUR_THREE : supports > 0 ? FOUR_PLUS : FOUR;
        }
        if (openThrees > 0) {
            return openThrees > 1 ? DOUBLE_THREE : supports > 0 ? OPEN_THREE_PLUS : OPEN_THREE;
        }
        if (Shape.count(shapes, Shape.THREE, Shape.THREE) > 0) {
            return supports > 1 ? THREE_PLUS : THREE;
        }
        return supports > 1 ? DOUBLE_TWO : supports > 0 ? OPEN_TWO : NONE;
    }
}
