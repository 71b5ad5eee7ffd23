package minirenju.record.movelist;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.record.RecordException;
import minirenju.record.Replay;
import minirenju.record.Source;
import minirenju.record.Source.Token;
import minirenju.record.sgf.SgfValues;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The grammar of a list of moves, as books, web sites and our own replies give it: {@code h8i9j10},
 * {@code 1. H8 2. I9} or {@code 4 4, 3 3}. Every character must be accounted for, since skipping one might lose a move.
 */
final class MoveList {
    static final String LABEL = "(?:(?:moves?|line|fair opening) *+:|(?:position|putpos)\\b)";
    static final String COLOUR = "(?:black|white)\\b(?: plays)?+";

    private static final int MAX_PLACES = 5000;
    private static final String DASH = "[-" + Source.PUNCTUATION + "]";
    private static final String NUMBER = "\\d{1,30}+";

    private static final Pattern ITEM = Pattern.compile(
            String.join(
                    "|",
                    "(?<filler>--)",
                    "[\\s,;.:)_/|>!?*\"'" + Source.PUNCTUATION + "]++|-",
                    "#(?<remark>.*+)",
                    "(?<result>(?:[01]" + DASH + "[01]|1/2" + DASH + "1/2|0\\.5" + DASH + "0\\.5"
                            + "|draw|resign|(?:black|white) (?:wins|resigns))\\b)",
                    "(?<label>" + LABEL + ")",
                    "(?<colour>" + COLOUR + ")",
                    "(?<pass>pass\\b)",
                    // Where a number with a dot follows a lone letter, the row has been lost.
                    "(?<letters>[a-z](?: ++(?!\\d++[.)] *+\\S))?+" + NUMBER + ")",
                    "(?<pair>\\( *+" + NUMBER + "[ ,]++" + NUMBER + " *+\\)|" + NUMBER + "(?: ++|,|, (?=\\d++ *+$))"
                            + NUMBER + ")",
                    "(?<number>" + NUMBER + ")"),
            Pattern.CASE_INSENSITIVE | Pattern.MULTILINE);

    private static final Pattern REMARK_OR_NEGATIVE = Pattern.compile("#.*+|(?<![\\w)-])-\\d++(?!\\.)");
    private static final Pattern POINT_NEXT = Pattern.compile("(?i)[ :]++(?:[a-z] *+\\d|\\(|\\d++[ ,]++\\d)");
    private static final Pattern NUMBER_THEN_MOVE = Pattern.compile("[.)][a-zA-Z]");
    private static final Pattern UP_TO_A_GAP = Pattern.compile("[^\\s,;]*+");

    private final Source source;
    private final Replay replay;
    private final boolean isPlayOk;
    private final boolean skipsColumnI;
    private int moves;
    private int lastNumber;
    private boolean hasLetters;
    private boolean hasCommaPairs;

    /** PlayOK numbers a swap's choice of colour, and the turn that it skips, as if they were moves. */
    private int fillers;

    private @Nullable Token pendingNumber;
    private @Nullable Stone namedSide;
    private @Nullable Token result;
    private String resultInSgf = "";

    /** The colour of the player who opened. The two seats take turns at the places of the list, swap or no swap. */
    private Stone firstSeat = Stone.BLACK;

    MoveList(Source source, Replay replay, boolean isPlayOk, boolean skipsColumnI) {
        this.source = source;
        this.replay = replay;
        this.isPlayOk = isPlayOk;
        this.skipsColumnI = skipsColumnI;
    }

    /** Plays the moves between two offsets. A whole record may have no moves, but should have a result. */
    void play(int start, int end, boolean isWholeRecord) throws RecordException {
        Token negative = firstNegativeNumber(start, end);
        int lineOfNegative = negative == null ? end : source.startOfLine(negative.offset());
        Matcher item = source.matcher(ITEM);
        int next = start;
        while (next < end) {
            if (negative != null && next >= lineOfNegative) {
                throw negative.refuse("is a negative number, but rows and columns count from 0 at the top left");
            }
            if (!item.region(next, end).lookingAt()) {
                throw notAMove(next);
            }
            next = take(item);
            if (moves + fillers > MAX_PLACES) {
                throw source.token(item.start(), next)
                        .refuse("is past the " + MAX_PLACES + " moves that a game may have");
            }
        }
        if (pendingNumber != null) {
            throw new RecordException("it is cut short: no move follows " + pendingNumber);
        }
        if (moves == 0 && !isWholeRecord) {
            throw new RecordException("it has no moves");
        }
        if (isWholeRecord && result == null) {
            replay.note("The record has no result, so it may have been cut short.");
        }
        if (hasCommaPairs && source.isFile()) {
            replay.note("Each pair of numbers was read as a row and a column, counted from 0.");
        }
    }

    /** Whether every point was written as our own replies do, with a space between the row and the column. */
    boolean hasOnlyOwnPoints() {
        return !hasLetters && !hasCommaPairs;
    }

    Stone firstSeat() {
        return firstSeat;
    }

    /** The result after the moves, as SGF writes it. */
    Optional<String> result() {
        return result == null ? Optional.empty() : Optional.of(resultInSgf);
    }

    /** A score such as {@code 1-0} as SGF writes it. Its first number is for the player who opened. */
    static String score(String written, Stone firstSeat) {
        if (written.matches("1.0|0.1")) {
            return SgfValues.letter(written.startsWith("1") ? firstSeat : firstSeat.opponent()) + "+";
        }
        return written.matches("1/2.1/2|0\\.5.0\\.5|draw") ? "0" : written.replace(Source.PUNCTUATION, '-');
    }

    private String resultInSgf(String written) {
        return switch (written) {
            case "black wins" -> "B+";
            case "white wins" -> "W+";
            case "black resigns" -> "W+R";
            case "white resigns" -> "B+R";
            case "resign" -> SgfValues.letter(replay.toMove().opponent()) + "+R";
            default -> score(written, firstSeat);
        };
    }

    /** Some programs count from the centre. A minus must not pass for a dash between two moves. */
    private @Nullable Token firstNegativeNumber(int start, int end) {
        Matcher found = source.matcher(REMARK_OR_NEGATIVE).region(start, end);
        while (found.find()) {
            if (source.charAt(found.start()) == '-') {
                return source.token(found.start(), found.end());
            }
        }
        return null;
    }

    /** Returns where the next item starts. */
    private int take(Matcher item) throws RecordException {
        int start = item.start();
        int end = item.end();
        if (item.start("letters") >= 0) {
            end -= digitsOfNextNumber(item.group(), end);
            hasLetters = true;
            move(start, end);
        } else if (item.start("pair") >= 0) {
            if (hasLetters && lastNumber > 0) {
                throw source.token(start, end).refuse("is not the number of move " + (moves + 1));
            }
            hasCommaPairs |= item.group().contains(",");
            move(start, end);
        } else if (item.start("number") >= 0) {
            number(source.token(start, end));
        } else if (item.start("colour") >= 0) {
            colour(start, end);
        } else if (item.start("filler") >= 0) {
            fill();
        } else if (item.start("pass") >= 0) {
            replay.addPass(source.token(start, end));
            moves++;
            pendingNumber = null;
        } else if (item.start("result") >= 0) {
            result = source.token(start, end);
            resultInSgf = resultInSgf(item.group().toLowerCase(Locale.ROOT));
            pendingNumber = null;
        } else if (item.start("remark") >= 0 && source.isFile() && !isPlayOk) {
            replay.last().addComment(source.restOfLine(start + 1));
        } else if (item.start("label") >= 0 && moves > 0) {
            throw notAMove(start);
        }
        return end;
    }

    private void move(int start, int end) throws RecordException {
        Token token = source.token(start, end);
        if (result != null) {
            throw replay.refuseMove(token, "comes after the result, " + result);
        }
        Notation.Written written = Notation.read(source.text(start, end));
        if (written == null) {
            throw token.refuse("is not a move");
        }
        Point point = written.point(replay.rules().rows());
        if (skipsColumnI && point.column() > 'i' - 'a') {
            point = new Point(point.row(), point.column() - 1);
        }
        replay.add(namedSide != null ? namedSide : replay.toMove(), point, token);
        moves++;
        namedSide = null;
        pendingNumber = null;
    }

    /** A colour names the side of the move after it, except where it is PlayOK's record of a swap. */
    private void colour(int start, int end) throws RecordException {
        char initial = source.charAt(start);
        if (!isPlayOk && source.matcher(POINT_NEXT).region(end, source.length()).lookingAt()) {
            namedSide = Character.toLowerCase(initial) == 'b' ? Stone.BLACK : Stone.WHITE;
        } else if (isPlayOk || (lastNumber > 0 && Character.isLowerCase(initial))) {
            Stone taken = Character.toLowerCase(initial) == 'b' ? Stone.BLACK : Stone.WHITE;
            firstSeat = (moves + fillers) % 2 == 0 ? taken : taken.opponent();
            fill();
        } else {
            throw notAMove(start);
        }
    }

    private void fill() {
        fillers++;
        pendingNumber = null;
    }

    /** Numbers count either moves or pairs of moves. One that does neither shows that a move was lost. */
    private void number(Token token) throws RecordException {
        lastNumber = Text.wholeNumber(token.written());
        boolean inStep = isNumberAfter(moves + fillers) || (!isPlayOk && isNumberAfter(moves));
        if (pendingNumber != null || !inStep) {
            throw token.refuse("is not the number of move " + (moves + 1));
        }
        pendingNumber = token;
    }

    private boolean isNumberAfter(int places) {
        return lastNumber - 1 == places || 2L * (lastNumber - 1) == places;
    }

    /** With the spaces gone, as in {@code 1.h82.i9}, a row runs into the next move's number. */
    private int digitsOfNextNumber(String point, int end) {
        String number = Integer.toString(lastNumber + 1);
        boolean joined = lastNumber > 0
                && point.length() > 1 + number.length()
                && point.endsWith(number)
                && source.matcher(NUMBER_THEN_MOVE).region(end, source.length()).lookingAt();
        return joined ? number.length() : 0;
    }

    private RecordException notAMove(int offset) {
        Matcher word = source.matcher(UP_TO_A_GAP).region(offset, source.length());
        word.lookingAt();
        String fault = source.token(offset, word.end()) + " is not a move";
        if (!source.isFile()) {
            return new RecordException(fault);
        }
        return new RecordException(
                moves == 0 ? RecordException.NO_FORMAT + ": " + fault : fault + ". Put # before a remark or title");
    }
}
