package minirenju.terminal.screen;

import java.util.Arrays;
import java.util.List;
import org.jline.keymap.KeyMap;

/** The keys of the full screen. Those with a caption can stand in the line of keys, and be clicked there. */
enum Key {
    // A terminal sends an arrow in one of two ways, and not always in the one that terminfo lists.
    UP("", "\033[A", "\033OA"),
    DOWN("", "\033[B", "\033OB"),
    RIGHT("", "\033[C", "\033OC"),
    LEFT("", "\033[D", "\033OD"),
    PAGE_UP("PgUp back", "\033[5~"),
    PAGE_DOWN("PgDn more", "\033[6~"),
    WHEEL_UP(""),
    WHEEL_DOWN(""),
    ENTER("", "\r", "\n"),
    SPACE("", " "),
    /** A click, which counts when the button is let go. */
    MOUSE(""),
    UNDO("u undo", "u", "U"),
    HINT("h hint", "h", "H"),
    NEW("n new", "n", "N"),
    COMPUTER("c computer", "c", "C"),
    REVIEW("r review", "r", "R"),
    BACK("[ back", "[", ","),
    FORWARD("] next", "]", "."),
    KEYS("? keys", "?"),
    LINE(": command", ":", "/"),
    /** A digit, any other letter or a paste opens the line, and is its first text. */
    TEXT(""),
    ESCAPE("Esc close", "\033", "\033\033"),
    INTERRUPT("", KeyMap.ctrl('C')),
    QUIT("", "q", "Q", KeyMap.ctrl('D')),
    /** The terminal has gone. */
    HANG_UP(""),
    SUSPEND("", KeyMap.ctrl('Z')),
    REDRAW("", KeyMap.ctrl('L')),
    OTHER("");

    static final String HELP = """
            click, or arrows and Enter  places a stone
            u                           takes a move back
            h                           suggests a move; Enter then plays it
            c                           turns the computer on or off
            n                           starts a new game
            r                           reviews the game
            [ and ]                     step back and forward through the game
            a click on a listed move    goes to that move
            a click on a v              enters that variation
            :                           opens a line for any command; ":?" lists them
            Esc                         returns to the prompt
            q                           quits

            The last row offers more keys as they fit, such as x for the next game.
            Every key in that row can be clicked too.""";

    private final String caption;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> sequences;

    Key(String caption, String... sequences) {
        this.caption = caption;
        this.sequences = List.of(sequences);
    }

    static Key of(String text) {
        return Arrays.stream(values())
                .filter(key -> key.sequences.contains(text))
                .findFirst()
                .orElse(text.matches("\\p{Alnum}") ? TEXT : OTHER);
    }

    Button button() {
        return new Button(caption, sequences.get(0), null);
    }
}
