package minirenju.search.engine;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.WHITE;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import minirenju.rules.Variant;

/** All that was fitted for one kind of game: a {@link Network} and a {@link Policy} for each side to move. */
final class Model {
    /** A point's words for the network of Black to move, then those for White to move. */
    static final int WORDS = 2 * Network.WORDS;

    private static final Map<String, Model> LOADED = new ConcurrentHashMap<>();

    private final Network[] networks = new Network[2];
    private final Policy[] policies = new Policy[2];
    private final long[] pointWords = new long[2 * Codes.COUNT * WORDS];

    private Model(Variant variant) {
        for (int side = BLACK; side <= WHITE; side++) {
            boolean shared = side == WHITE && name(variant, WHITE).equals(name(variant, BLACK));
            networks[side] = shared ? networks[BLACK] : new Network(valueWeights(variant, side));
            policies[side] = shared ? policies[BLACK] : new Policy(policyWeights(variant, side));
        }
        for (int code = 0; code < Codes.COUNT; code++) {
            tabulate(BLACK, code);
            tabulate(WHITE, code);
        }
    }

    static Model of(Variant variant) {
        return LOADED.computeIfAbsent(name(variant, BLACK), name -> new Model(variant));
    }

    /** Only Renju treats the sides differently. Exactly five differs in its shapes, not in what they are worth. */
    static String name(Variant variant, int side) {
        return variant != Variant.RENJU ? "gomoku" : side == BLACK ? "renju-black" : "renju-white";
    }

    static Weights valueWeights(Variant variant, int side) {
        return Weights.load(name(variant, side) + "-value.txt", Network.ROWS, Network.UNITS);
    }

    static Weights policyWeights(Variant variant, int side) {
        return Weights.load(name(variant, side) + "-policy.txt", Policy.ROWS, Policy.SITUATIONS);
    }

    /** Where {@link #pointWords} has the words for a point at which the side has this code. */
    static int firstWord(int side, int code) {
        return (side * Codes.COUNT + code) * WORDS;
    }

    long[] pointWords() {
        return pointWords;
    }

    Network network(int toMove) {
        return networks[toMove];
    }

    Policy policy(int toMove) {
        return policies[toMove];
    }

    private void tabulate(int side, int code) {
        for (int word = 0; word < WORDS; word++) {
            int toMove = word / Network.WORDS;
            int points = side == toMove ? Network.OWN_POINTS : Network.OTHER_POINTS;
            pointWords[firstWord(side, code) + word] = networks[toMove].pointWord(points, code, word % Network.WORDS);
        }
    }
}
