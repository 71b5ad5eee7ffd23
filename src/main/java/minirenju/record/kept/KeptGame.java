package minirenju.record.kept;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Stream;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.record.GameRecord;
import minirenju.record.Node;
import minirenju.record.RecordException;
import minirenju.record.RecordReader;
import minirenju.record.Request;
import minirenju.record.Step;
import minirenju.record.sgf.SgfValues;
import minirenju.record.sgf.SgfWriter;
import minirenju.text.Text;

/**
 * A record, and what is needed to go on with it. Its file is the record's SGF with one more property at the root:
 *
 * <pre>KEPT[2][human][level:3][play][played][unfinished][0 0 1]</pre>
 *
 * <p>Those are the version, the seats, the mode, {@code played} or {@code loaded}, {@code finished} or
 * {@code unfinished}, and the way to where the person was: at each step, which of the steps that could come next.
 * Every later release must read each version that was ever written.
 *
 * @param black who sits there, such as {@code human} or {@code level:3}. The record may name other players
 * @param mode {@code play}, {@code play with help}, or empty for an ordinary game
 */
public record KeptGame(
        GameRecord record, Node at, String black, String white, String mode, boolean isFromFile, boolean isFinished) {
    private static final String PROPERTY = "KEPT";
    private static final String VERSION = "2";
    private static final int VALUES = 7;
    private static final String VERSION_1 = "miniRenju resume:1";

    byte[] toBytes() {
        StringJoiner way = new StringJoiner(" ");
        Node before = record.start();
        for (Node node : at.path()) {
            way.add(Integer.toString(before.nextSteps().indexOf(node)));
            before = node;
        }
        String origin = isFromFile ? "loaded" : "played";
        List<String> values = Stream.of(
                        VERSION, black, white, mode, origin, isFinished ? "finished" : "unfinished", way.toString())
                .map(SgfValues::escape)
                .toList();
        return SgfWriter.write(record, Map.of(PROPERTY, values)).getBytes(UTF_8);
    }

    /** Whether two files differ in no more than where the person was. */
    static boolean isSameGame(byte[] one, byte[] other) {
        return withoutWay(one).equals(withoutWay(other));
    }

    private static String withoutWay(byte[] file) {
        return new String(file, ISO_8859_1).replaceFirst("finished]\\[[\\d ]*+]", "finished]");
    }

    static KeptGame read(Path file) throws RecordException {
        GameRecord record = RecordReader.read(file, Request.FIRST_GAME).record();
        List<String> all = record.root().properties().getOrDefault(PROPERTY, List.of());
        if (all.isEmpty() && record.root().property("AP").equals(VERSION_1)) {
            return fromVersion1(record);
        }
        if (all.size() < VALUES || !all.get(0).equals(VERSION)) {
            throw new RecordException("it is not a game that this release keeps");
        }
        // Any further values are the record's own, as when someone has loaded one of these files.
        record.root().setProperty(PROPERTY, all.subList(VALUES, all.size()));
        List<String> values = all.stream().map(SgfValues::unescape).toList();
        return new KeptGame(
                record,
                follow(record, values.get(6)),
                values.get(1),
                values.get(2),
                values.get(3),
                values.get(4).equals("loaded"),
                values.get(5).equals("finished"));
    }

    /** Goes as far as the way can be followed, so that a game still opens if its file was edited. */
    private static Node follow(GameRecord record, String way) {
        Game game = new Game(record.rules(), record.setup());
        Node at = record.start();
        for (String word : way.split(" ", -1)) {
            int index = Text.wholeNumber(word);
            List<Node> next = at.nextSteps();
            Step step = index >= 0 && index < next.size() ? next.get(index).step() : null;
            if (step == null || !step.canBePlayedIn(game)) {
                break;
            }
            if (step instanceof Step.Move move) {
                game.play(move.point());
            }
            at = next.get(index);
        }
        return at;
    }

    /** Releases 1.1.0 and 1.2.0 kept one line of moves, with the seats as its players and the mode in {@code MODE}. */
    private static KeptGame fromVersion1(GameRecord record) {
        Node root = record.root();
        String mode = root.property("MODE").startsWith("play") ? root.property("MODE") : "";
        KeptGame kept = new KeptGame(
                record,
                record.end(),
                record.name(Stone.BLACK),
                record.name(Stone.WHITE),
                mode,
                false,
                record.game().isOver());
        for (String name : record.isSwap2() ? List.of("AP", "PB", "PW") : List.of("AP", "PB", "PW", "MODE")) {
            root.setText(name, "");
        }
        return kept;
    }
}
