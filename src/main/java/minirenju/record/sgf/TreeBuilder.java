package minirenju.record.sgf;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.record.Node;
import minirenju.record.RecordException;
import minirenju.record.Replay;
import minirenju.record.Source.Token;
import minirenju.record.Step;
import org.jspecify.annotations.Nullable;

/**
 * Makes a node of the record from each node of an SGF game. Only the main line goes before the referee. Where a file
 * has several moves in one node, or a move in its root, each move gets a node of its own.
 */
final class TreeBuilder implements SgfParser.Listener {
    /** The writer puts these at the root, from the record's rules. */
    private static final Set<String> OF_THE_FILE = Set.of("FF", "CA", "GM", "SZ", "RU");

    private final Replay replay;
    private final boolean ttIsPass;
    private final Deque<Node> forks = new ArrayDeque<>();
    private Node last;
    private int nodes;
    private boolean isInNode;
    private boolean isInRoot = true;
    private boolean isOnMainLine = true;
    private @Nullable Node endOfOpening;

    /** False once the main line has ended, or has come to something that the referee cannot follow. */
    private boolean isRefereed = true;

    // The node that is being read.
    private final List<Property> stones = new ArrayList<>();
    private final List<Property> others = new ArrayList<>();
    private @Nullable Property stepProperty;
    private @Nullable Step step;

    // The starting position, until the first step.
    private @Nullable SetUp setUp;
    private Node start;

    /** A {@code PL} on the main line that no move has followed. */
    private @Nullable Property turn;

    TreeBuilder(Replay replay, boolean ttIsPass) {
        this.replay = replay;
        this.ttIsPass = ttIsPass;
        last = replay.root();
        start = last;
        setUp = new SetUp(new Game(replay.rules()));
    }

    @Nullable
    Node endOfOpening() {
        return endOfOpening;
    }

    @Override
    public void openBranch() throws RecordException {
        if (isInNode) {
            nextNode();
        }
        forks.push(last);
        isInNode = true;
    }

    @Override
    public void nextNode() throws RecordException {
        endNode();
        isInRoot = false;
    }

    @Override
    public void closeBranch() throws RecordException {
        if (isInNode) {
            nextNode();
        }
        if (isOnMainLine) {
            endMainLine();
        }
        last = forks.pop();
        isInNode = false;
    }

    @Override
    public void read(Property property) throws RecordException {
        String name = property.name();
        Step next = stepOf(name, property);
        if (next != null) {
            if (step != null || !stones.isEmpty() || nodes == 0) {
                endNode();
            }
            step = next;
            stepProperty = property;
        } else if (SetUp.PROPERTIES.containsKey(name)) {
            if (step != null) {
                endNode();
            }
            stones.add(property);
        } else if (!isOnMainLine || !OF_THE_FILE.contains(name)) {
            others.add(property);
        }
    }

    /** Null for a property that is no step. */
    private @Nullable Step stepOf(String name, Property property) {
        if (name.equals("B") || name.equals("W")) {
            Point point =
                    isPass(property) ? null : SgfValues.point(property.value().replace(" ", ""));
            return point == null
                    ? new Step.Unplayable()
                    : new Step.Move(name.equals("B") ? Stone.BLACK : Stone.WHITE, point);
        }
        boolean isOurs = name.equals(SgfWriter.RESIGN) || name.equals(SgfWriter.CHOICE);
        return isOurs ? SgfWriter.OWN_STEPS.get(name + "[" + property.value() + "]") : null;
    }

    private boolean isPass(Property move) {
        String value = move.value().replace(" ", "");
        return value.isEmpty() || (ttIsPass && value.equals("tt"));
    }

    private void endNode() throws RecordException {
        RecordException.requireFewEnoughNodes(++nodes);
        if (step != null && stepProperty != null) {
            addStep(step, stepProperty);
        } else if (setUp != null) {
            last = nodes == 1 ? last : last.add(null);
            for (Property property : stones) {
                setUp.read(property);
                start = last;
            }
        } else if (stones.isEmpty()) {
            last = last.add(null);
        } else if (!isRefereed || !addStonesAsMoves()) {
            if (!isOnMainLine) {
                replay.note("A variation that sets up stones of its own cannot be entered, but is kept for saving.");
            }
            last = last.add(new Step.Unplayable());
        }
        keepProperties();
        step = null;
        stones.clear();
        others.clear();
    }

    private void addStep(Step added, Property property) throws RecordException {
        startGame(added instanceof Step.Move move ? move.side() : null);
        last = last.add(added);
        if (added instanceof Step.Unplayable) {
            // A "tt" must not turn into a move if the record is saved with a larger board.
            boolean isNowAPoint = isPass(property) && replay.rules().rows() > SgfReader.GO_BOARD;
            last.setProperty(property.name(), List.of(isNowAPoint ? "" : property.written()));
        }
        if (!isRefereed) {
            return;
        }
        turn = null;
        if (added instanceof Step.Move move) {
            replay.play(move.side(), move.point(), property.token());
        } else if (added instanceof Step.Unplayable) {
            if (!isPass(property)) {
                throw replay.refuseMove(property.token(), "is not a point");
            }
            replay.pass(property.token());
        }
    }

    /**
     * A game has one starting position. Stones that are set up later on the main line become moves if they can be.
     * Otherwise the line stops before them, and this returns false.
     */
    private boolean addStonesAsMoves() throws RecordException {
        SetUp added = new SetUp(replay.beforeNextMove());
        Optional<List<Point>> moves;
        try {
            for (Property property : stones) {
                added.read(property);
            }
            moves = added.asMoves();
        } catch (RecordException changesTheBoard) {
            moves = Optional.empty();
        }
        Token first = stones.get(0).token();
        if (moves.isEmpty()) {
            replay.note(
                    "The game stops at " + first + ", which sets up stones in mid-game. The rest is kept for saving.");
            isRefereed = false;
            return false;
        }
        for (Point move : moves.get()) {
            last = last.add(new Step.Move(replay.toMove(), move));
            replay.play(replay.toMove(), move, first);
        }
        if (moves.get().isEmpty()) {
            last = last.add(null);
        }
        stones.clear();
        return true;
    }

    private void keepProperties() {
        Map<String, List<String>> values = new LinkedHashMap<>();
        List<String> comments = new ArrayList<>();
        others.addAll(0, stones);
        for (Property property : others) {
            String name = property.name();
            if (!name.equals("C")) {
                values.computeIfAbsent(name.intern(), key -> new ArrayList<>()).add(property.written());
            } else if (endOfOpening == null
                    && SgfValues.unescape(property.written()).equals(SgfWriter.END_OF_OPENING)) {
                endOfOpening = last;
            } else {
                comments.add(SgfValues.unescape(property.written()));
            }
            turn = isRefereed && name.equals("PL") ? property : turn;
        }
        if (!comments.isEmpty()) {
            last.setComment(String.join("\n", comments));
        }
        // The facts of the game stay at the root, even if they come after a move there.
        values.forEach((isInRoot && nodes > 1 && step != null ? replay.root() : last)::setProperty);
    }

    /** The first move, if there is one, says best whose turn it is. */
    private void startGame(@Nullable Stone firstMover) throws RecordException {
        if (setUp != null) {
            replay.setUp(setUp.asStart(firstMover == null && turn != null ? side(turn) : firstMover), start);
            setUp = null;
        }
    }

    private void endMainLine() throws RecordException {
        startGame(null);
        if (isRefereed && turn != null && side(turn) != replay.toMove()) {
            replay.note(turn.token() + " gives the turn to " + side(turn) + ", but by the stones it is "
                    + replay.toMove() + "'s.");
        }
        isOnMainLine = false;
        isRefereed = false;
    }

    private static Stone side(Property turn) throws RecordException {
        Stone side = SgfValues.side(turn.value());
        if (side == null) {
            throw turn.token().refuse("names neither side");
        }
        return side;
    }
}
