package minirenju.record.movelist;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.record.RecordException;
import minirenju.record.Request;
import minirenju.record.Source;
import minirenju.record.StatedRules;
import minirenju.rules.Rules;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/** The lines above a list of moves: titles, comments, tags, and the address of a link. */
final class Heading {
    private static final String LETTER_POINT = "[a-z](?<gap>[ ,-]++)?+\\d\\d?+(?!\\d)";
    private static final String NUMBER_POINT = "\\d\\d?+[ ,]++\\d\\d?+(?!:?\\d|[ ,]++\\d{4})";
    private static final Pattern ANY_POINT =
            Pattern.compile("(?i)(?<![a-z\\d])(?:" + LETTER_POINT + "|" + NUMBER_POINT + ")");
    private static final Pattern FIRST_MOVE = Pattern.compile("(?i)(?!\\d++ *+x *+\\d)\\W*+(?:" + MoveList.LABEL
            + "\\W*+)?+(?:\\d{1,3}+\\W++)??(?:" + MoveList.COLOUR + "\\W*+)?+(?<point>" + LETTER_POINT + "|"
            + NUMBER_POINT + ")");

    private static final Pattern GAP = Pattern.compile("[ ,-]++");
    private static final Pattern LETTER_AND_DIGIT = Pattern.compile("[a-zA-Z]\\d");
    private static final Pattern WORD = Pattern.compile("[a-zA-Z]{3}|^\\d++x\\d|" + Source.FOREIGN);
    private static final Pattern TWO_MOVES = Pattern.compile(
            "(?i)(?<![a-z])[a-z]\\d\\d?+[ ,;_" + Source.PUNCTUATION + "-]*+(?:\\d{1,3}[.:)]? *+)?(?:[a-z]\\d|pass)");

    private static final int MOST_TITLES_NAMED = 3;

    /** Telling a title with a digit in it from moves is slow, so a large file of other text is given up on early. */
    private static final int MAX_TITLES = 1 << 20;

    private final Source source;
    private final PlayOkTags tags;
    private final Rules board;
    private final List<String> notes = new ArrayList<>();
    private @Nullable Link link;

    Heading(Source source, Request request, PlayOkTags tags) throws RecordException {
        this.source = source;
        this.tags = tags;
        this.board = request.rules() != null ? request.rules() : StatedRules.NOTHING.toRules();
    }

    /** Where the moves start, or the end of the game if it has none. A typed line has no title. */
    int findMoves() {
        int end = tags.endOfGame();
        int firstInNumbers = end;
        int notesAbove = 0;
        int titleLength = 0;
        for (int line = tags.startOfGame(); line < end && titleLength <= MAX_TITLES; line = source.nextLine(line)) {
            int lineEnd = source.endOfLine(line);
            if (tags.read(line)) {
                continue;
            }
            if (source.isFile() && (source.charAt(line) == '#' || !hasDigit(line, lineEnd))) {
                continue;
            }
            link = Link.find(source, line, lineEnd);
            if (link != null) {
                skipTitle(line, link.address());
                return link.moves();
            }
            Notation moves = notationOfMoves(line, lineEnd);
            if (moves == Notation.LETTERS
                    || !source.isFile()
                    || (tags.hasGameType() && Text.isDigit(source.charAt(line)))) {
                return line;
            }
            if (moves == Notation.NUMBERS && firstInNumbers == end) {
                firstInNumbers = line;
                notesAbove = notes.size();
            }
            skipTitle(line, lineEnd);
            titleLength += lineEnd - line;
        }
        // Two numbers may as well be a date or a size, so they start the moves only where no letters do.
        notes.subList(notesAbove, notes.size()).clear();
        return firstInNumbers;
    }

    /** The lines above the moves that are not tags. A link's address is not among them. */
    String titles(int moves) {
        StringJoiner titles = new StringJoiner("\n");
        int end = link != null ? link.address() : moves;
        for (int line = tags.startOfGame(); line < end; line = source.nextLine(line)) {
            if (!tags.isTag(line)) {
                titles.add(source.written(line, Math.min(source.endOfLine(line), end))
                        .strip());
            }
        }
        return titles.toString();
    }

    boolean isPlayOkLink() {
        return link != null && link.isPlayOk();
    }

    /** A sentence for each title that has a point of the board in it, such as {@code D4 opening}. */
    List<String> notes() {
        return notes;
    }

    /**
     * Null for a title. A line that might be mistyped moves is never one, since skipping it would change the game: so
     * a line is moves if it has two points side by side, or a point and no word. A point and a word are a first move
     * with a remark only at the centre, since Renju's openings have names such as D4.
     */
    private @Nullable Notation notationOfMoves(int start, int lineEnd) {
        if (source.has(LETTER_AND_DIGIT, start, lineEnd)
                && (!source.has(WORD, start, lineEnd) || source.has(TWO_MOVES, start, lineEnd))) {
            return Notation.LETTERS;
        }
        Matcher first = source.matcher(FIRST_MOVE).region(start, lineEnd);
        if (first.lookingAt()
                && (!source.has(WORD, first.end(), lineEnd)
                        || (first.start("gap") < 0 && isCentre(first.group("point"))))) {
            return Character.isLetter(source.charAt(first.start("point"))) ? Notation.LETTERS : Notation.NUMBERS;
        }
        return null;
    }

    private boolean isCentre(String text) {
        return point(text).equals(new Point(board.rows() / 2, board.columns() / 2));
    }

    private boolean isOnBoard(String text) {
        Point point = point(text);
        return point.row() >= 0 && point.row() < board.rows() && point.column() < board.columns();
    }

    private Point point(String text) {
        return Objects.requireNonNull(Notation.read(GAP.matcher(text).replaceAll(" ")))
                .point(board.rows());
    }

    private void skipTitle(int start, int titleEnd) {
        if (notes.size() <= MOST_TITLES_NAMED
                && source.matcher(ANY_POINT).region(start, titleEnd).results().anyMatch(at -> isOnBoard(at.group()))) {
            notes.add(
                    notes.size() < MOST_TITLES_NAMED
                            ? source.token(start, titleEnd) + " was taken for a title."
                            : "So were more lines with a point in them.");
        }
    }

    /** Much quicker than a pattern, for a large file that is only text. */
    private boolean hasDigit(int start, int lineEnd) {
        int at = start;
        while (at < lineEnd && !Text.isDigit(source.charAt(at))) {
            at++;
        }
        return at < lineEnd;
    }
}
