package minirenju.terminal.prompt;

import java.io.IOException;
import org.jline.keymap.KeyMap;
import org.jline.reader.LineReader;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.InfoCmp;
import org.jline.utils.OSUtils;
import org.jspecify.annotations.Nullable;

/** The terminal's modes: ours while we run, and the shell's while Ctrl-Z has us suspended. */
public final class TerminalModes {
    /** Something that hides the shell's screen, and so must be out of the way whenever the shell has the terminal. */
    public interface Cover {
        void show();

        void hide();
    }

    /** Windows has neither the signals nor the shell that it takes. */
    private static final boolean CAN_SUSPEND = !OSUtils.IS_WINDOWS;

    private final Terminal terminal;
    private final LineReader reader;
    private final Attributes found;
    private volatile @Nullable Cover cover;

    private TerminalModes(Terminal terminal, LineReader reader) {
        this.terminal = terminal;
        this.reader = reader;
        this.found = terminal.getAttributes();
    }

    /** Closing the terminal undoes this. */
    static TerminalModes takeOver(Terminal terminal, LineReader reader) {
        TerminalModes modes = new TerminalModes(terminal, reader);
        modes.holdKeys();
        if (CAN_SUSPEND) {
            // A shell does not give a resumed program its modes back.
            terminal.handle(Terminal.Signal.CONT, signal -> modes.resume());
            // At the prompt JLine takes Ctrl-Z as a key, and has no use for it.
            Widget suspend = modes::suspendEditing;
            reader.getKeyMaps().values().forEach(keys -> keys.bind(suspend, KeyMap.ctrl('Z')));
        }
        return modes;
    }

    public synchronized void cover(Cover another) {
        cover = another;
        showAnyCover();
    }

    public synchronized void uncover() {
        Cover shown = cover;
        if (shown != null) {
            cover = null;
            terminal.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_DFL);
            shown.hide();
            holdKeys();
        }
    }

    private synchronized void resume() {
        if (cover == null) {
            holdKeys();
        }
        showAnyCover();
    }

    /** The lock keeps a late signal from bringing back a cover that has just been taken away. */
    private synchronized void showAnyCover() {
        Cover hidden = cover;
        if (hidden != null) {
            // Ctrl-Z is a key here, so this signal comes from outside, and was meant for this process alone.
            // It stops us a moment after it is sent, and until then the screen must stay away.
            terminal.handle(Terminal.Signal.TSTP, signal -> suspendBy("kill -s TSTP $PPID; sleep 0.2"));
            hidden.show();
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

    private boolean suspendEditing() {
        suspend();
        reader.callWidget(LineReader.REDRAW_LINE);
        return true;
    }

    /** Returns once the shell has resumed us, or at once if no shell is there to do so. */
    public void suspend() {
        // This stops the whole job, as the terminal's own signal would.
        suspendBy("kill -s TSTP 0");
    }

    /** It takes a shell command, because Java cannot send the signal. */
    private void suspendBy(String kill) {
        if (!CAN_SUSPEND) {
            return;
        }
        terminal.handle(Terminal.Signal.TSTP, Terminal.SignalHandler.SIG_DFL);
        Attributes ours = terminal.getAttributes();
        Cover shown = cover;
        if (shown != null) {
            shown.hide();
        }
        switchTo(found, LineReaderImpl.BRACKETED_PASTE_OFF);
        try {
            new ProcessBuilder("sh", "-c", kill).start().onExit().join();
        } catch (IOException noShell) {
            terminal.puts(InfoCmp.Capability.bell);
        }
        switchTo(ours, LineReaderImpl.BRACKETED_PASTE_ON);
        showAnyCover();
    }

    private void switchTo(Attributes attributes, String pasteMode) {
        terminal.setAttributes(attributes);
        terminal.writer().write(pasteMode);
        terminal.flush();
    }
}
