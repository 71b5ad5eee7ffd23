package minirenju.terminal.prompt;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.coach.Lesson;
import minirenju.console.Display;
import minirenju.console.Label;
import minirenju.console.NotationSetting;
import minirenju.console.Phrases;
import minirenju.console.ReviewedGame;
import minirenju.game.GameView;
import minirenju.search.Monitor;
import minirenju.terminal.draw.Appearance;
import minirenju.terminal.draw.BoardPicture;
import minirenju.terminal.draw.Diagram;
import minirenju.terminal.draw.Graph;
import minirenju.text.Output;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/** A scrolling conversation that keeps the board in sight. */
public final class TerminalDisplay implements Display {
    /** How long each position stays when the computer plays itself. */
    public static final Duration PACE = Duration.ofMillis(600);

    private final Output output;
    private final Appearance appearance;
    private final Keyboard keyboard;
    private final NotationSetting notation;
    private @Nullable Notation shownNotation;
    private @Nullable LiveLine liveLine;
    private @Nullable GameView shownGame;
    private List<Point> shownMoves = List.of();

    public TerminalDisplay(Output output, Appearance appearance, Keyboard keyboard, NotationSetting notation) {
        this.notation = notation;
        this.output = output;
        this.appearance = appearance;
        this.keyboard = keyboard;
    }

    @Override
    public void say(String line) {
        output.line(Text.printable(line));
        output.flush();
    }

    @Override
    public void paragraph(String text) {
        Text.wrap(text, 0, Math.min(WIDTH, keyboard.windowWidth() - 1)).forEach(this::say);
    }

    @Override
    public void introduce(GameView game, boolean isNewcomer) {
        refresh(game);
        Point middle = new Point((game.rows() - 1) / 2, game.columns() / 2);
        String parts = notation.get() == Notation.NUMBERS ? "a row and a column" : "a column and a row";
        say("To move, type " + parts + ", such as \"" + notation.get().name(middle, game.rows()) + "\".");
        say(
                isNewcomer
                        ? "Type \"learn\" for a short course, \"play\" for a game, or \"screen\" for the mouse."
                        : "Type \"play\" to play the computer at your level, or \"screen\" to use the mouse.");
    }

    @Override
    public void board(GameView game) {
        show(Diagram.of(game));
    }

    @Override
    public void hint(GameView game, Point... moves) {
        show(Diagram.suggesting(game, moves));
    }

    @Override
    public void labelledBoard(GameView game, Map<Point, Label> labels) {
        show(Diagram.labelled(game, labels));
    }

    /** The game's own board is not drawn again after it, which would push the lesson out of sight. */
    @Override
    public void lesson(Lesson lesson) {
        output.write(picture(Diagram.of(lesson)));
    }

    @Override
    public void reviewed(ReviewedGame review) {
        say(Graph.of(review.standings(), appearance, keyboard.windowWidth()));
    }

    @Override
    public void refresh(GameView game) {
        if (!isShown(game)) {
            board(game);
        }
    }

    @Override
    public boolean pace(GameView game) {
        refresh(game);
        return !keyboard.awaitInterrupt(PACE);
    }

    /** A quick reply shares a board with the move that it answers. A slow one lets that move be seen first. */
    @Override
    public Monitor startWork(GameView game) {
        String unseenBoard = isShown(game) ? "" : picture(Diagram.of(game));
        ProgressLine line = new ProgressLine(output, keyboard.windowWidth(), unseenBoard);
        liveLine = new LiveLine(
                news -> Phrases.of(news, notation.get(), game.rows()), keyboard::isInterrupted, line::show);
        return liveLine;
    }

    @Override
    public void endWork() {
        if (liveLine != null) {
            liveLine.close();
            liveLine = null;
        }
    }

    @Override
    public boolean isTerminal() {
        return true;
    }

    private boolean isShown(GameView game) {
        return game.equals(shownGame) && game.moves().equals(shownMoves) && notation.get() == shownNotation;
    }

    private String picture(Diagram diagram) {
        return new BoardPicture(diagram, notation.get(), appearance, keyboard.windowWidth()).draw();
    }

    private void show(Diagram diagram) {
        output.write(picture(diagram));
        output.flush();
        shownGame = diagram.game();
        shownNotation = notation.get();
        shownMoves = List.copyOf(diagram.game().moves());
    }
}
