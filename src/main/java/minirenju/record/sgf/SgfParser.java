package minirenju.record.sgf;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.record.RecordException;
import minirenju.record.Source;

/**
 * SGF's grammar, blind to the board. It builds no tree, so a file of any depth needs no memory and no recursion. It
 * accepts what real files do: text around the games, no first semicolon, and several moves in one node.
 */
public final class SgfParser {
    private static final String FIRST_NODE = "\\s*+;\\s*+(?:5?+[A-Za-z]++\\s*+\\[|[;(])";
    private static final String FIRST_NODE_WITHOUT_SEMICOLON = "\\s*+(?:AP|CA|FF|GM|SZ)\\[[^]]{0,40}+]\\s*+[A-Z;]";
    private static final String EMPTY_GAME_AT_LINE_START = "(?<![^\n)].)\\s*+;\\s*+\\)";

    /** Strict enough that the brackets in a title, such as {@code (FF[4])} or {@code (;-)}, do not match. */
    public static final Pattern GAME_START = Pattern.compile(
            "\\((?:" + FIRST_NODE + "|" + FIRST_NODE_WITHOUT_SEMICOLON + "|" + EMPTY_GAME_AT_LINE_START + ")");

    /** Other text may stand around the games, but a move there means that a bracket is missing or misplaced. */
    private static final Pattern GAME_OR_STRAY_MOVE =
            Pattern.compile(GAME_START + "|\\(\\s*+;?\\s*+[A-Z]*+\\z|(?<stray>\\bA?[BW]\\[[a-z]{2}])");

    private static final Pattern AFTER_A_VALUE = Pattern.compile("\\s*+(?:[;)\\[]|\\(\\s*+;|5?+[A-Za-z]++\\s*+\\[)");

    /** ORC's name for the fifth moves that Black offered. No other name may have a digit, lest it hide a move. */
    private static final String OFFERED_FIFTHS = "5A[";

    /** Hears the parts of a game in their order. */
    interface Listener {
        /** A "(", with the node that follows it. */
        default void openBranch() throws RecordException {}

        default void nextNode() throws RecordException {}

        default void closeBranch() throws RecordException {}

        default void read(Property property) throws RecordException {}
    }

    /** Where one of a file's games is, and what else the file has. */
    record Contents(int games, int start, int end, boolean hasOtherText) {}

    private final Source source;
    private final Listener listener;
    private final Matcher afterValue;
    private int next;

    private SgfParser(Source source, Listener listener) {
        this.source = source;
        this.listener = listener;
        this.afterValue = source.matcher(AFTER_A_VALUE);
    }

    /** Checks the grammar of a whole file, and finds the game with this number. */
    static Contents survey(Source source, int number) throws RecordException {
        SgfParser parser = new SgfParser(source, new Listener() {});
        Matcher found = source.matcher(GAME_OR_STRAY_MOVE);
        int games = 0;
        int start = 0;
        int end = 0;
        boolean hasOtherText = false;
        while (found.find(parser.next)) {
            if (found.start("stray") >= 0) {
                throw source.token(found.start(), found.end()).refuse("is outside the brackets of a game");
            }
            hasOtherText |= source.skipBlanks(parser.next) < found.start();
            parser.next = found.start();
            parser.game();
            if (++games == number) {
                start = found.start();
                end = parser.next;
            }
        }
        return new Contents(games, start, end, hasOtherText || source.skipBlanks(parser.next) < source.length());
    }

    /** Reads a text that is just one game. */
    static void parse(Source game, Listener listener) throws RecordException {
        new SgfParser(game, listener).game();
    }

    private void game() throws RecordException {
        int depth = 0;
        boolean afterBranch = false;
        do {
            char c = peek();
            if (c == '(') {
                next++;
                depth++;
                if (peek() == ';') {
                    next++;
                }
                listener.openBranch();
            } else if (c == ')') {
                next++;
                depth--;
                listener.closeBranch();
            } else if (c == ';' && !afterBranch) {
                next++;
                listener.nextNode();
            } else if (!afterBranch && (isLetter(c) || source.startsWith(OFFERED_FIFTHS, next))) {
                property();
            } else {
                throw unexpected(next);
            }
            afterBranch = c == ')';
        } while (depth > 0);
    }

    private void property() throws RecordException {
        int start = next++;
        while (next < source.length() && isLetter(source.charAt(next))) {
            next++;
        }
        int nameEnd = next;
        if (peek() != '[') {
            throw unexpected(start);
        }
        while (peek() == '[') {
            int close = endOfValue(next);
            listener.read(new Property(source, start, nameEnd, next, close));
            next = close + 1;
        }
    }

    /**
     * In some charsets a character's second byte can be the one for {@code \} or {@code ]}. If the charset is only a
     * guess, that could hide a move, so there what comes next decides whether the value ends.
     */
    private int endOfValue(int open) throws RecordException {
        for (int at = open + 1; at < source.length(); at++) {
            char c = source.charAt(at);
            boolean inDoubt = source.isCharsetGuessed() && source.charAt(at - 1) > '~';
            if (c == ']' && (!inDoubt || couldCloseValue(at))) {
                return at;
            }
            if (c == '\\' && !(inDoubt && couldCloseValue(at + 1))) {
                at++;
            }
        }
        throw new RecordException("it is cut short: the \"[\" on line " + source.lineAt(open) + " is never closed");
    }

    private boolean couldCloseValue(int at) {
        return at < source.length()
                && source.charAt(at) == ']'
                && afterValue.region(at + 1, source.length()).lookingAt();
    }

    /** The next character that is not blank. Inside a game there must be one. */
    private char peek() throws RecordException {
        int ahead = source.skipBlanks(next);
        if (ahead == source.length()) {
            throw new RecordException(
                    "it is cut short: the game stops on line " + source.lineAt(next) + " with no \")\"");
        }
        next = ahead;
        return source.charAt(next);
    }

    private RecordException unexpected(int offset) {
        return source.token(offset, source.endOfLine(offset)).refuse("is not valid SGF");
    }

    private static boolean isLetter(char c) {
        return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z');
    }
}
