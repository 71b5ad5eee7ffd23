package minirenju.terminal.screen;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import minirenju.terminal.prompt.LineEditor;
import minirenju.terminal.prompt.TerminalModes;
import minirenju.terminal.screen.KeyReader.Press;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.LineReader;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.InfoCmp.Capability;
import org.jspecify.annotations.Nullable;

/**
 * The terminal's alternate screen, with raw keys and mouse reports. It reads through the line editor, so that what is
 * typed ahead keeps its order between the screen and the prompt.
 */
final class AlternateScreen implements TerminalModes.Cover {
    /** For a terminal that does not tell its size, such as a serial line. */
    private static final Size USUAL_SIZE = Size.of(80, 24);

    private final LineEditor editor;
    private final LineReaderImpl reader;
    private final Terminal terminal;
    private final ScreenDiff diff = new ScreenDiff();
    private final KeyReader keys;
    private final Function<Size, Layout> layOut;
    private Size size = USUAL_SIZE;
    private @Nullable Press clickThatClosedLine;
    private boolean shown;
    private boolean editing;
    private volatile boolean stale;

    AlternateScreen(LineEditor editor, Function<Size, Layout> layOut) {
        this.editor = editor;
        this.layOut = layOut;
        this.reader = (LineReaderImpl) editor.reader();
        this.terminal = reader.getTerminal();
        this.keys = new KeyReader(reader);
        terminal.handle(Terminal.Signal.WINCH, signal -> stale = true);
    }

    static boolean isPossible(LineEditor editor) {
        return editor.reader().getTerminal().getStringCapability(Capability.cursor_address) != null;
    }

    void open() {
        editor.modes().cover(this);
    }

    void close() {
        editor.modes().uncover();
    }

    @Override
    public synchronized void show() {
        terminal.enterRawMode();
        if (!shown) {
            terminal.puts(Capability.enter_ca_mode);
            shown = true;
        }
        stale = true;
        if (editing) {
            paint();
        }
    }

    @Override
    public synchronized void hide() {
        if (shown) {
            shown = false;
            terminal.trackMouse(Terminal.MouseTracking.Off);
            terminal.puts(Capability.cursor_normal);
            terminal.writer().write(LineReaderImpl.BRACKETED_PASTE_OFF);
            terminal.puts(Capability.clear_screen);
            terminal.puts(Capability.exit_ca_mode);
            terminal.flush();
        }
    }

    /** Whether the window has been resized or drawn over since it was last painted. */
    boolean isStale() {
        return stale;
    }

    synchronized Layout layout() {
        return layOut.apply(size);
    }

    /** Sends only what has changed, unless the window is stale. */
    synchronized void paint() {
        if (!shown) {
            return;
        }
        if (stale) {
            stale = false;
            terminal.trackMouse(Terminal.MouseTracking.Normal);
            terminal.puts(editing ? Capability.cursor_normal : Capability.cursor_invisible);
            terminal.writer().write(LineReaderImpl.BRACKETED_PASTE_ON);
            Size told = terminal.getSize();
            size = told.getColumns() > 0 && told.getRows() > 0 ? told : USUAL_SIZE;
            diff.restart(size);
        }
        List<AttributedString> lines = layout().lines();
        terminal.writer().write(diff.changesTo(editing ? lines.subList(0, lines.size() - 1) : lines));
        terminal.flush();
    }

    /** The next key, or null if none has come in the time. A click on a key's caption is that key. */
    @Nullable
    Press next(long millis) {
        Press press = clickThatClosedLine != null ? clickThatClosedLine : keys.next(millis);
        clickThatClosedLine = null;
        if (press == null) {
            return null;
        }
        switch (press.key()) {
            case SUSPEND -> editor.modes().suspend();
            case REDRAW -> stale = true;
            case MOUSE -> {
                Layout seen = layout();
                Button button = seen.buttonAt(press.x(), press.y());
                if (seen.isSameTarget(press.x(), press.y(), press.endX(), press.endY())) {
                    return button == null ? press : new Press(button.text());
                }
            }
            default -> {
                return press;
            }
        }
        return null;
    }

    /** Puts keys back, to be read again. */
    void retype(String text) {
        reader.runMacro(text);
    }

    /** Lets a line be typed in the last row, with the prompt's own editing, completion and history. Esc gives none. */
    String edit(String start) {
        KeyMap<Binding> editingKeys = Objects.requireNonNull(reader.getKeyMaps().get(LineReader.MAIN));
        long usualWait = editingKeys.getAmbiguousTimeout();
        Map<String, Widget> usualWidgets = Map.copyOf(reader.getWidgets());
        editingKeys.setAmbiguousTimeout(KeyReader.ESCAPE_MILLIS);
        List<String> prefixes = sequencePrefixes(editingKeys.getBoundKeys().keySet());
        editingKeys.bind((Widget) this::handleSequence, prefixes);
        reader.getWidgets().put(LineReader.MOUSE, this::handleSequence);
        reader.getWidgets().put(LineReader.BEGIN_PASTE, this::handleSequence);
        reader.getWidgets().put(LineReader.CALLBACK_INIT, () -> beginEditing(start));
        reader.setOpt(LineReader.Option.ERASE_LINE_ON_FINISH);
        setEditing(true);
        try {
            String line = editor.read(": ");
            return line == null ? "" : line;
        } finally {
            reader.unsetOpt(LineReader.Option.ERASE_LINE_ON_FINISH);
            reader.getWidgets().clear();
            reader.getWidgets().putAll(usualWidgets);
            prefixes.forEach(editingKeys::unbind);
            editingKeys.setAmbiguousTimeout(usualWait);
            setEditing(false);
        }
    }

    /** An unknown key starts like a known one. Unless that start is bound, the editor types the rest as text. */
    private static List<String> sequencePrefixes(Set<String> known) {
        return known.stream()
                .filter(keys -> keys.startsWith(KeyMap.esc()))
                .flatMap(keys -> IntStream.range(1, keys.length()).mapToObj(end -> keys.substring(0, end)))
                .filter(prefix -> !known.contains(prefix))
                .distinct()
                .toList();
    }

    /** A click on the line enters it. One elsewhere closes it, as Esc does, and then counts as usual. */
    private boolean handleSequence() {
        Press press = keys.finish(reader.getLastBinding());
        if (press.key() == Key.TEXT) {
            reader.getBuffer().write(press.text());
        } else if (press.key() == Key.MOUSE && press.y() == size.getRows() - 1) {
            reader.callWidget(LineReader.ACCEPT_LINE);
        } else if (press.key() == Key.MOUSE || press.key() == Key.ESCAPE) {
            clickThatClosedLine = press.key() == Key.MOUSE ? press : null;
            reader.callWidget(LineReader.INTERRUPT);
        }
        return true;
    }

    private synchronized void setEditing(boolean on) {
        editing = on;
        stale = true;
        paint();
    }

    /** The editor has just taken over the resize signal, and knows nothing of the board above its line. */
    private boolean beginEditing(String start) {
        Terminal.SignalHandler editors = terminal.handle(Terminal.Signal.WINCH, Terminal.SignalHandler.SIG_IGN);
        terminal.handle(Terminal.Signal.WINCH, signal -> {
            editors.handle(signal);
            setEditing(true);
            reader.redrawLine();
            reader.callWidget(LineReader.REDISPLAY);
        });
        reader.getBuffer().write(start);
        return true;
    }
}
