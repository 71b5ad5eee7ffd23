package minirenju.record;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import minirenju.game.Game;
import minirenju.game.GameView;
import org.jspecify.annotations.Nullable;

/** A place in a record, with the game as it stands there. Whatever adds a step to the record goes through here. */
public final class Cursor {
    /** A record with more nodes takes too long to write after each move, so only a part of it is kept. */
    private static final int MOST_NODES_KEPT = 5000;

    private final GameRecord record;
    private final boolean isSwap2;
    private final boolean isLarge;
    private final Game game;
    private final GameView view;

    /** The steps from the start to here. */
    private final List<Node> path = new ArrayList<>();

    /** The steps that were taken back, the next to be redone first. */
    private final Deque<Node> undone = new ArrayDeque<>();

    /** The steps that were played here and did not come from a file, and whether a person made each. */
    private final Map<Node, Boolean> played = new HashMap<>();

    private final Set<Node> commented = new HashSet<>();
    /** Where the main line ended when the record was opened. Any result that the record states is of that line. */
    private final Node firstEnd;

    public Cursor(GameRecord record) {
        this.record = record;
        isSwap2 = record.isSwap2();
        isLarge = record.size() > MOST_NODES_KEPT;
        firstEnd = record.end();
        game = new Game(record.rules(), record.setup());
        view = game.view();
    }

    public GameRecord record() {
        return record;
    }

    public GameView game() {
        return view;
    }

    public List<Node> path() {
        return Collections.unmodifiableList(path);
    }

    public Node node() {
        return path.isEmpty() ? record.start() : path.get(path.size() - 1);
    }

    public boolean isOnMainLine() {
        return isOnMainLine(node());
    }

    public boolean isSwap2() {
        return isSwap2;
    }

    /** Treats a step that is in the record already as one that was played here. */
    public void markPlayed(Node node, boolean byAPerson) {
        played.put(node, byAPerson);
    }

    public boolean isPersons(Node node) {
        return played.getOrDefault(node, false);
    }

    /** The move or choice that {@code redo} would make: the next on the line that the cursor was last on. */
    public Optional<Node> next() {
        return Optional.ofNullable(undone.isEmpty() ? nextOnLine(node()) : undone.peek())
                .filter(this::canBeTyped);
    }

    /** Whether the record has anything that can follow on this line, a resignation included. */
    public boolean lineGoesOn() {
        Node next = nextOnLine(node());
        return next != null && stepOf(next).canBePlayedIn(game);
    }

    /** The moves and choices that the record has here, apart from the one that goes on with this line. */
    public List<Step> variations() {
        Node onLine = nextOnLine(node());
        List<Node> children = node().children();
        // Every move and undo asks, and nearly always there is no fork.
        if (children.isEmpty() || (children.size() == 1 && children.get(0).equals(onLine))) {
            return List.of();
        }
        return node().nextSteps().stream()
                .filter(this::canBeTyped)
                .map(Cursor::stepOf)
                .filter(step -> onLine == null || !step.equals(onLine.step()))
                .distinct()
                .toList();
    }

    /** A new game after these steps, which lead from the start. */
    public GameView gameAfter(List<Node> steps) {
        Game replay = new Game(record.rules(), record.setup());
        steps.forEach(node -> apply(stepOf(node), replay));
        return replay.view();
    }

    /** The result that only the file tells of: one that it states, or a resignation that was not made here. */
    public Optional<Result> resultInFile() {
        Node end = record.end();
        return record.statedResult()
                .filter(stated -> end.equals(firstEnd))
                .or(() -> played.containsKey(end) ? Optional.empty() : record.resultOfMainLine());
    }

    public void addComment(String text) {
        node().addComment(text);
        commented.add(node());
    }

    /** A copy of all of the record, with the result of the line that is now the main one. */
    public GameRecord recordToSave() {
        return copy(node -> true);
    }

    /** The same, but of a large record only the main line and whatever the person has added or is looking at. */
    public GameRecord recordToKeep() {
        if (!isLarge) {
            return recordToSave();
        }
        Set<Node> kept = new HashSet<>(record.root().line());
        Stream.of(played.keySet(), commented, List.of(node(), firstEnd))
                .flatMap(Collection::stream)
                .forEach(wanted -> {
                    for (Node node = wanted; node != null && kept.add(node); ) {
                        node = node.parent();
                    }
                });
        GameRecord part = copy(kept::contains);
        part.markAsPart();
        return part;
    }

    private GameRecord copy(Predicate<Node> keep) {
        GameRecord copy = record.copy(keep);
        if (!record.end().equals(firstEnd)) {
            copy.find(firstEnd.path()).ifPresent(copy::retireResult);
        }
        return copy;
    }

    public Step redo() {
        Node next = next().orElseThrow();
        forward(next);
        return stepOf(next);
    }

    /**
     * Takes back the last step, of which there must be one. A resignation that was made here leaves the record, and
     * hands its comment to the move before it.
     */
    public Step back(boolean mayChangeMainLine) {
        Node left = retreat();
        boolean isOurs = played.containsKey(left) && (mayChangeMainLine || !isOnMainLine(left));
        if (left.step() instanceof Step.Resignation && isOurs) {
            undone.pop();
            remove(left);
            left.comment().lines().forEach(this::addComment);
        }
        return stepOf(left);
    }

    /** Goes to the main line after so many moves. A file's resignation is not taken, so that one can play on. */
    public void goToMove(int moves) {
        while (!path.isEmpty()) {
            retreat();
        }
        undone.clear();
        for (Node node : record.mainLine()) {
            boolean isTooFar = node.step() instanceof Step.Move && game.moves().size() == moves;
            if (isTooFar || (node.step() instanceof Step.Resignation && !played.containsKey(node))) {
                return;
            }
            forward(node);
        }
    }

    /**
     * Plays a step, and adds it to the record unless it is there already. It replaces the steps that were taken back,
     * unless they came from a file or hold a comment or a variation: those stay, as a variation.
     *
     * @param mayChangeMainLine if not, a step that leaves the main line starts a variation
     * @throws IllegalMoveException with nothing changed
     */
    public void play(Step step, boolean byAPerson, boolean mayChangeMainLine) {
        apply(step, game);
        Node here = node();
        Node onLine = nextOnLine(here);
        // In a game that was just reopened, the moves past the cursor are those that were taken back before.
        Node takenBack = undone.isEmpty() && mayChangeMainLine ? onLine : undone.peek();
        boolean takesOverTheLine = mayChangeMainLine;
        if (takenBack != null && !(step instanceof Step.Resignation) && isReplaceable(takenBack, mayChangeMainLine)) {
            takesOverTheLine |= takenBack.equals(onLine);
            remove(takenBack);
        }
        Node next = find(step);
        if (next == null) {
            next = add(step, mayChangeMainLine);
            played.put(next, byAPerson);
        }
        // A file's own variation is entered, and stays a variation.
        if (takesOverTheLine && played.containsKey(next)) {
            for (Node node = next; !node.equals(here); node = parentOf(node)) {
                parentOf(node).promote(node);
            }
        }
        enter(next);
    }

    private @Nullable Node find(Step step) {
        return node().children().isEmpty()
                ? null
                : node().nextSteps().stream()
                        .filter(known -> step.equals(known.step()))
                        .findFirst()
                        .orElse(null);
    }

    private Node add(Step step, boolean mayChangeMainLine) {
        Node added = node().addStep(step);
        if (!mayChangeMainLine && isOnMainLine(added)) {
            node().endLineHere();
        }
        return added;
    }

    /** Whether the line from this step on is only bare steps that were played here, and all of them taken back. */
    private boolean isReplaceable(Node first, boolean mayChangeMainLine) {
        Node last = first;
        for (Node node = first; node != null; node = nextOnLine(node)) {
            if (!played.containsKey(node)
                    || !node.comment().isEmpty()
                    || node.children().size() > 1) {
                return false;
            }
            last = node;
        }
        boolean isAllTakenBack = undone.isEmpty() || last.equals(undone.peekLast());
        return isAllTakenBack && (mayChangeMainLine || !isOnMainLine(first));
    }

    private void remove(Node first) {
        first.detach();
        first.line().forEach(played::remove);
    }

    private boolean canBeTyped(Node node) {
        return !(node.step() instanceof Step.Resignation) && stepOf(node).canBePlayedIn(game);
    }

    /** Takes a step that is in the record, and that follows this place. */
    public void forward(Node next) {
        apply(stepOf(next), game);
        enter(next);
    }

    private void enter(Node next) {
        if (!next.equals(undone.poll())) {
            undone.clear();
        }
        path.add(next);
    }

    private Node retreat() {
        Node left = path.remove(path.size() - 1);
        if (left.step() instanceof Step.Move) {
            game.undo();
        } else if (left.step() instanceof Step.Resignation) {
            game.playOn();
        }
        undone.push(left);
        return left;
    }

    private static void apply(Step step, Game game) {
        if (step instanceof Step.Move move) {
            game.play(move.point());
        } else if (step instanceof Step.Resignation) {
            game.resign();
        }
    }

    private static @Nullable Node nextOnLine(Node from) {
        Node node = from;
        do {
            node = node.children().isEmpty() ? null : node.children().get(0);
        } while (node != null && node.step() == null);
        return node;
    }

    private static boolean isOnMainLine(Node last) {
        for (Node node = last; node.parent() != null; node = parentOf(node)) {
            if (!parentOf(node).children().get(0).equals(node)) {
                return false;
            }
        }
        return true;
    }

    private static Step stepOf(Node node) {
        return Objects.requireNonNull(node.step());
    }

    private static Node parentOf(Node node) {
        return Objects.requireNonNull(node.parent());
    }
}
