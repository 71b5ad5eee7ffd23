package minirenju.search.engine;

import java.util.ArrayList;
import java.util.List;
import minirenju.search.Shape;
import minirenju.search.Threat;

/**
 * Numbers a point's four shapes without regard to which direction has which. Weights are not fitted to these codes,
 * most of which are rare, but to their features: the threat, and each of the six pairs of shapes.
 */
final class Codes {
    /** The ways to pick four of sixteen shapes, with repeats. */
    static final int COUNT = 3876;

    static final int FEATURES_PER_CODE = 7;
    static final int FEATURES = Threat.COUNT + Shape.COUNT * (Shape.COUNT + 1) / 2;

    private static final char[] CODES = new char[Shape.COUNT * Shape.COUNT * Shape.COUNT * Shape.COUNT];
    private static final char[] FEATURES_BY_CODE = new char[COUNT * FEATURES_PER_CODE];

    static {
        char next = 0;
        for (int shapes = 0; shapes < CODES.length; shapes++) {
            int earlier = withOneSwap(shapes);
            if (earlier == shapes) {
                listFeatures(next, shapes);
            }
            CODES[shapes] = earlier == shapes ? next++ : CODES[earlier];
        }
    }

    private Codes() {}

    static int of(int shapes) {
        return CODES[shapes];
    }

    static int feature(int code, int index) {
        return FEATURES_BY_CODE[code * FEATURES_PER_CODE + index];
    }

    static List<String> threatNames() {
        return List.of(("foul none open-two three double-two three-plus open-three open-three-plus double-three"
                        + " four four-plus four-three open-four win")
                .split(" "));
    }

    static List<String> featureNames() {
        List<String> shapes = List.of(("overline dead one open-one wide-one two open-two wide-two widest-two"
                        + " three open-three wide-three four open-four double-four win")
                .split(" "));
        List<String> names = new ArrayList<>(threatNames());
        for (int greater = 0; greater < Shape.COUNT; greater++) {
            for (int lesser = 0; lesser <= greater; lesser++) {
                names.add(shapes.get(greater) + "+" + shapes.get(lesser));
            }
        }
        return names;
    }

    /** The same shapes packed into a smaller number, unless they are already in falling order. */
    private static int withOneSwap(int shapes) {
        for (int direction = 1; direction < Shape.DIRECTIONS; direction++) {
            int first = Shape.along(direction - 1, shapes);
            int second = Shape.along(direction, shapes);
            if (first < second) {
                return Shape.with(direction - 1, second, Shape.with(direction, first, shapes));
            }
        }
        return shapes;
    }

    private static void listFeatures(int code, int fallingShapes) {
        int next = code * FEATURES_PER_CODE;
        FEATURES_BY_CODE[next++] = (char) Threat.of(fallingShapes, false);
        for (int first = 0; first < Shape.DIRECTIONS; first++) {
            int greater = Shape.along(first, fallingShapes);
            for (int second = first + 1; second < Shape.DIRECTIONS; second++) {
                int pair = greater * (greater + 1) / 2 + Shape.along(second, fallingShapes);
                FEATURES_BY_CODE[next++] = (char) (Threat.COUNT + pair);
            }
        }
    }
}
