package minirenju.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import minirenju.board.Point;
import minirenju.terminal.draw.BoardPicture;
import minirenju.terminal.draw.ColoredLine;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The full screen fitted to a window: the largest board that leaves room for the panel, beside it or else below it,
 * and the keys in the last row. A reply that is too long for the panel gets a page to itself.
 */
final class Layout {
    private static final int GAP = 2;
    private static final int NARROWEST_PANEL = 12;
    private static final int NARROW_PANEL = 24;
    private static final int WIDEST_PANEL = 48;
    private static final int LOWEST_PANEL = 3;
    private static final int USUAL_PANEL_HEIGHT = 32;

    private final Panel panel;
    private final ScreenState state;
    private final int columns;

    /** Those above the line of keys. */
    private final int rows;

    private final BoardPicture board;
    private final boolean beside;
    private final int panelWidth;
    private final int panelHeight;
    private final int left;
    private final int top;

    Layout(Panel panel, int windowColumns, int windowRows) {
        this.panel = panel;
        this.state = panel.state();
        // Nothing is put in the last column, where a terminal may wrap or scroll.
        this.columns = Math.max(1, windowColumns - 1);
        this.rows = Math.max(0, windowRows - 1);
        List<BoardPicture> sizes = List.of(board(columns).enlarged(), board(columns), board(0));
        board = sizes.stream()
                .filter(picture -> leavesRoomBeside(picture, NARROW_PANEL))
                .findFirst()
                .or(() -> sizes.stream().filter(this::leavesRoomBelow).findFirst())
                .orElse(board(0));
        beside = leavesRoomBeside(board, leavesRoomBelow(board) ? NARROW_PANEL : NARROWEST_PANEL);
        if (beside) {
            panelWidth = Math.min(WIDEST_PANEL, columns - board.width() - GAP - 1);
            left = (columns + 1 - board.width() - GAP - panelWidth) / 2;
            top = Math.min(rows - board.height(), Math.max(2, rows - USUAL_PANEL_HEIGHT)) / 2;
            panelHeight = rows - top - 1;
        } else {
            left = board.width() < columns ? 1 : 0;
            top = rows - board.height() > 2 * LOWEST_PANEL ? 1 : 0;
            panelWidth = Math.max(1, columns - left);
            panelHeight = rows - top - board.height() - 1;
        }
    }

    private BoardPicture board(int width) {
        return new BoardPicture(state.shown(), panel.notation(), panel.appearance(), width);
    }

    private boolean leavesRoomBeside(BoardPicture picture, int width) {
        return picture.width() + GAP + width < columns && Math.max(picture.height(), LOWEST_PANEL + 1) <= rows;
    }

    private boolean leavesRoomBelow(BoardPicture picture) {
        return picture.width() <= columns && picture.height() + LOWEST_PANEL < rows;
    }

    boolean showsBoard() {
        return fits() && !showsPage();
    }

    boolean showsPage() {
        return fits() && state.liveLine == null && !panel.holdsReply(panelWidth, panelHeight);
    }

    private boolean fits() {
        return beside || leavesRoomBelow(board);
    }

    /** Moves a page by so many lines, as far as it goes. */
    void scroll(int lines) {
        state.scroll =
                Math.max(0, Math.min(state.scroll + lines, panel.reply(columns).size() - rows));
    }

    int pageLength() {
        return Math.max(1, rows - 1);
    }

    @Nullable
    Point pointAt(int x, int y) {
        return showsBoard() ? board.pointAt(x - left, y - top) : null;
    }

    @Nullable
    Button buttonAt(int x, int y) {
        List<Button> levels = state.situation.levels();
        int rowOfLevels = showsBoard() ? panel.lines(panelWidth, panelHeight).indexOf(panel.row(levels)) : -1;
        if (rowOfLevels >= 0 && y == panelTop() + rowOfLevels) {
            return Button.at(x - panelLeft(), levels);
        }
        return y == rows ? Button.at(x, buttons()) : null;
    }

    /** The number of the move that is listed at this place, or 0. */
    int moveAt(int x, int y) {
        return showsBoard() ? panel.moveAt(x - panelLeft(), y - panelTop(), panelWidth, panelHeight) : 0;
    }

    /** Whether a click that began at one place and ended at the other stayed on one thing. */
    boolean isSameTarget(int x, int y, int otherX, int otherY) {
        return Objects.equals(pointAt(x, y), pointAt(otherX, otherY))
                && Objects.equals(buttonAt(x, y), buttonAt(otherX, otherY))
                && moveAt(x, y) == moveAt(otherX, otherY);
    }

    private int panelLeft() {
        return beside ? left + board.width() + GAP : left;
    }

    private int panelTop() {
        return beside ? top : top + board.height() + 1;
    }

    /** One for each row of the window. */
    List<AttributedString> lines() {
        List<AttributedString> body = showsBoard() ? boardAndPanel() : showsPage() ? page() : apology();
        List<AttributedString> lines = new ArrayList<>();
        for (int y = 0; y < rows; y++) {
            lines.add(y < body.size() ? body.get(y).columnSubSequence(0, columns) : AttributedString.EMPTY);
        }
        lines.add(panel.row(buttons()).columnSubSequence(0, columns));
        return lines;
    }

    private List<AttributedString> boardAndPanel() {
        List<ColoredLine> strips = board.whole(state.game.isOver() || state.isLookingBack() ? null : state.cursor);
        List<AttributedString> words = panel.lines(panelWidth, panelHeight);
        List<AttributedString> lines = new ArrayList<>();
        for (int y = 0; y < rows; y++) {
            AttributedStringBuilder line = new AttributedStringBuilder().append(" ".repeat(left));
            if (y >= top && y - top < strips.size()) {
                line.ansiAppend(strips.get(y - top).render(panel.appearance().color()));
            }
            if (y >= panelTop() && y - panelTop() < words.size()) {
                line.append(" ".repeat(panelLeft() - line.length())).append(words.get(y - panelTop()));
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    private List<AttributedString> page() {
        scroll(0);
        List<AttributedString> lines = panel.reply(columns);
        return lines.subList(state.scroll, lines.size());
    }

    private List<AttributedString> apology() {
        String beside =
                (board.width() + GAP + NARROWEST_PANEL + 2) + "x" + (Math.max(board.height(), LOWEST_PANEL + 1) + 1);
        String below = (board.width() + 1) + "x" + (board.height() + LOWEST_PANEL + 2);
        return Panel.wrap("The window is too small. This board needs " + beside + " or " + below + ".", 0, columns);
    }

    /** The last row. Keys that do not fit drop out from the right, except for the way out. */
    private List<Button> buttons() {
        List<Key> keys = new ArrayList<>();
        if (showsPage()) {
            keys.addAll(state.scroll > 0 ? List.of(Key.PAGE_UP) : List.of());
            keys.addAll(state.scroll + rows < panel.reply(columns).size() ? List.of(Key.PAGE_DOWN) : List.of());
        }
        List<Button> buttons = new ArrayList<>(keys.stream().map(Key::button).toList());
        buttons.addAll(state.situation.offers());
        if (showsBoard() && state.offersSteps) {
            buttons.addAll(List.of(Key.BACK.button(), Key.FORWARD.button()));
        }
        if (showsBoard()) {
            generalKeys().forEach(key -> buttons.add(key.button()));
        }
        buttons.addAll(List.of(Key.LINE.button(), Key.ESCAPE.button()));
        // Unless offers need its room, the line stays too.
        int staying = state.situation.offers().isEmpty() ? 2 : 1;
        while (buttons.size() > staying
                && buttons.stream().mapToInt(Button::width).sum() > columns + 1) {
            buttons.remove(buttons.size() - staying - 1);
        }
        return buttons;
    }

    private List<Key> generalKeys() {
        if (state.game.isOver()) {
            return List.of(Key.REVIEW, Key.NEW, Key.UNDO, Key.KEYS);
        }
        return state.game.moves().isEmpty()
                ? List.of(Key.COMPUTER, Key.HINT, Key.NEW, Key.KEYS)
                : List.of(Key.UNDO, Key.HINT, Key.NEW, Key.REVIEW, Key.COMPUTER, Key.KEYS);
    }
}
