package minirenju.console;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.session.GameInHand;
import minirenju.session.Session;
import org.jspecify.annotations.Nullable;

/** What a command is given: the session to act on, and the means to think and to answer. */
public final class Conversation {
    private final CommandTable commands;
    private final Session session;
    private final Display display;
    private final NotationSetting notation;
    private final Thinking thinking;
    private @Nullable FullScreen screen;
    private boolean hasQuit;

    public Conversation(
            CommandTable commands, Session session, Display display, NotationSetting notation, Thinking thinking) {
        this.commands = commands;
        this.session = session;
        this.display = display;
        this.notation = notation;
        this.thinking = thinking;
    }

    public CommandTable commands() {
        return commands;
    }

    public Session session() {
        return session;
    }

    public GameView game() {
        return inHand().game();
    }

    public GameInHand inHand() {
        return session.inHand();
    }

    /** The game, for a command that is refused once it is over. */
    public GameView unfinishedGame() {
        if (game().isOver()) {
            throw Refusal.sorry("the game is over", "undo", "new");
        }
        return game();
    }

    public Thinking thinking() {
        return thinking;
    }

    /**
     * Runs a search that shows its progress and stops at Ctrl-C. Without a time, it does the fixed amount of work.
     *
     * @throws Refusal if memory runs out
     */
    public <T> T think(Optional<Duration> time, Duration work, Function<Budget, T> search) {
        // The person may not wait for the answer.
        session.keep();
        try {
            Limits limits = Limits.of(time, work).withThreads(thinking.threads());
            return search.apply(new Budget(limits, display().startWork(game())));
        } catch (OutOfMemoryError e) {
            throw Refusal.sorry("there is not enough memory for this search. Start Java with -Xmx512m or more");
        } finally {
            display().endWork();
        }
    }

    public Display display() {
        return isOnScreen() ? Objects.requireNonNull(screen) : display;
    }

    /** Lets {@code screen} open this display. A script has none. */
    public void offer(FullScreen offered) {
        screen = offered;
    }

    /** Opens the full screen unless it is open, or throws a {@link Refusal}. */
    public void openScreen() {
        if (screen == null) {
            throw Refusal.sorry("the full screen needs a terminal, and this is a script");
        }
        if (!screen.isPossible()) {
            throw Refusal.sorry("the full screen needs to move the cursor, and TERM says it cannot");
        }
        if (!screen.isOpen()) {
            screen.open();
        }
    }

    public void closeScreen() {
        if (screen != null) {
            screen.close();
        }
    }

    public boolean isOnScreen() {
        return screen != null && screen.isOpen();
    }

    /** Accepts the command. It comes after everything that could be refused, and before any output. */
    public void ok() {
        display().accepted();
    }

    public void say(String line) {
        display().say(line);
    }

    /** Says something that was not asked for, which a script never gets. Each {@code %s} stands for a command. */
    public void advise(String sentence, String... advised) {
        display().advise(sentence, advised);
    }

    public NotationSetting notationSetting() {
        return notation;
    }

    public Notation notation() {
        return notation.get();
    }

    /** The point as every reply writes it. */
    public String name(Point point) {
        return notation().name(point, game().rows());
    }

    /** The moves as every reply writes a line of play, which {@code position} and {@code load} read back. */
    public String names(List<Point> moves) {
        return notation().names(moves, game().rows());
    }

    public void quit() {
        say("Bye.");
        hasQuit = true;
    }

    boolean hasQuit() {
        return hasQuit;
    }
}
