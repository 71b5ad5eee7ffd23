package minirenju.record.renlib;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.Setup;
import minirenju.record.Encoding;
import minirenju.record.GameRecord;
import minirenju.record.LoadedGame;
import minirenju.record.Node;
import minirenju.record.RecordException;
import minirenju.record.Request;
import minirenju.record.Step;
import minirenju.record.sgf.SgfValues;
import minirenju.rules.Foul;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;

/**
 * Reads a RenLib library: a header, and then the nodes of a tree in depth-first order. Each is a point, flags, and
 * perhaps a comment and a label. RenLib shows a move's label and mark before it is played, so they become SGF's
 * {@code LB} and {@code MA} on the node above.
 */
public final class RenLibReader {
    private static final byte[] SIGNATURE = "\377RenLib\377".getBytes(ISO_8859_1);
    private static final int HEADER_SIZE = 20;

    private static final int MORE_FLAGS = 0x01;
    private static final int ONLY_A_LABEL = 0x02;
    private static final int START_HERE = 0x04;
    private static final int COMMENT = 0x08 | 0x20;
    private static final int MARK = 0x10;
    private static final int NO_CHILD = 0x40;
    private static final int SIBLING_FOLLOWS = 0x80;
    private static final int LABEL = 0x100;

    /**
     * One node as the file has it. The place is 16 times the row plus the column from 1, or 0 for no point. The texts
     * have one character for each byte.
     */
    private record Entry(int place, int flags, String comment, String label) {
        boolean has(int flag) {
            return (flags & flag) != 0;
        }

        Point point() {
            return new Point(place >> 4, (place - 1) & 0xf);
        }
    }

    /** A node whose children are being read, with the labels and marks that they have given it. */
    private record Parent(Node node, Stone toMove, boolean hasLaterSibling, List<String> labels, List<String> marks) {
        Parent(Node node, Stone toMove, boolean hasLaterSibling) {
            this(node, toMove, hasLaterSibling, new ArrayList<>(), new ArrayList<>());
        }

        void finish() {
            node.setProperty("LB", labels);
            node.setProperty("MA", marks);
        }
    }

    private final GameRecord record;
    private final Charset charset;
    private final Deque<Parent> parents = new ArrayDeque<>();
    private boolean expectsSibling;

    // A large library has the same few moves and labels over and over.
    private final Map<Step, Step> sharedMoves = new HashMap<>();
    private final Map<String, String> sharedLabels = new HashMap<>();

    private RenLibReader(Rules rules, Charset charset) {
        this.charset = charset;
        record = new GameRecord(rules, Setup.NONE);
        parents.push(new Parent(record.root(), Stone.BLACK, true));
    }

    public static boolean isLibrary(byte[] file) {
        return Arrays.equals(SIGNATURE, Arrays.copyOf(file, SIGNATURE.length));
    }

    public static LoadedGame read(byte[] file, Request request) throws IOException {
        request.requireAmong(1);
        Rules rules = request.rules() != null ? request.rules() : NamedGames.parse("renju");
        RenLibReader reader = new RenLibReader(rules, Encoding.guess(checkAndGatherText(file)));
        ByteBuffer in = ByteBuffer.wrap(file).position(HEADER_SIZE);
        while (in.hasRemaining()) {
            reader.add(in.position() == HEADER_SIZE, next(in));
        }
        if (reader.parents.size() > 1 || reader.expectsSibling) {
            throw cutShort();
        }
        reader.parents.pop().finish();
        return new LoadedGame(reader.record, notesOnFirstLine(reader.record), true);
    }

    /** A library is not refused for its first line, since an analysis often ends in the move that is forbidden. */
    private static List<String> notesOnFirstLine(GameRecord record) {
        List<Node> next = record.end().nextSteps();
        if (next.isEmpty()) {
            return List.of();
        }
        Game game = record.game();
        Optional<Foul> foul =
                next.get(0).step() instanceof Step.Move move ? game.foulAt(move.point()) : Optional.empty();
        return List.of("The first line stops before move " + (game.moves().size() + 1) + ", which "
                + foul.map(reason -> "is forbidden for Black (" + reason + ").").orElse("cannot be played."));
    }

    /** The file names no charset, so all its text is gathered to guess one from. */
    private static byte[] checkAndGatherText(byte[] file) throws RecordException {
        if (file.length < HEADER_SIZE) {
            throw cutShort();
        }
        StringBuilder text = new StringBuilder();
        ByteBuffer in = ByteBuffer.wrap(file).position(HEADER_SIZE);
        for (int nodes = 1; in.hasRemaining(); nodes++) {
            RecordException.requireFewEnoughNodes(nodes + 1);
            Entry entry = next(in);
            for (String piece : List.of(entry.comment(), entry.label())) {
                // Thousands of labels such as "a" would outweigh the few comments that show the charset.
                if (piece.chars().anyMatch(c -> c > '~')) {
                    text.append(piece).append(' ');
                }
            }
        }
        return text.toString().getBytes(ISO_8859_1);
    }

    private static Entry next(ByteBuffer in) throws RecordException {
        try {
            int place = Byte.toUnsignedInt(in.get());
            int flags = Byte.toUnsignedInt(in.get());
            flags |= (flags & MORE_FLAGS) == 0 ? 0 : Short.toUnsignedInt(in.getShort()) << Byte.SIZE;
            String comment = (flags & COMMENT) == 0 ? "" : text(in);
            return new Entry(place, flags, comment, (flags & LABEL) == 0 ? "" : text(in));
        } catch (BufferUnderflowException e) {
            throw cutShort();
        }
    }

    /** A text runs to a zero, and is padded to an even length. */
    private static String text(ByteBuffer in) {
        StringBuilder text = new StringBuilder();
        for (byte next = in.get(); next != 0; next = in.get()) {
            text.append((char) Byte.toUnsignedInt(next));
        }
        if (text.length() % 2 == 0) {
            in.get();
        }
        return text.toString();
    }

    private String decode(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), charset);
    }

    private void add(boolean isFirst, Entry entry) {
        Parent parent = parents.element();
        String label = decode(entry.label());
        if (entry.place() != 0 && !label.isEmpty()) {
            String value = SgfValues.letters(entry.point()) + ":" + SgfValues.escape(label);
            parent.labels().add(sharedLabels.computeIfAbsent(value, same -> same));
        }
        if (entry.place() != 0 && entry.has(MARK)) {
            parent.marks().add(SgfValues.letters(entry.point()));
        }
        boolean isRoot = isFirst && entry.place() == 0;
        boolean isOnlyALabel = entry.has(ONLY_A_LABEL) && entry.has(NO_CHILD) && !entry.has(COMMENT);
        Node node = isRoot || isOnlyALabel ? parent.node() : addStep(parent, entry);
        if (entry.has(COMMENT)) {
            // A backspace ends the comment's first line, which RenLib shows apart.
            node.setComment(decode(entry.comment()).replaceFirst("^\b", "").replace('\b', '\n'));
        }
        if (entry.place() == 0 && !label.isEmpty()) {
            node.setText("N", label);
        }
        if (entry.has(START_HERE)) {
            node.setText("HO", "1");
        }
        expectsSibling = entry.has(SIBLING_FOLLOWS);
        if (!entry.has(NO_CHILD) && !isRoot) {
            parents.push(new Parent(node, parent.toMove().opponent(), expectsSibling));
            return;
        }
        while (!expectsSibling && parents.size() > 1) {
            Parent finished = parents.pop();
            finished.finish();
            expectsSibling = finished.hasLaterSibling();
        }
    }

    /** A node with no point is a pass. */
    private Node addStep(Parent parent, Entry entry) {
        if (entry.place() != 0) {
            return parent.node()
                    .add(sharedMoves.computeIfAbsent(new Step.Move(parent.toMove(), entry.point()), same -> same));
        }
        Node pass = parent.node().add(new Step.Unplayable());
        pass.setProperty(SgfValues.letter(parent.toMove()), List.of(""));
        return pass;
    }

    private static RecordException cutShort() {
        return new RecordException("it is a RenLib library that is cut short");
    }
}
