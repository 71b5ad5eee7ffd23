package minirenju.record.sgf;

import java.io.IOException;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.record.LoadedGame;
import minirenju.record.RecordException;
import minirenju.record.Replay;
import minirenju.record.Request;
import minirenju.record.Source;
import minirenju.record.StatedRules;
import minirenju.record.StatedRules.Size;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/** Reads one game of an SGF file: it finds the game, then its rules, and then builds its tree and no other. */
public final class SgfReader {
    /** Five in a row is 4, but editors made for Go write 1, and some programs think of the five. */
    private static final Set<String> GAME_TYPES = Set.of("1", "4", "5");

    private static final Pattern SIZE = Pattern.compile("(\\d+)(?: *[:xX] *(\\d+))?");

    /** On a board up to this size, {@code tt} is a pass and not a point. */
    static final int GO_BOARD = 19;

    private static final int LONGEST_NAME_OF_RULES = 1000;

    private SgfReader() {}

    public static LoadedGame read(Source file, Request request) throws IOException {
        SgfParser.Contents contents = SgfParser.survey(file, request.number());
        request.requireAmong(contents.games());
        Source game = file.part(contents.start(), contents.end());
        MainLine line = new MainLine();
        SgfParser.parse(game, line);

        Property type = line.settings.get("GM");
        if (type != null && !GAME_TYPES.contains(type.value())) {
            throw type.token().refuse("says that it is a record of another game");
        }
        Property sizeProperty = line.settings.get("SZ");
        Size size = sizeProperty == null ? null : size(sizeProperty);
        Replay replay = new Replay(new StatedRules(size, nameOfRules(line.settings.get("RU"))), request);
        replay.root().setText("GM", type == null ? "" : type.value());
        int longerSide = size != null
                ? Math.max(size.rows(), size.columns())
                : Math.max(replay.rules().rows(), replay.rules().columns());

        TreeBuilder tree = new TreeBuilder(replay, longerSide <= GO_BOARD);
        SgfParser.parse(game, tree);
        if (!line.unknownStones.isEmpty()) {
            replay.note(line.unknownStones + " may hold stones, but was not understood and was left out.");
        }
        LoadedGame loaded = replay.finish(contents.games(), contents.hasOtherText());
        loaded.record().setEndOfOpening(tree.endOfOpening());
        return loaded;
    }

    private static String nameOfRules(@Nullable Property property) {
        String name = property == null
                ? ""
                : SgfValues.unescape(property.written())
                        .replaceAll("[\\h\\v]", " ")
                        .strip();
        return name.substring(0, Math.min(name.length(), LONGEST_NAME_OF_RULES));
    }

    private static Size size(Property property) throws RecordException {
        Matcher size = SIZE.matcher(property.value());
        if (!size.matches()) {
            throw property.token().refuse("is not a board size");
        }
        int columns = Text.wholeNumber(size.group(1));
        return new Size(size.group(2) == null ? columns : Text.wholeNumber(size.group(2)), columns, property.token());
    }
}
