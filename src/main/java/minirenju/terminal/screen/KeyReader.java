package minirenju.terminal.screen;

import java.io.IOError;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.reader.EndOfFileException;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.utils.NonBlockingInputStream;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/**
 * Splits what the terminal sends into keys, clicks and pastes, each read whole, so that an unknown one leaves nothing
 * behind. JLine would take a side button for the left one, and a press for a drag if it missed the last release.
 */
final class KeyReader {
    /** A key with the text that it sent, or a click with the places in the window where it began and ended. */
    record Press(Key key, String text, int x, int y, int endX, int endY) {
        Press(Key key) {
            this(key, "");
        }

        Press(String text) {
            this(Key.of(text), text);
        }

        Press(Key key, String text) {
            this(key, text, 0, 0, 0, 0);
        }
    }

    /** How long Esc waits to see whether it starts a sequence. */
    static final long ESCAPE_MILLIS = 80;

    /** How long the rest of a sequence may take, over a slow link. */
    private static final long SEQUENCE_MILLIS = 1000;

    /** Alt sends Esc before its key, and the Linux console's function keys start with two brackets. */
    private static final Pattern UNFINISHED = Pattern.compile("\033+(O\\d*|\\[\\[|\\[[0-?]*)?");

    private static final Pattern SGR_REPORT = Pattern.compile("\033\\[<(\\d{1,4});(\\d{1,4});(\\d{1,4})([Mm])");
    private static final String X10_REPORT = "\033[M";
    private static final int SHIFT_ALT_CTRL = 4 | 8 | 16;

    /** An old terminal reports this in place of a button's number when any button is let go. */
    private static final int X10_RELEASE = 3;

    private final LineReaderImpl reader;

    /** Where the left button went down, for as long as it is held. */
    private @Nullable Press held;

    KeyReader(LineReaderImpl reader) {
        this.reader = reader;
    }

    @Nullable
    Press next(long millis) {
        try {
            if (reader.peekCharacter(millis) == NonBlockingReader.READ_EXPIRED) {
                return null;
            }
            int first = reader.readCharacter();
            return first < 0 ? new Press(Key.HANG_UP) : finish(Character.toString(first));
        } catch (EndOfFileException | IOError | IllegalStateException e) {
            // The last is how JLine says that it has closed the terminal, on its way out after SIGTERM.
            return new Press(Key.HANG_UP);
        }
    }

    /** Reads on from what has come of it already. */
    Press finish(String start) {
        String text = start;
        while (UNFINISHED.matcher(text).matches()
                && reader.peekCharacter(text.length() > 2 ? SEQUENCE_MILLIS : ESCAPE_MILLIS) >= 0) {
            text += Character.toString(reader.readCharacter());
        }
        Matcher sgr = SGR_REPORT.matcher(text);
        if (sgr.matches()) {
            return click(
                    Integer.parseInt(sgr.group(1)),
                    Integer.parseInt(sgr.group(2)),
                    Integer.parseInt(sgr.group(3)),
                    sgr.group(4).equals("m"));
        }
        return switch (text) {
            case X10_REPORT -> click(x10Number(), x10Number(), x10Number(), false);
            case LineReaderImpl.BRACKETED_PASTE_BEGIN -> paste();
            default -> new Press(text);
        };
    }

    /** At the prompt each pasted line is a command. Here the lines after the first would be taken for keys. */
    private Press paste() {
        StringBuilder text = new StringBuilder();
        while (reader.peekCharacter(SEQUENCE_MILLIS) >= 0) {
            String part = Character.toString(reader.readCharacter());
            if (!part.equals("\033")) {
                text.append(part);
            } else if (finish(part).text().equals(LineReaderImpl.BRACKETED_PASTE_END)) {
                break;
            }
        }
        return new Press(Key.TEXT, text.toString().replaceAll("\\p{Cntrl}", " "));
    }

    private Press click(int report, int column, int row, boolean isRelease) {
        int button = report & ~SHIFT_ALT_CTRL;
        Press down = held;
        held = button == 0 && !isRelease ? new Press(Key.MOUSE, "", column - 1, row - 1, 0, 0) : null;
        if (down != null && (button == X10_RELEASE || (button == 0 && isRelease))) {
            return new Press(Key.MOUSE, "", down.x(), down.y(), column - 1, row - 1);
        }
        return new Press(button == 64 ? Key.WHEEL_UP : button == 65 ? Key.WHEEL_DOWN : Key.OTHER);
    }

    /** Each is sent with 32 added, as one raw byte or in UTF-8. Read as text, a raw byte past 127 would be lost. */
    private int x10Number() {
        try {
            NonBlockingInputStream bytes =
                    (NonBlockingInputStream) reader.getTerminal().input();
            int first = bytes.read(SEQUENCE_MILLIS);
            boolean utf8 = first >= 0xc2 && bytes.peek(ESCAPE_MILLIS) >> 6 == 0b10;
            return (utf8 ? (first & 0x1f) << 6 | (bytes.read() & 0x3f) : first) - 32;
        } catch (IOException e) {
            throw new IOError(e);
        }
    }
}
