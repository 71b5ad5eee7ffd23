package minirenju.terminal.screen;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jline.terminal.Size;
import org.jline.terminal.impl.DumbTerminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.Display;

/**
 * Uses JLine to work out what changed on the screen. JLine writes to a terminal in memory, so that the board looks as
 * it does at the prompt. Given the real terminal, it would round the board's colour to one of eight if TERM claims no
 * more, and would draw the grid with the VT100 line-drawing set, which some terminals ignore under UTF-8.
 */
final class ScreenDiff {
    /** Box-drawing characters are moved to a private-use range and back, so that JLine does not translate them. */
    private static final char GRID = 0x2500;

    private static final char DISGUISED = 0xe500;
    private static final int GRID_CHARACTERS = 0x80;

    private final ByteArrayOutputStream changes = new ByteArrayOutputStream();
    private final Display display;

    ScreenDiff() {
        try {
            display = new Display(
                    new DumbTerminal(
                            "memory",
                            "screen-256color",
                            InputStream.nullInputStream(),
                            changes,
                            StandardCharsets.UTF_8),
                    true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        display.setScrollOptimization(false);
    }

    /** Forgets what the window holds, so that the next changes clear it and draw everything. */
    void restart(Size size) {
        display.resize(size);
        display.clear();
    }

    /** What to send so that the window holds these lines, with its cursor at the start of the last row. */
    String changesTo(List<AttributedString> lines) {
        changes.reset();
        display.update(
                lines.stream().map(ScreenDiff::disguise).toList(),
                Size.of(display).cursorPos(display.getRows() - 1, 0));
        StringBuilder text = new StringBuilder();
        changes.toString(StandardCharsets.UTF_8).chars().forEach(c -> text.append(shift(c, DISGUISED, GRID)));
        return text.toString();
    }

    private static AttributedString disguise(AttributedString line) {
        AttributedStringBuilder disguised = new AttributedStringBuilder();
        for (int i = 0; i < line.length(); i++) {
            disguised.style(line.styleAt(i)).append(shift(line.charAt(i), GRID, DISGUISED));
        }
        return disguised.toAttributedString();
    }

    private static char shift(int c, char from, char to) {
        return (char) (c >= from && c < from + GRID_CHARACTERS ? c - from + to : c);
    }
}
