package minirenju.console.script;

import java.util.HashMap;
import java.util.Map;
import minirenju.board.Point;
import minirenju.coach.Lesson;
import minirenju.console.Display;
import minirenju.console.Label;
import minirenju.console.NotationSetting;
import minirenju.game.GameView;
import minirenju.game.PlainBoard;
import minirenju.search.Monitor;
import minirenju.text.Output;
import minirenju.text.Text;

/** The display of a script run: ASCII, and nothing that was not asked for. */
public final class PlainDisplay implements Display {
    private final Output output;
    private final NotationSetting notation;

    public PlainDisplay(Output output, NotationSetting notation) {
        this.output = output;
        this.notation = notation;
    }

    @Override
    public void say(String line) {
        output.line(Text.printable(line));
    }

    @Override
    public void board(GameView game) {
        output.write(PlainBoard.draw(game, notation.get()));
    }

    @Override
    public void labelledBoard(GameView game, Map<Point, Label> labels) {
        Map<Point, String> texts = new HashMap<>();
        for (Map.Entry<Point, Label> label : labels.entrySet()) {
            texts.put(label.getKey(), label.getValue().text());
        }
        output.write(PlainBoard.draw(game, texts, notation.get()));
    }

    @Override
    public void lesson(Lesson lesson) {
        labelledBoard(lesson.shown(), Label.numbering(lesson.numbered()));
    }

    @Override
    public Monitor startWork(GameView game) {
        // Whoever follows the output sees all that came before the wait, and a closed pipe is noticed before it.
        output.flush();
        return Monitor.NONE;
    }
}
