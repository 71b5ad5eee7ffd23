package minirenju.record;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import minirenju.game.Setup;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether one record has all that another does. It compares them position by position, so neither the order of
 * the variations nor the way that comments are spread over nodes without a step makes a difference.
 */
final class Inclusion {
    /** These say how to read a file, or are compared in another way. */
    private static final Set<String> NOT_COMPARED = Set.of("GM", "PL");

    private record Pair(Node inWhole, Node inPart) {}

    private final GameRecord whole;
    private final GameRecord part;
    private final String reasonInPart;

    Inclusion(GameRecord whole, GameRecord part) {
        this.whole = whole;
        this.part = part;
        reasonInPart = part.statedResult().map(Result::reason).orElse("");
    }

    boolean holds() {
        if (!whole.rules().equals(part.rules()) || !isSame(whole.setup(), part.setup()) || !holdsResult()) {
            return false;
        }
        Deque<Pair> waiting = new ArrayDeque<>(List.of(new Pair(whole.root(), part.root())));
        while (!waiting.isEmpty()) {
            Pair pair = waiting.pop();
            if (!holdsPosition(atPosition(pair.inWhole()), atPosition(pair.inPart()))) {
                return false;
            }
            // A file may have the same move twice among its variations. Those are paired in their order.
            Map<@Nullable Step, Deque<Node>> offered = new HashMap<>();
            for (Node next : pair.inWhole().nextSteps()) {
                offered.computeIfAbsent(next.step(), step -> new ArrayDeque<>()).add(next);
            }
            for (Node next : pair.inPart().nextSteps()) {
                Deque<Node> same = offered.get(next.step());
                if (same == null || same.isEmpty()) {
                    return false;
                }
                waiting.push(new Pair(same.pop(), next));
            }
        }
        return true;
    }

    /** A result belongs to the position where the game ended, so a longer game holds it only as a comment there. */
    private boolean holdsResult() {
        if (part.fact("RE").isBlank()) {
            return true;
        }
        boolean endsTheSame = whole.game().moves().equals(part.game().moves())
                && whole.resultInSgf().equals(part.resultInSgf())
                && whole.fact("GC").contains(reasonInPart);
        return endsTheSame
                || whole.find(part.mainLine())
                        .filter(end -> whole.commentAt(end).contains(part.resultAsComment()))
                        .isPresent();
    }

    private boolean holdsPosition(List<Node> inWhole, List<Node> inPart) {
        if (inPart.contains(part.endOfOpening()) && !inWhole.contains(whole.endOfOpening())) {
            return false;
        }
        String comments = inWhole.stream().map(Node::comment).collect(Collectors.joining("\n"));
        Set<String> missing = values(inPart);
        missing.removeAll(values(inWhole));
        return missing.isEmpty() && inPart.stream().map(Node::comment).allMatch(comments::contains);
    }

    private static List<Node> atPosition(Node first) {
        List<Node> nodes = first.walk(node -> node == first || node.step() == null);
        nodes.removeIf(node -> node != first && node.step() != null);
        return nodes;
    }

    private Set<String> values(List<Node> nodes) {
        Set<String> found = new HashSet<>();
        for (Node node : nodes) {
            node.properties().forEach((name, values) -> {
                boolean isResultOfGame =
                        node.parent() == null && (name.equals("RE") || (name.equals("GC") && !reasonInPart.isEmpty()));
                if (!NOT_COMPARED.contains(name) && !isResultOfGame) {
                    values.forEach(value -> found.add(name + "[" + value));
                }
            });
        }
        return found;
    }

    private static boolean isSame(Setup one, Setup other) {
        return one.toMove() == other.toMove()
                && Set.copyOf(one.black()).equals(Set.copyOf(other.black()))
                && Set.copyOf(one.white()).equals(Set.copyOf(other.white()));
    }
}
