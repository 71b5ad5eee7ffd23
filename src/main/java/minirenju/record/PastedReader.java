package minirenju.record;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.board.Point;
import minirenju.record.Source.Token;

/** Reads moves as web sites and books give them: {@code h8i9j10} or {@code 1. H8 2. I9}, with row 1 at the bottom. */
final class PastedReader {
    private static final String NO_FORMAT = "it is not SGF, PSQ or a list of moves such as h8 i9";

    private static final Pattern ITEM =
            Pattern.compile("(?<gap>[\\s,;.:)-]++|#.*+)|(?<number>\\d{1,30})|(?<column>[a-zA-Z])(?<row>\\d{1,30})");

    private static final Pattern NUMBER_THEN_MOVE = Pattern.compile("[.)][a-zA-Z]");
    private static final Pattern UP_TO_A_GAP = Pattern.compile("[^\\s,;]*+");

    private static final Pattern LETTER_AND_DIGIT = Pattern.compile("[a-zA-Z]\\d");
    private static final Pattern WORD = Pattern.compile("[a-zA-Z]{3}|^\\d++x\\d|" + Source.FOREIGN);
    private static final Pattern TWO_MOVES =
            Pattern.compile("(?i)(?<![a-z])[a-z]\\d\\d?+[ ,;-]*+(?:\\d{1,3}[.:)]? *+)?(?:[a-z]\\d|pass)");

    private final Source source;
    private final Replay replay;
    private int moves;
    private int lastNumber;

    private PastedReader(Source source, Replay replay) {
        this.source = source;
        this.replay = replay;
    }

    static LoadedGame read(Source source, Request request) throws RecordException {
        int start = afterTitle(source);
        if (start == source.length()) {
            throw new RecordException(NO_FORMAT);
        }
        request.requireAmong(1);
        Replay replay = new Replay(StatedRules.NOTHING, request);
        new PastedReader(source, replay).follow(start);
        return replay.finish(request, 1);
    }

    /** A line that might be mistyped moves is never taken for a title: skipping it would change the game. */
    private static int afterTitle(Source source) {
        Matcher point = source.matcher(LETTER_AND_DIGIT);
        Matcher word = source.matcher(WORD);
        Matcher twoMoves = source.matcher(TWO_MOVES);
        int start = source.skipBlanks(0);
        while (start < source.length()) {
            int end = source.endOfLine(start);
            if (source.charAt(start) != '#'
                    && point.region(start, end).find()
                    && (!word.region(start, end).find()
                            || twoMoves.region(start, end).find())) {
                break;
            }
            start = source.skipBlanks(end);
        }
        return start;
    }

    private void follow(int start) throws RecordException {
        Matcher item = source.matcher(ITEM);
        Token pendingNumber = null;
        int next = start;
        while (next < source.length()) {
            if (!item.region(next, source.length()).lookingAt()) {
                throw notAMove(next);
            }
            next = item.end();
            if (item.start("number") >= 0) {
                pendingNumber = number(source.token(item.start(), next), pendingNumber != null);
            } else if (item.start("row") >= 0) {
                next -= digitsOfNextNumber(item.group("row"), next);
                move(source.token(item.start(), next));
                pendingNumber = null;
            }
        }
        if (pendingNumber != null) {
            throw new RecordException("it is cut short: no move follows " + pendingNumber);
        }
    }

    private void move(Token token) throws RecordException {
        int column = Character.toLowerCase(token.written().charAt(0)) - 'a';
        int rowFromBottom = Source.number(token.written().substring(1));
        replay.play(new Point(replay.rules().rows() - rowFromBottom, column), token);
        moves++;
    }

    /** Numbers count either moves or pairs of moves. One that does neither shows that a move was lost. */
    private Token number(Token token, boolean afterNumber) throws RecordException {
        lastNumber = Source.number(token.written());
        if (afterNumber || (lastNumber - 1 != moves && 2 * (lastNumber - 1) != moves)) {
            throw token.refuse("is not the number of move " + (moves + 1));
        }
        return token;
    }

    /** With the spaces gone, as in {@code 1.h82.i9}, a row runs into the next move's number. */
    private int digitsOfNextNumber(String digits, int end) {
        String number = Integer.toString(lastNumber + 1);
        boolean joined = lastNumber > 0
                && digits.length() > number.length()
                && digits.endsWith(number)
                && source.matcher(NUMBER_THEN_MOVE).region(end, source.length()).lookingAt();
        return joined ? number.length() : 0;
    }

    private RecordException notAMove(int offset) {
        Matcher word = source.matcher(UP_TO_A_GAP).region(offset, source.length());
        word.lookingAt();
        Token token = source.token(offset, word.end());
        if (token.written().equalsIgnoreCase("pass")) {
            return replay.refusePass(token);
        }
        return new RecordException((moves == 0 ? NO_FORMAT + ": " : "") + token + " is not a move");
    }
}
