package minirenju.search.model;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import minirenju.rules.Variant;

/** The trained network and policy for one side to move in one variant. */
public record Model(Network network, Policy policy) {
    public static final String VALUE_FILE = "-value.txt";
    public static final String POLICY_FILE = "-policy.txt";

    private static final Map<String, Model> LOADED = new ConcurrentHashMap<>();

    public static Model of(Variant variant, int toMove) {
        return LOADED.computeIfAbsent(
                name(variant, toMove),
                name -> new Model(new Network(valueWeights(name)), new Policy(policyWeights(name))));
    }

    /** Names the weights. Renju has a set for each side. Exactly five shares gomoku's: only its shapes differ. */
    public static List<String> names(Variant variant) {
        return variant == Variant.RENJU ? List.of("renju-black", "renju-white") : List.of("gomoku");
    }

    public static String name(Variant variant, int toMove) {
        List<String> names = names(variant);
        return names.get(toMove % names.size());
    }

    public static Weights valueWeights(String name) {
        return Weights.load(name + VALUE_FILE, Network.ROWS, Network.UNITS);
    }

    public static Weights policyWeights(String name) {
        return Weights.load(name + POLICY_FILE, Policy.ROWS, Policy.SITUATIONS);
    }
}
