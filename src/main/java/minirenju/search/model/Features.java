package minirenju.search.model;

import java.util.ArrayList;
import java.util.List;
import minirenju.search.Pattern;
import minirenju.search.Shape;
import minirenju.search.ThreatLevel;

/**
 * What the weights are fitted to. Most of a {@link Pattern}'s codes are too rare to learn one by one, so each counts as
 * seven features: its threat, and each of its six pairs of shapes.
 */
public final class Features {
    public static final int PER_CODE = 7;
    public static final int COUNT = ThreatLevel.COUNT + Shape.COUNT * (Shape.COUNT + 1) / 2;

    private static final char[] BY_CODE = new char[Pattern.CODES * PER_CODE];

    static {
        for (int d = 0; d < Shape.COUNT; d++) {
            for (int c = 0; c <= d; c++) {
                for (int b = 0; b <= c; b++) {
                    for (int a = 0; a <= b; a++) {
                        listFeatures(Pattern.code(a, b, c, d), a, b, c, d);
                    }
                }
            }
        }
    }

    private Features() {}

    public static int of(int code, int index) {
        return BY_CODE[code * PER_CODE + index];
    }

    static List<String> threatNames() {
        return List.of(("foul none open-two three double-two three-plus open-three open-three-plus double-three"
                        + " four four-plus four-three open-four win")
                .split(" "));
    }

    static List<String> names() {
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

    private static void listFeatures(int code, int... rising) {
        int next = code * PER_CODE;
        int shapes = 0;
        for (int greater = 0; greater < rising.length; greater++) {
            shapes = Shape.with(greater, rising[greater], shapes);
            for (int lesser = 0; lesser < greater; lesser++) {
                BY_CODE[next++] =
                        (char) (ThreatLevel.COUNT + rising[greater] * (rising[greater] + 1) / 2 + rising[lesser]);
            }
        }
        BY_CODE[next] = (char) ThreatLevel.of(shapes, false);
    }
}
