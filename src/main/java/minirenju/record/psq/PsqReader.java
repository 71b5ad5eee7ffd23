package minirenju.record.psq;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.record.LoadedGame;
import minirenju.record.Node;
import minirenju.record.RecordException;
import minirenju.record.Replay;
import minirenju.record.Request;
import minirenju.record.Source;
import minirenju.record.Source.Token;
import minirenju.record.StatedRules;
import minirenju.record.StatedRules.Size;
import minirenju.record.sgf.SgfValues;
import minirenju.rules.Rules;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/** Reads PSQ: a header, a line for each move, and closing lines that may name the players and the tournament. */
public final class PsqReader {
    public static final Pattern HEADER =
            Pattern.compile("(?i)Piskvorky *+(\\d{1,30}) *+x *+(\\d{1,30}) *+, *+\\d++ *+: *+\\d++ *+, *+(\\d++)");

    // Our own SGF properties, for what only these formats have.
    static final String TIME = "MS";
    static final String CLOSING_LINES = "CLOSING";

    /** Piskvork's mark for a player who is not a program. */
    private static final String PERSON = "^homo-[12]( |$)";

    private static final List<String> NAMES_IN_FIRST_RELEASE = List.of("Black", "White");

    private static final Pattern MOVE = Pattern.compile("(-?\\d{1,30}) *+, *+(-?\\d{1,30})( *+, *+-?\\d++)?[ ,]*+");
    private static final Pattern TOURNAMENT = Pattern.compile("[0-3] *+, *+[A-Za-z]{3}[^,]*+");
    private static final Pattern ERROR_CODE = Pattern.compile("-?\\d++ *+");

    /** What a player's name never has: a number before a comma, or only digits and punctuation. */
    private static final Pattern DAMAGED_MOVE =
            Pattern.compile("\\W*+\\d++ *+,.*+|.*?\\d,\\d.*+|[\\p{Punct} ]*+\\d[\\p{Punct}\\d ]*+");

    private record Move(Point point, Token token, String time) {}

    private final Source source;
    private final Matcher moveLine;
    private final List<Move> moves = new ArrayList<>();
    private @Nullable Token firstClosingLine;
    private final List<String> closingLines = new ArrayList<>();
    private String tournament = "";
    private boolean lastWasTimed;

    private PsqReader(Source source) {
        this.source = source;
        this.moveLine = source.matcher(MOVE);
    }

    /** Files joined end to end are a file of several games. */
    public static LoadedGame read(Source source, Request request) throws RecordException {
        Matcher headers = source.matcher(HEADER);
        int games = 0;
        int start = 0;
        int end = source.length();
        while (headers.find()) {
            games++;
            if (games == request.number()) {
                start = headers.start();
            } else if (games - 1 == request.number()) {
                end = headers.start();
            }
        }
        request.requireAmong(games);
        headers.find(start);
        return new PsqReader(source).game(headers, end, request).finish(games, source.skipBlanks(0) < start);
    }

    private Replay game(MatchResult header, int end, Request request) throws RecordException {
        int headerEnd = Math.min(source.endOfLine(header.end()), end);
        // Moves on the header's own line have lost their line ends, and must not be skipped with it.
        if (source.matches(DAMAGED_MOVE, header.end(), headerEnd)) {
            throw source.token(header.end(), headerEnd).refuse("does not belong in the header");
        }
        int start = source.skipBlanks(headerEnd);
        while (start < end) {
            int lineEnd = Math.min(source.endOfLine(start), end);
            readLine(start, lineEnd);
            start = source.skipBlanks(lineEnd);
        }
        Token sizeToken = source.token(header.start(1), header.end(2));
        Size size = new Size(Text.wholeNumber(header.group(2)), Text.wholeNumber(header.group(1)), sizeToken);
        Replay replay =
                new Replay(new StatedRules(size, tournament.equals("Freestyle") ? "Gomoku" : tournament), request);
        for (Move move : moves) {
            keepTime(replay.add(replay.toMove(), move.point(), move.token()), move.time());
        }
        keepClosingLines(replay.root(), header.group(3).equals("1") ? Stone.WHITE : Stone.BLACK);
        if (firstClosingLine == null) {
            replay.note("The record has no closing lines, so it may have been cut short.");
        }
        return replay;
    }

    /** PSQ and .rec give each move's time in milliseconds, and 0 if it was not measured. */
    static void keepTime(Node move, String milliseconds) {
        move.setText(TIME, milliseconds.equals("0") ? "" : milliseconds);
    }

    /**
     * The first two lines name the seats, and the header's last number says which seat began. The number before the
     * tournament is the winner's seat only in our own files. Lines that we cannot interpret are kept as they are.
     */
    private void keepClosingLines(Node root, Stone firstSeat) {
        List<String> rest = new ArrayList<>(closingLines);
        boolean isOurs = false;
        if (rest.size() >= 2 && rest.subList(0, 2).stream().allMatch(PsqReader::isName)) {
            List<String> names = List.of(rest.remove(0), rest.remove(0));
            boolean areStandIns = names.equals(NAMES_IN_FIRST_RELEASE);
            isOurs = areStandIns
                    || (names.get(0).startsWith("homo-1") && names.get(1).startsWith("homo-2"));
            root.setText(
                    "P" + SgfValues.letter(firstSeat),
                    areStandIns ? "" : names.get(0).replaceFirst(PERSON, ""));
            root.setText(
                    "P" + SgfValues.letter(firstSeat.opponent()),
                    areStandIns ? "" : names.get(1).replaceFirst(PERSON, ""));
        }
        rest.remove(PsqWriter.NO_ERROR);
        rest.remove("0," + tournament);
        if (isOurs && rest.remove("1," + tournament)) {
            root.setText("RE", SgfValues.letter(firstSeat) + "+");
        } else if (isOurs && rest.remove("2," + tournament)) {
            root.setText("RE", SgfValues.letter(firstSeat.opponent()) + "+");
        }
        root.setText(CLOSING_LINES, String.join("\n", rest));
    }

    private static boolean isName(String line) {
        return !ERROR_CODE.matcher(line).matches() && !TOURNAMENT.matcher(line).matches();
    }

    private void readLine(int start, int end) throws RecordException {
        if (moveLine.region(start, end).matches()) {
            readMove(source.token(start, end), end);
            return;
        }
        if (source.matches(TOURNAMENT, start, end)) {
            tournament = source.text(start, end).replaceFirst("^[^A-Za-z]*", "");
        } else if (source.matches(ERROR_CODE, start, end)) {
            boolean couldBeColumn = source.charAt(start) > '0';
            if (couldBeColumn && firstClosingLine == null && end == source.length()) {
                throw cutShort(source.token(start, end));
            }
        } else if (source.matches(DAMAGED_MOVE, start, end)) {
            Token token = source.token(start, end);
            throw end == source.length() ? cutShort(token) : token.refuse("is not a move");
        }
        if (firstClosingLine == null) {
            firstClosingLine = source.token(start, end);
        }
        closingLines.add(source.written(start, end).replace("\u001a", "").strip());
    }

    private void readMove(Token token, int end) throws RecordException {
        if (firstClosingLine != null) {
            throw firstClosingLine.refuse("is not a move");
        }
        // A negative number counts as -1, which is off the board too.
        Point point = new Point(Text.wholeNumber(moveLine.group(2)) - 1, Text.wholeNumber(moveLine.group(1)) - 1);
        boolean timed = moveLine.start(3) >= 0;
        // "12,1" at the very end, after moves with times, is more likely the start of "12,13,40".
        if (!timed && lastWasTimed && end == source.length()) {
            throw cutShort(token);
        }
        // One more than any board holds is enough to have the game refused.
        if (moves.size() <= Rules.MAX_SIDE * Rules.MAX_SIDE) {
            moves.add(new Move(point, token, timed ? moveLine.group(3).replaceAll("[ ,]", "") : "0"));
            lastWasTimed = timed;
        }
    }

    private static RecordException cutShort(Token token) {
        return new RecordException("it is cut short at " + token);
    }
}
