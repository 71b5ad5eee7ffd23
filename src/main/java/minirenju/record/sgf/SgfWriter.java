package minirenju.record.sgf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.Setup;
import minirenju.record.GameRecord;
import minirenju.record.Node;
import minirenju.record.StatedRules;
import minirenju.record.Step;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * Writes SGF, FF[4]. It adds no date or release, so the same record always gives the same bytes. This is {@code 5,6,3}
 * after {@code 2 2}, {@code 1 1} and {@code resign}:
 *
 * <pre>
 * (;FF[4]GM[4]CA[UTF-8]SZ[6:5]RU[5,6,3]RE[W+R]
 * ;B[cc];W[bb];RESIGN[B])
 * </pre>
 *
 * <p>docs/records.md lists the properties that are our own.
 */
public final class SgfWriter {
    /** The comment on the last stone that the players did not choose. */
    static final String END_OF_OPENING = "End of the opening.";

    static final String RESIGN = "RESIGN";
    static final String CHOICE = "CHOICE";

    /** The steps that SGF has no property for. */
    static final Map<String, Step> OWN_STEPS = Map.of(
            RESIGN + "[B]", new Step.Resignation(Stone.BLACK),
            RESIGN + "[W]", new Step.Resignation(Stone.WHITE),
            CHOICE + "[Black]", Step.Choice.BLACK,
            CHOICE + "[White]", Step.Choice.WHITE,
            CHOICE + "[two]", Step.Choice.TWO);

    private static final Map<Step, String> OWN_PROPERTIES =
            OWN_STEPS.entrySet().stream().collect(Collectors.toMap(Map.Entry::getValue, Map.Entry::getKey));

    private static final List<String> FIRST_IN_ROOT =
            List.of("FF", "GM", "CA", "AP", "SZ", "RU", "PB", "PW", "MODE", "RE", "GC");

    private static final int MOVES_PER_LINE = 10;

    /** A branch that is yet to be written, after so many moves. With no node, it is the bracket that ends one. */
    private record Branch(@Nullable Node first, int movesBefore) {}

    private final GameRecord record;
    private final @Nullable Node illegal;
    private final StringBuilder text = new StringBuilder();
    private final Deque<Branch> waiting = new ArrayDeque<>();

    private SgfWriter(GameRecord record) {
        this.record = record;
        illegal = illegalStepOnMainLine(record);
    }

    public static String write(GameRecord record) {
        return write(record, Map.of());
    }

    /** The same with more values at the root, which come before any that it has of the same property. */
    public static String write(GameRecord record, Map<String, List<String>> added) {
        SgfWriter writer = new SgfWriter(record);
        writer.root(added);
        writer.follow(record.root(), 0);
        while (!writer.waiting.isEmpty()) {
            writer.branch(writer.waiting.pop());
        }
        return writer.text.append(")\n").toString();
    }

    private void root(Map<String, List<String>> added) {
        Rules rules = record.rules();
        Map<String, List<String>> values = new LinkedHashMap<>();
        FIRST_IN_ROOT.forEach(name -> values.put(name, List.of()));
        values.put("FF", List.of("4"));
        values.put("GM", List.of("4"));
        values.put("CA", List.of("UTF-8"));
        values.put("SZ", List.of(rules.columns() + (rules.rows() == rules.columns() ? "" : ":" + rules.rows())));
        values.put("RU", List.of(StatedRules.nameOf(rules)));
        boolean statesResult =
                record.root().line().stream().anyMatch(node -> node.properties().containsKey("RE"));
        if (!statesResult && !record.resultInSgf().isEmpty()) {
            values.put("RE", List.of(record.resultInSgf()));
        }
        values.putAll(propertiesOf(record.root()));
        added.forEach((name, first) -> values.merge(
                name,
                first,
                (own, same) -> Stream.concat(first.stream(), own.stream()).toList()));
        text.append("(;");
        values.forEach(this::property);
        comment(record.root());
    }

    private void branch(Branch branch) {
        Node first = branch.first();
        if (first == null) {
            text.append(')');
            return;
        }
        text.append("\n(");
        waiting.push(new Branch(null, 0));
        node(first);
        follow(first, branch.movesBefore() + (first.step() instanceof Step.Move ? 1 : 0));
    }

    /** Writes what follows a node as far as the next fork, and leaves the branches there waiting. */
    private void follow(Node from, int movesSoFar) {
        int moves = movesSoFar;
        List<Node> next = from.children();
        while (next.size() == 1 && next.get(0) != illegal) {
            Node node = next.get(0);
            if (node.step() instanceof Step.Move && moves++ % MOVES_PER_LINE == 0) {
                text.append('\n');
            }
            node(node);
            next = node.children();
        }
        if (!next.isEmpty() && next.get(0) == illegal) {
            text.append("\n(;)");
        }
        for (int i = next.size() - 1; i >= 0; i--) {
            waiting.push(new Branch(next.get(i), moves));
        }
    }

    private void node(Node node) {
        text.append(';');
        if (node.step() instanceof Step.Move move) {
            text.append(SgfValues.letter(move.side()))
                    .append('[')
                    .append(SgfValues.letters(move.point()))
                    .append(']');
        } else {
            text.append(OWN_PROPERTIES.getOrDefault(node.step(), ""));
        }
        propertiesOf(node).forEach(this::property);
        comment(node);
    }

    /** A file may show whose turn it is only by its first move. If that move is gone, {@code PL} has to say it. */
    private Map<String, List<String>> propertiesOf(Node node) {
        if (node != record.start() || !record.game().moves().isEmpty()) {
            return node.properties();
        }
        Setup setup = record.setup();
        Map<String, List<String>> values = new LinkedHashMap<>(node.properties());
        if (values.containsKey("PL") || setup.toMove() != SetUp.usualTurn(setup.black(), setup.white())) {
            values.put("PL", List.of(SgfValues.letter(setup.toMove())));
        }
        return values;
    }

    private void comment(Node node) {
        if (node == record.endOfOpening()) {
            // A node has one comment, and readers know this one only by its whole text.
            text.append("C[" + END_OF_OPENING + "]").append(node.comment().isEmpty() ? "" : ";");
        }
        if (!node.comment().isEmpty()) {
            text.append("C[").append(SgfValues.escape(node.comment())).append(']');
        }
    }

    private void property(String name, List<String> values) {
        text.append(values.isEmpty() ? "" : name);
        values.forEach(value -> text.append('[').append(value).append(']'));
    }

    /**
     * A variation that became the main line may run into a move for which the file would be refused. That move is
     * written as a variation again. A forbidden last move, and passes at the end, load as they are.
     */
    private static @Nullable Node illegalStepOnMainLine(GameRecord record) {
        List<Node> rest = record.end().line().stream()
                .skip(1)
                .filter(node -> node.step() != null)
                .toList();
        if (rest.isEmpty() || rest.stream().allMatch(SgfWriter::isPass)) {
            return null;
        }
        Node first = rest.get(0);
        Game game = record.game();
        boolean isLastFoul = rest.size() == 1
                && !game.isOver()
                && first.step() instanceof Step.Move move
                && move.side() == game.toMove()
                && game.foulAt(move.point()).isPresent();
        boolean setsUpStones = first.properties().keySet().stream().anyMatch(SetUp.PROPERTIES::containsKey);
        return isLastFoul || (setsUpStones && !game.moves().isEmpty()) ? null : first;
    }

    private static boolean isPass(Node node) {
        return Stream.of("B", "W")
                .anyMatch(side -> node.properties().containsKey(side)
                        && node.property(side).matches("|tt"));
    }
}
