package minirenju.terminal;

import java.io.IOException;
import org.jline.keymap.KeyMap;
import org.jline.reader.LineReader;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.OSUtils;

/** The terminal's modes: ours while we run, and the shell's while Ctrl-Z has us suspended. */
final class Modes {
    private final Terminal terminal;
    private final LineReader reader;
    private final Attributes found;

    private Modes(Terminal terminal, LineReader reader) {
        this.terminal = terminal;
        this.reader = reader;
        this.found = terminal.getAttributes();
    }

    /** Closing the terminal undoes this. */
    static void takeOver(Terminal terminal, LineReader reader) {
        Modes modes = new Modes(terminal, reader);
        modes.holdKeys();
        if (!OSUtils.IS_WINDOWS) {
            // A shell does not give a resumed program its modes back.
            terminal.handle(Terminal.Signal.CONT, signal -> modes.holdKeys());
            // At the prompt JLine takes Ctrl-Z as a key, and has no use for it.
            Widget suspend = modes::suspend;
            reader.getKeyMaps().values().forEach(keys -> keys.bind(suspend, KeyMap.ctrl('Z')));
        }
    }

    /** Keys wait unechoed for the next prompt, where they cannot spoil a board. */
    private void holdKeys() {
        Attributes attributes = new Attributes(found);
        attributes.setLocalFlag(Attributes.LocalFlag.ICANON, false);
        attributes.setLocalFlag(Attributes.LocalFlag.ECHO, false);
        attributes.setControlChar(Attributes.ControlChar.VMIN, 1);
        attributes.setControlChar(Attributes.ControlChar.VTIME, 0);
        terminal.setAttributes(attributes);
    }

    /** Returns once the shell has resumed us, or at once if no shell is there to do so. */
    private boolean suspend() {
        Attributes editing = terminal.getAttributes();
        switchTo(found, LineReaderImpl.BRACKETED_PASTE_OFF);
        try {
            // Java cannot send this signal. It stops the whole job, as the terminal's own would.
            new ProcessBuilder("sh", "-c", "kill -s TSTP 0").start().onExit().join();
            return true;
        } catch (IOException noShell) {
            return false;
        } finally {
            switchTo(editing, LineReaderImpl.BRACKETED_PASTE_ON);
            reader.callWidget(LineReader.REDRAW_LINE);
        }
    }

    private void switchTo(Attributes attributes, String pasteMode) {
        terminal.setAttributes(attributes);
        terminal.writer().write(pasteMode);
        terminal.flush();
    }
}
