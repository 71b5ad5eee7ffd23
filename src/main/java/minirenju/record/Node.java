package minirenju.record;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import minirenju.record.sgf.SgfValues;
import org.jspecify.annotations.Nullable;

/**
 * One place in a record's tree. The first child goes on with the line, and the others start variations. A node may have
 * no step: the root has none, and files have nodes that hold only a comment, or nothing. A tree may be a million nodes
 * deep, so nothing here recurses.
 */
public final class Node {
    private @Nullable Node parent;
    private final @Nullable Step step;
    private final List<Node> children = new ArrayList<>(0);
    private String comment = "";
    private Map<String, List<String>> properties = Map.of();

    Node(@Nullable Node parent, @Nullable Step step) {
        this.parent = parent;
        this.step = step;
    }

    public @Nullable Node parent() {
        return parent;
    }

    public @Nullable Step step() {
        return step;
    }

    public List<Node> children() {
        return Collections.unmodifiableList(children);
    }

    /** The nodes with a step that can come next, the main one first. Nodes without a step are looked through. */
    public List<Node> nextSteps() {
        List<Node> next = walk(node -> node == this || node.step == null);
        next.removeIf(node -> node == this || node.step == null);
        return next;
    }

    /** The nodes with a step that lead here, with this one if it has a step. */
    public List<Node> path() {
        List<Node> path = new ArrayList<>();
        for (Node node = this; node != null; node = node.parent) {
            if (node.step != null) {
                path.add(node);
            }
        }
        Collections.reverse(path);
        return path;
    }

    /** This node, its first child, that one's first child, and so on. */
    public List<Node> line() {
        List<Node> line = new ArrayList<>();
        for (Node node = this; node != null; node = node.firstChild()) {
            line.add(node);
        }
        return line;
    }

    /** This node and all below it, in the order of a file. */
    public List<Node> subtree() {
        return walk(node -> true);
    }

    /** This node, and those without a step that follow it on its line. They all show the same position. */
    List<Node> withSteplessFollowers() {
        List<Node> nodes = new ArrayList<>(List.of(this));
        for (Node next = firstChild(); next != null && next.step == null; next = next.firstChild()) {
            nodes.add(next);
        }
        return nodes;
    }

    /** If this is a variation's first step, the nodes without a step that come before it in that variation. */
    List<Node> headOfVariation() {
        List<Node> head = new ArrayList<>();
        for (Node node = parent; node != null && node.step == null && node.parent != null; node = node.parent) {
            head.add(node);
            if (node.parent.firstChild() != node) {
                Collections.reverse(head);
                return head;
            }
        }
        return List.of();
    }

    /** This node and those below it in the order of a file, going below a node only if it passes the test. */
    List<Node> walk(Predicate<Node> goesBelow) {
        List<Node> found = new ArrayList<>();
        Deque<Node> waiting = new ArrayDeque<>(List.of(this));
        while (!waiting.isEmpty()) {
            Node node = waiting.pop();
            found.add(node);
            for (int i = goesBelow.test(node) ? node.children.size() : 0; i > 0; i--) {
                waiting.push(node.children.get(i - 1));
            }
        }
        return found;
    }

    /** Adds a child after the others, and returns it. */
    public Node add(@Nullable Step next) {
        Node child = new Node(this, next);
        children.add(child);
        return child;
    }

    /** Adds a step that follows this position, below any nodes that only comment on it, and returns its node. */
    public Node addStep(Step next) {
        return lastOfPosition().add(next);
    }

    /** Puts a new node between this one and its children, and returns it. */
    Node insert(Step next) {
        List<Node> below = List.copyOf(children);
        children.clear();
        Node inserted = add(next);
        inserted.children.addAll(below);
        below.forEach(child -> child.parent = inserted);
        return inserted;
    }

    /** Takes this node, and all below it, out of the tree. */
    public void detach() {
        if (parent != null) {
            parent.children.remove(this);
        }
    }

    /** Makes this child the first, so that the line goes on with it. */
    public void promote(Node child) {
        children.remove(child);
        children.add(0, child);
    }

    /** Turns the steps that follow into variations. SGF does that with an empty first child. */
    public void endLineHere() {
        Node last = lastOfPosition();
        if (!last.children.isEmpty()) {
            last.promote(last.add(null));
        }
    }

    /** As it was written, control characters and all. It is empty if there is none. */
    public String comment() {
        return comment;
    }

    public void setComment(String text) {
        comment = text;
    }

    /** Adds to the comment on a new line, unless it has that line already. */
    public void addComment(String text) {
        if (comment.lines().noneMatch(text::equals)) {
            comment = comment.isEmpty() ? text : comment + "\n" + text;
        }
    }

    /**
     * All else that the record says here, under SGF's names, whether or not the program knows what it means. The values
     * keep SGF's backslashes, since in a property that we do not know {@code \:} and {@code :} may differ.
     */
    public Map<String, List<String>> properties() {
        return Collections.unmodifiableMap(properties);
    }

    /** The property's first value without its backslashes, or an empty text. */
    public String property(String name) {
        List<String> values = properties.getOrDefault(name, List.of());
        return values.isEmpty() ? "" : SgfValues.unescape(values.get(0));
    }

    /** The values must have their backslashes. No values at all remove the property. */
    public void setProperty(String name, List<String> values) {
        // A library has hundreds of thousands of nodes with one property, and a Map.of is a tenth of the size.
        if (properties.isEmpty()) {
            properties = values.isEmpty() ? Map.of() : Map.of(name, List.copyOf(values));
            return;
        }
        properties = properties.size() == 1 ? new LinkedHashMap<>(properties) : properties;
        if (values.isEmpty()) {
            properties.remove(name);
        } else {
            properties.put(name, List.copyOf(values));
        }
    }

    /** Gives a property one value that may hold any character. An empty text removes the property. */
    public void setText(String name, String text) {
        setProperty(name, text.isEmpty() ? List.of() : List.of(SgfValues.escape(text)));
    }

    private @Nullable Node firstChild() {
        return children.isEmpty() ? null : children.get(0);
    }

    private Node lastOfPosition() {
        List<Node> nodes = withSteplessFollowers();
        return nodes.get(nodes.size() - 1);
    }
}
