package minirenju.record;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.game.Setup;
import minirenju.record.sgf.SgfValues;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/**
 * A game as people keep it: the rules, the starting position, facts such as the names, and a tree of steps. The tree is
 * SGF's, node for node, and the facts are its properties, so that saving gives back all that was loaded.
 */
public final class GameRecord {
    /** The most nodes that a file may have. The largest published RenLib libraries have a few million. */
    public static final int MAX_NODES = 4_000_000;

    static final String SWAP2 = "swap2";
    private static final String PART = "PART";

    private final Rules rules;
    private final Setup setup;
    private final Node root;
    private final Node start;
    private @Nullable Node endOfOpening;

    public GameRecord(Rules rules, Setup setup) {
        this(rules, setup, new Node(null, null));
        root.setProperty("AB", setup.black().stream().map(SgfValues::letters).toList());
        root.setProperty("AW", setup.white().stream().map(SgfValues::letters).toList());
        root.setText("PL", setup.isNone() ? "" : SgfValues.letter(setup.toMove()));
    }

    /** The record of a tree in which the properties down to this node give the starting position. */
    GameRecord(Rules rules, Setup setup, Node start) {
        this.rules = rules;
        this.setup = setup;
        this.start = start;
        Node top = start;
        for (Node above = start; above != null; above = above.parent()) {
            top = above;
        }
        root = top;
    }

    /** A record of the game's moves, and of its resignation if it has one. */
    public static GameRecord of(GameView game) {
        GameRecord record = new GameRecord(game.rules(), game.setup());
        Node node = record.start;
        for (int index = 0; index < game.moves().size(); index++) {
            node = node.add(new Step.Move(game.moverOf(index), game.moves().get(index)));
        }
        if (game.isOver() && !Game.copyOf(game).isOver()) {
            node.add(new Step.Resignation(game.winner().opponent()));
        }
        return record;
    }

    public Rules rules() {
        return rules;
    }

    public Setup setup() {
        return setup;
    }

    /** The top of the tree. Its properties are the facts of the whole game. */
    public Node root() {
        return root;
    }

    /** The starting position. It is the root, unless a file sets its stones up in a later node. */
    public Node start() {
        return start;
    }

    /** The nodes of the main line that have a step, up to the first step that cannot be played. */
    public List<Node> mainLine() {
        return playMainLine(new Game(rules, setup));
    }

    /** The last node of the {@link #mainLine}, or the start if it has none. */
    public Node end() {
        List<Node> line = mainLine();
        return line.isEmpty() ? start : line.get(line.size() - 1);
    }

    /** A new game with the moves of the main line. It is not resigned. */
    public Game game() {
        Game game = new Game(rules, setup);
        playMainLine(game);
        return game;
    }

    private List<Node> playMainLine(Game game) {
        List<Node> played = new ArrayList<>();
        for (Node node : start.line()) {
            Step step = node.step();
            if (step == null) {
                continue;
            }
            if (!step.canBePlayedIn(game) || (step instanceof Step.Choice && !isSwap2())) {
                break;
            }
            played.add(node);
            if (step instanceof Step.Move move) {
                game.play(move.point());
            } else if (step instanceof Step.Resignation) {
                break;
            }
        }
        return played;
    }

    /** The node of this record that the same steps lead to. */
    public Optional<Node> find(List<Node> path) {
        Optional<Node> found = Optional.of(start);
        for (Node wanted : path) {
            found = found.flatMap(node -> node.nextSteps().stream()
                    .filter(next -> Objects.equals(next.step(), wanted.step()))
                    .findFirst());
        }
        return found;
    }

    /** The node's comment, with those of the stepless nodes that head its variation or follow it. It may be empty. */
    public String commentAt(Node node) {
        Node shown = node == start ? root : node;
        List<Node> nodes = shown.withSteplessFollowers();
        nodes.addAll(0, shown.headOfVariation());
        StringJoiner text = new StringJoiner("\n");
        for (Node each : nodes) {
            if (!each.comment().isBlank()) {
                text.add(each.comment());
            }
        }
        return text.toString();
    }

    /** Empty if the record does not say who played that side. */
    public String name(Stone side) {
        return fact("P" + SgfValues.letter(side)).strip();
    }

    public void setName(Stone side, String name) {
        setFact("P" + SgfValues.letter(side), name);
    }

    /** The result, if the record says more of it than its main line does. */
    public Optional<Result> statedResult() {
        return Result.fromSgf(fact("RE"), fact("GC"));
    }

    public void setResult(Result result) {
        setFact("RE", result.toSgf());
        if (!result.reason().isEmpty()) {
            setFact("GC", result.reason());
        }
    }

    /** Turns any stated result into a comment at the end of its line, which is no longer the main one. */
    void retireResult(Node end) {
        if (!fact("RE").isBlank()) {
            end.addComment(resultAsComment());
            if (statedResult().filter(result -> !result.reason().isEmpty()).isPresent()) {
                setFact("GC", "");
            }
        }
        setFact("RE", "");
    }

    /** It quotes a value that says more than a {@link Result} holds, such as {@code W+1}. */
    String resultAsComment() {
        String written = fact("RE").strip();
        return statedResult()
                .map(result -> result + (result.toSgf().equals(written) ? "." : " (" + written + ")."))
                .orElse("Result: " + written);
    }

    /** The result that the main line itself comes to. */
    public Optional<Result> resultOfMainLine() {
        if (end().step() instanceof Step.Resignation resignation) {
            return Optional.of(new Result(resignation.side().opponent(), Result.By.RESIGNATION));
        }
        Game game = game();
        return game.isOver() ? Optional.of(new Result(game.winner(), Result.By.UNSPECIFIED)) : Optional.empty();
    }

    /** The value that SGF's {@code RE} should have, which is empty for a game that goes on. */
    public String resultInSgf() {
        return fact("RE").isEmpty() ? resultOfMainLine().map(Result::toSgf).orElse("") : fact("RE");
    }

    /** Whether this is what was kept of a record too large to keep whole. */
    public boolean isPart() {
        return !fact(PART).isEmpty();
    }

    void markAsPart() {
        setFact(PART, "yes");
    }

    public boolean isSwap2() {
        return fact("MODE").equals(SWAP2);
    }

    public void setSwap2(boolean swap2) {
        if (swap2 != isSwap2()) {
            setFact("MODE", swap2 ? SWAP2 : "");
        }
    }

    /** How many of the main line's first moves were given, and not chosen by the players. */
    public int openingLength() {
        return endOfOpening != null && root.line().contains(endOfOpening)
                ? movesAmong(endOfOpening.path()).size()
                : 0;
    }

    /** Marks a move that the main line has already. If it has fewer, the mark goes on its last. */
    public void setOpeningLength(int length) {
        List<Node> moves = movesAmong(mainLine());
        int marked = Math.min(length, moves.size());
        endOfOpening = marked == 0 ? null : moves.get(marked - 1);
    }

    public @Nullable Node endOfOpening() {
        return endOfOpening;
    }

    public void setEndOfOpening(@Nullable Node node) {
        endOfOpening = node;
    }

    static List<Node> movesAmong(List<Node> nodes) {
        return nodes.stream().filter(node -> node.step() instanceof Step.Move).toList();
    }

    /** How many lines there are beside the main one. */
    public int variations() {
        return count(node -> node.children().isEmpty()) - 1;
    }

    public int comments() {
        return count(node -> !node.comment().isBlank());
    }

    /** The number of nodes. */
    public int size() {
        return root.subtree().size();
    }

    private int count(Predicate<Node> counted) {
        return (int) root.subtree().stream().filter(counted).count();
    }

    /** The names of all the properties in the tree. */
    public Set<String> propertyNames() {
        return root.subtree().stream()
                .flatMap(node -> node.properties().keySet().stream())
                .collect(Collectors.toSet());
    }

    public GameRecord copy() {
        return copy(node -> true);
    }

    /** A copy without the nodes that fail the test, and all below them. The starting position always stays. */
    public GameRecord copy(Predicate<Node> keep) {
        IdentityHashMap<Node, Node> copies = new IdentityHashMap<>();
        for (Node above = start; above != null; above = above.parent()) {
            copies.put(above, above);
        }
        Predicate<Node> stays = node -> copies.containsKey(node) || keep.test(node);
        for (Node node : root.walk(stays)) {
            if (stays.test(node)) {
                Node parent = copies.get(node.parent());
                Node copy = parent == null ? new Node(null, null) : parent.add(node.step());
                copy.setComment(node.comment());
                node.properties().forEach(copy::setProperty);
                copies.put(node, copy);
            }
        }
        GameRecord copy = new GameRecord(rules, setup, Objects.requireNonNull(copies.get(start)));
        copy.endOfOpening = copies.get(endOfOpening);
        return copy;
    }

    /** Whether every step, comment and fact of the other record is in this one too. */
    public boolean holds(GameRecord other) {
        return new Inclusion(this, other).holds();
    }

    String fact(String name) {
        return nodeWithFact(name).property(name);
    }

    void setFact(String name, String text) {
        nodeWithFact(name).setText(name, text);
    }

    /** SGF lets a file give a fact at any node of the game. */
    private Node nodeWithFact(String name) {
        return root.line().stream()
                .filter(node -> node.properties().containsKey(name))
                .findFirst()
                .orElse(root);
    }
}
