package minirenju.console.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.game.IllegalMoveException;
import minirenju.game.Setup;
import minirenju.record.LoadedGame;
import minirenju.record.RecordException;
import minirenju.record.RecordReader;
import minirenju.session.Mode;
import minirenju.session.Players;

/** {@code position} and {@code setup}. Like {@code load}, they give both sides to people. */
final class PositionCommands {
    private static final Pattern SGF = Pattern.compile("\\(\\s*(;|[A-Z]+\\[).*");
    private static final Pattern LETTER_POINT = Pattern.compile("[a-zA-Z]\\d");

    /** A word of {@code setup} or a point, with whatever separates it from the next. */
    private static final Pattern SETUP_ITEM =
            Pattern.compile("\\G(?:turn (?<turn>black|white)\\b|(?<side>black|white)\\b"
                    + "|(?<point>[a-z]\\d++|-?\\d++(?: ?, ?| )-?\\d++|\\([^)]*\\)))[ ,;]*+");

    private PositionCommands() {}

    static void position(Conversation conversation, Arguments arguments) {
        if (arguments.count() == 0) {
            conversation.ok();
            show(conversation);
            return;
        }
        // In SGF, a # or a quote may be part of a name or a comment.
        boolean isSgf = SGF.matcher(arguments.text()).matches();
        String moves = isSgf ? arguments.text() : arguments.joined();
        LoadedGame loaded;
        try {
            loaded = RecordReader.readMoves(moves, conversation.game().rules());
        } catch (RecordException e) {
            throw Refusal.sorry("cannot set that position: " + e.getMessage());
        }
        if (!isSgf) {
            conversation.notationSetting().typedIn(notationOf(moves));
        }
        FileCommands.open(conversation, loaded);
    }

    static void setup(Conversation conversation, Arguments arguments) {
        Notation typed = notationOf(arguments.joined());
        Game start;
        try {
            start = new Game(conversation.game().rules(), readSetup(arguments, conversation.game()));
        } catch (IllegalMoveException e) {
            throw Refusal.sorry(e.reason(conversation.notationSetting().inReplyTo(typed)));
        }
        if (!start.stones().isEmpty()) {
            conversation.notationSetting().typedIn(typed);
        }
        conversation.session().begin(start, Mode.ORDINARY, Players.PEOPLE);
        conversation.ok();
        conversation.say("Set up " + stones(start.setup()) + "."
                + (start.isOver() ? "" : " " + start.toMove() + " is to move."));
        if (!start.isOver()) {
            conversation.display().board(conversation.game());
        }
        Replies.of(conversation).showState();
    }

    /** Such as {@code 5 black and 2 white stones}. */
    static String stones(Setup setup) {
        return setup.black().size() + " black and "
                + Phrases.count(setup.white().size(), "white stone");
    }

    /** Each line of the reply to a set-up position is a command, and together they give it again. */
    private static void show(Conversation conversation) {
        GameView game = conversation.game();
        if (game.setup().isNone()) {
            conversation.say(game.moves().isEmpty() ? "No moves yet." : inOneLine(conversation, game.moves()));
            return;
        }
        StringBuilder line = new StringBuilder("setup");
        for (Stone side : List.of(Stone.BLACK, Stone.WHITE)) {
            List<Point> stones = game.setup().stonesOf(side);
            line.append(stones.isEmpty() ? "" : " " + word(side) + " " + inOneLine(conversation, stones));
        }
        conversation.say(line + " turn " + word(game.setup().toMove()));
        game.moves().forEach(move -> conversation.say("move " + conversation.name(move)));
    }

    private static Setup readSetup(Arguments arguments, GameView board) {
        String text = arguments.joined().toLowerCase(Locale.ROOT);
        List<Point> black = new ArrayList<>();
        List<Point> white = new ArrayList<>();
        List<Point> current = null;
        Stone toMove = null;
        int end = 0;
        for (Matcher item = SETUP_ITEM.matcher(text); item.find(); end = item.end()) {
            Notation.Written written = item.group("point") == null ? null : Notation.read(item.group("point"));
            if (item.group("side") != null) {
                current = item.group("side").equals("black") ? black : white;
            } else if (item.group("turn") != null && toMove == null) {
                toMove = item.group("turn").equals("black") ? Stone.BLACK : Stone.WHITE;
                current = null;
            } else if (written == null || current == null) {
                throw arguments.misuse();
            } else {
                current.add(GameCommands.onBoard(written, board));
            }
        }
        if (end < text.length()) {
            throw arguments.misuse();
        }
        return new Setup(black, white, Objects.requireNonNullElse(toMove, Stone.BLACK));
    }

    private static String inOneLine(Conversation conversation, List<Point> points) {
        String names = conversation.names(points);
        return conversation.notation() == Notation.LETTERS ? names.replace(", ", "") : names;
    }

    private static Notation notationOf(String points) {
        return LETTER_POINT.matcher(points).find() ? Notation.LETTERS : Notation.NUMBERS;
    }

    private static String word(Stone side) {
        return side.toString().toLowerCase(Locale.ROOT);
    }
}
