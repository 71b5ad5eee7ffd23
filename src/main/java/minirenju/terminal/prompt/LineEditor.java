package minirenju.terminal.prompt;

import java.io.ByteArrayOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import minirenju.console.commands.Completions;
import minirenju.record.store.StateFolder;
import minirenju.terminal.draw.Appearance;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.impl.DumbTerminal;
import org.jline.utils.InfoCmp;
import org.jline.utils.ShutdownHooks;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** JLine, set up so that no key is lost and nothing it cannot do becomes the player's problem. */
public final class LineEditor {
    /** Held here because a logger that nobody holds forgets its level. */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private static final char CTRL_D = 4;

    private final Completions completions;
    private final Appearance appearance;
    private final Terminal terminal;
    private final LineReader reader;
    private final TerminalModes modes;

    /** The handler is called for each Ctrl-C that is pressed while no line is being typed. */
    LineEditor(InputStream keys, Completions completions, Appearance appearance, Runnable onInterrupt) {
        // JLine warns of a history file that it cannot use, and then does well without.
        JLINE_LOG.setLevel(Level.OFF);
        // Otherwise one Ctrl-C at the prompt is both a signal and a key, and can clear two lines.
        System.setProperty(TerminalBuilder.PROP_SOFTWARE_SIGNALS, "false");
        // Over ssh, a new terminal often has no terminfo entry. JLine would take it for one from before the mouse.
        InfoCmp.setDefaultInfoCmp(
                System.getenv().getOrDefault("TERM", ""), InfoCmp.getDefaultInfoCmp("xterm-256color"));
        this.completions = completions;
        this.appearance = appearance;
        // At exit the full screen must be taken away before JLine closes the terminal, so this task goes in first.
        ShutdownHooks.add(this::uncover);
        try {
            terminal = TerminalBuilder.builder()
                    .system(true)
                    .dumb(true)
                    .encoding(appearance.charset())
                    // Probing for this swallows whatever has been typed so far.
                    .graphemeCluster(false)
                    .build();
            terminal.handle(Terminal.Signal.INT, signal -> onInterrupt.run());
            if (terminal instanceof DumbTerminal) {
                // JLine listens for signals only on other terminals.
                Signals.register("INT", () -> terminal.raise(Terminal.Signal.INT));
            }
            reader = newReader();
            modes = TerminalModes.takeOver(terminal, reader);
            retypeEarlyKeys(keys);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot use the terminal: " + e.getMessage(), e);
        }
    }

    private void uncover() {
        if (modes != null) {
            modes.uncover();
        }
    }

    public LineReader reader() {
        return reader;
    }

    public TerminalModes modes() {
        return modes;
    }

    private LineReader newReader() {
        LineReader built = LineReaderBuilder.builder()
                .terminal(terminal)
                .appName("minirenju")
                .parser(TypedWords::parse)
                .completer((unused, line, candidates) -> complete(line, candidates))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.COMPLETE_MATCHER_TYPO, false)
                .option(LineReader.Option.INSERT_TAB, false)
                .option(LineReader.Option.HISTORY_TIMESTAMPED, false)
                .option(LineReader.Option.HISTORY_REDUCE_BLANKS, false)
                .build();
        StateFolder.locate(System.getenv())
                .ifPresent(
                        state -> ((LineReaderImpl) built).setHistory(new HistoryFile(built, state.resolve("history"))));
        if (!appearance.color()) {
            built.setVariable(LineReader.COMPLETION_STYLE_STARTING, "bold");
            built.setVariable(LineReader.COMPLETION_STYLE_DESCRIPTION, "faint");
        }
        // A click that was made as the full screen closed may arrive here.
        built.getWidgets().put(LineReader.MOUSE, () -> built.readMouseEvent() != null);
        Widget paste = built.getBuiltinWidgets().get(LineReader.BEGIN_PASTE);
        if (paste != null) {
            built.getWidgets().put(LineReader.BEGIN_PASTE, () -> paste.apply() && enterPastedLines(built));
        }
        return built;
    }

    /** JLine would keep several pasted lines as one. Each is a command, so they are typed again. */
    private static boolean enterPastedLines(LineReader reader) {
        String text = reader.getBuffer().toString();
        if (text.contains("\n")) {
            reader.getBuffer().clear();
            reader.runMacro(text.replaceAll("[\\p{Cntrl}&&[^\n]]", " "));
        }
        return true;
    }

    private void retypeEarlyKeys(InputStream keys) throws IOException {
        ByteArrayOutputStream early = new ByteArrayOutputStream();
        while (keys.available() > 0) {
            early.write(keys.readNBytes(keys.available()));
        }
        // The system has already turned an early Ctrl-D into a zero.
        reader.runMacro(early.toString(appearance.charset()).replace('\0', CTRL_D));
        // It has also echoed any unfinished line, which is about to be shown again after the prompt.
        terminal.puts(InfoCmp.Capability.carriage_return);
        terminal.puts(InfoCmp.Capability.clr_eol);
    }

    private void complete(ParsedLine line, List<Candidate> candidates) {
        for (Completions.Word word : completions.after(line.words().subList(0, line.wordIndex()), line.word())) {
            // JLine cuts a long note short with an ellipsis that ASCII lacks.
            String note = word.note().isEmpty() || !appearance.isUnicode() ? null : word.note();
            candidates.add(new Candidate(word.text(), word.text(), null, note, null, null, word.whole()));
        }
    }

    /** Gives null for Ctrl-D, or for a terminal that has gone. Ctrl-C throws away what has been typed. */
    public @Nullable String read(String prompt) {
        try {
            return reader.readLine(prompt);
        } catch (UserInterruptException e) {
            if (terminal instanceof DumbTerminal) {
                terminal.writer().println();
            }
            return "";
        } catch (EndOfFileException | IOError e) {
            return null;
        }
    }

    void close() {
        try {
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot restore the terminal: " + e.getMessage(), e);
        }
    }
}
