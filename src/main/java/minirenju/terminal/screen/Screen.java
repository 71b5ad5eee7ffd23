package minirenju.terminal.screen;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.coach.Lesson;
import minirenju.console.Display;
import minirenju.console.FullScreen;
import minirenju.console.Input;
import minirenju.console.Label;
import minirenju.console.NotationSetting;
import minirenju.console.Phrases;
import minirenju.console.ReviewedGame;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.search.Monitor;
import minirenju.session.Session;
import minirenju.terminal.draw.Appearance;
import minirenju.terminal.draw.Diagram;
import minirenju.terminal.prompt.Keyboard;
import minirenju.terminal.prompt.TerminalDisplay;
import minirenju.terminal.screen.KeyReader.Press;
import minirenju.terminal.screen.ScreenState.ReplyLine;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * The full screen. It turns clicks and keys into command lines and replies into a {@link ScreenState}, and has no
 * rules of its own. While it is closed, lines come from the prompt.
 */
public final class Screen implements Input, FullScreen {
    /** How soon a resized window is noticed. */
    private static final long POLL_MILLIS = 100;

    private static final int WHEEL_LINES = 3;

    private final Keyboard keyboard;
    private final Display prompt;
    private final Session session;
    private final NotationSetting notation;
    private final Appearance appearance;
    private final ScreenState state = new ScreenState();
    private @Nullable AlternateScreen window;
    private @Nullable BusyScreen busy;
    private Walkthrough walkthrough;
    private long lineNumber;

    public Screen(Keyboard keyboard, Display prompt, Session session, NotationSetting notation, Appearance appearance) {
        this.keyboard = keyboard;
        this.prompt = prompt;
        this.session = session;
        this.walkthrough = new Walkthrough(session.inHand());
        this.notation = notation;
        this.appearance = appearance;
    }

    @Override
    public boolean isPossible() {
        return AlternateScreen.isPossible(keyboard.editor());
    }

    @Override
    public void open() {
        window = new AlternateScreen(
                keyboard.editor(),
                size -> new Layout(new Panel(state, notation.get(), appearance), size.getColumns(), size.getRows()));
        window.open();
    }

    @Override
    public boolean isOpen() {
        return window != null;
    }

    /** The last words, such as the refusal that stopped a strict run, must outlast the screen. */
    @Override
    public void close() {
        if (window != null) {
            List<ReplyLine> lastWords = List.copyOf(state.reply);
            leave();
            lastWords.forEach(words -> prompt.say(words.text()));
        }
    }

    private void leave() {
        window().close();
        window = null;
        state.forgetReply();
    }

    @Override
    public @Nullable String read(String promptText) {
        lineNumber++;
        if (window == null) {
            return keyboard.read(promptText);
        }
        String line = "";
        while (window != null && line.isBlank()) {
            window.paint();
            line = lineFor(nextPress());
        }
        state.forgetReply();
        return line;
    }

    @Override
    public long lineNumber() {
        return lineNumber;
    }

    private Press nextPress() {
        while (!keyboard.awaitInterrupt(Duration.ZERO)) {
            Press press = window().next(POLL_MILLIS);
            if (press != null) {
                return press;
            }
            if (window().isStale()) {
                window().paint();
            }
        }
        return new Press(Key.INTERRUPT);
    }

    /** The command that a key stands for, or nothing if it only changes the view. */
    private String lineFor(Press press) {
        Layout seen = window().layout();
        Key key = press.key();
        if ((seen.showsPage() && turnPage(key, seen)) || state.moveCursor(key)) {
            return "";
        }
        Optional<String> offered = state.situation.commandFor(press.text());
        if (offered.isPresent()) {
            return offered.get();
        }
        return switch (key) {
            case MOUSE -> {
                int move = seen.moveAt(press.x(), press.y());
                yield move > 0 ? walkthrough().toMove(move) : play(seen.pointAt(press.x(), press.y()));
            }
            case ENTER, SPACE -> play(seen.showsBoard() ? state.cursor : null);
            case UNDO -> "undo";
            case HINT -> "hint";
            case REVIEW -> "review";
            case BACK -> walkthrough().back();
            case FORWARD -> walkthrough().forward();
            case KEYS -> showKeys();
            case QUIT, HANG_UP -> "quit";
            case COMPUTER -> session.inHand().players().hasComputer() ? "computer off" : "computer on";
            // A stray key must not end a game, so this one waits for Enter.
            case NEW -> state.game.isOver() ? "new" : window().edit("new ");
            case LINE -> window().edit("");
            case TEXT -> window().edit(press.text());
            case ESCAPE, INTERRUPT -> {
                if (key == Key.ESCAPE
                        && (state.isLookingBack() || !state.shown().labels().isEmpty())) {
                    state.forgetReply();
                } else {
                    leave();
                }
                yield "";
            }
            default -> "";
        };
    }

    private String showKeys() {
        state.forgetReply();
        Key.HELP.lines().forEach(this::tableRow);
        return "";
    }

    private Walkthrough walkthrough() {
        if (!walkthrough.isOf(session.inHand())) {
            walkthrough = new Walkthrough(session.inHand());
        }
        return walkthrough;
    }

    /** Says whether the key was one for a long reply. */
    private boolean turnPage(Key key, Layout page) {
        switch (key) {
            case UP -> page.scroll(-1);
            case DOWN -> page.scroll(1);
            case WHEEL_UP -> page.scroll(-WHEEL_LINES);
            case WHEEL_DOWN -> page.scroll(WHEEL_LINES);
            case PAGE_UP -> page.scroll(-page.pageLength());
            case PAGE_DOWN, SPACE -> page.scroll(page.pageLength());
            case ESCAPE, ENTER, QUIT, MOUSE -> state.forgetWords();
            default -> {
                return false;
            }
        }
        return true;
    }

    /** No stone goes on a position that is not the game's: the click brings the game back. */
    private String play(@Nullable Point point) {
        if (point == null) {
            return "";
        }
        if (state.isLookingBack()) {
            state.forgetReply();
            return "";
        }
        state.cursor = point;
        // A refusal would take the place of the result, for what is often just one click too many.
        return state.game.isOver() ? "" : notation.get().name(point, state.game.rows());
    }

    @Override
    public void say(String line) {
        state.reply.add(new ReplyLine(
                Text.printable(line), line.length() - line.stripLeading().length()));
    }

    @Override
    public void paragraph(String text) {
        say(text);
    }

    @Override
    public void listItem(int number, String text) {
        state.reply.add(new ReplyLine(number + ". " + text, (number + ". ").length()));
    }

    @Override
    public void tableRow(String row) {
        say(row);
        state.tableWidth = Math.max(state.tableWidth, row.length());
    }

    /** The board shows that well enough. */
    @Override
    public void accepted() {}

    /** Without the colon its letters would be taken for keys. */
    @Override
    public String quote(String command) {
        return "\":" + command + "\"";
    }

    /** There is no need to advise what the last row offers. */
    @Override
    public void advise(String sentence, String... commands) {
        List<String> offered =
                Situation.of(session).offers().stream().map(Button::command).toList();
        if (commands.length == 0 || !offered.containsAll(List.of(commands))) {
            FullScreen.super.advise(sentence, commands);
        }
    }

    @Override
    public void introduce(GameView game, boolean isNewcomer) {
        say("To move, click a point, or use the arrow keys and Enter.");
        if (Situation.of(session).commandFor("x").equals(Optional.of("play"))) {
            say("To play the computer at your level, press x.");
            if (isNewcomer) {
                say("New to the game? Click learn, below, for a ten-minute course.");
            }
        }
    }

    @Override
    public void board(GameView game) {
        state.follow(game);
    }

    @Override
    public void refresh(GameView game) {
        state.follow(game);
        state.situation = Situation.of(session);
        walkthrough().remark(state);
        state.offersSteps = walkthrough().isOffered();
        state.review = walkthrough().review().orElse(null);
    }

    @Override
    public void reviewed(ReviewedGame review) {
        walkthrough().show(review);
        say("Press [ and ] to step through the game.");
    }

    /** The cursor goes there too, so that Enter takes the advice. */
    @Override
    public void hint(GameView game, Point... moves) {
        state.diagram = Diagram.suggesting(game, moves);
        state.cursor = moves.length > 0 ? moves[0] : state.cursor;
    }

    @Override
    public void labelledBoard(GameView game, Map<Point, Label> labels) {
        state.diagram = Diagram.labelled(game, labels);
    }

    @Override
    public void lesson(Lesson lesson) {
        state.diagram = Diagram.of(lesson);
        say("");
    }

    @Override
    public boolean pace(GameView game) {
        boolean stopped = busyWith(game).waitOut(TerminalDisplay.PACE);
        state.forgetReply();
        return !stopped;
    }

    @Override
    public Monitor startWork(GameView game) {
        busy = busyWith(game);
        return busy.start(news -> Phrases.of(news, notation.get(), game.rows()));
    }

    @Override
    public void endWork() {
        if (busy != null) {
            busy.end();
            busy = null;
        }
    }

    /** The state gets a copy of the game, which the work may change while another thread paints. */
    private BusyScreen busyWith(GameView game) {
        state.follow(game.isOver() ? game : Game.copyOf(game));
        state.situation = Situation.of(session);
        return new BusyScreen(window(), state, keyboard);
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    private AlternateScreen window() {
        return Objects.requireNonNull(window);
    }
}
