package minirenju.record;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One place in a record's tree. The first child goes on with the line, and the others start variations. A node may have
 * no step: the root has none, and files have nodes that hold only a comment, or nothing.
 */
public final class Node {
    private final @Nullable Node parent;
    private final @Nullable Step step;
    private final List<Node> children = new ArrayList<>(1);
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

    /** Adds a child after the others, and returns it. */
    public Node add(@Nullable Step next) {
        Node child = new Node(this, next);
        children.add(child);
        return child;
    }

    public void remove(Node child) {
        children.remove(child);
    }

    /** Makes this child the first, so that the line goes on with it. */
    public void promote(Node child) {
        children.remove(child);
        children.add(0, child);
    }

    /** As it was written, control characters and all. It is empty if there is none. */
    public String comment() {
        return comment;
    }

    public void setComment(String text) {
        comment = text;
    }

    /** All else that the record says here, under SGF's names, whether or not the program knows what it means. */
    public Map<String, List<String>> properties() {
        return Collections.unmodifiableMap(properties);
    }

    /** The property's first value, or an empty text. */
    public String property(String name) {
        List<String> values = properties.getOrDefault(name, List.of());
        return values.isEmpty() ? "" : values.get(0);
    }

    /** No values at all remove the property. */
    public void setProperty(String name, List<String> values) {
        // Most nodes have no properties, and a library has hundreds of thousands of nodes.
        properties = properties.isEmpty() ? new LinkedHashMap<>() : properties;
        if (values.isEmpty()) {
            properties.remove(name);
        } else {
            properties.put(name, List.copyOf(values));
        }
    }
}
