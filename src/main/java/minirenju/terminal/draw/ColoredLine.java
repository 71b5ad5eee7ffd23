package minirenju.terminal.draw;

import java.util.Arrays;
import minirenju.board.Stone;

/**
 * One line of a picture of the board. Each character has an ink (foreground) and a paper (background) colour, from the
 * 256-colour palette.
 */
public final class ColoredLine {
    // The board brings its own background, so that it looks the same in dark and light terminals.
    public static final int WOOD = 137;
    static final int GRID = 94;
    static final int BLACK = 16;
    static final int WHITE = 231;
    static final int FORBIDDEN = 52;
    static final int LAST_MOVE = 67;
    static final int WINNING_LINE = 71;
    static final int PATTERN = 167;
    static final int CURSOR = 180;
    static final int HINT = 228;
    static final int WON = 114;
    public static final int LOST = 210;
    static final int DRAWN = 188;

    private final char[] characters;
    private final int[] inks;
    private final int[] papers;

    ColoredLine(int width) {
        characters = new char[width];
        inks = new int[width];
        papers = new int[width];
        Arrays.fill(characters, ' ');
        Arrays.fill(inks, GRID);
        Arrays.fill(papers, WOOD);
    }

    static int of(Stone side) {
        return side == Stone.BLACK ? BLACK : WHITE;
    }

    void put(int x, char character, int ink) {
        characters[x] = character;
        inks[x] = ink;
    }

    void putEndingAt(int x, String text, int ink) {
        for (int i = 0; i < text.length(); i++) {
            put(x - text.length() + 1 + i, text.charAt(i), ink);
        }
    }

    /** Centres the text on the place, or half a character to the left of it. */
    void putAround(int x, String text, int ink) {
        putEndingAt(x + (text.length() - 1) / 2, text, ink);
    }

    /** Changes the paper from the first place to the last, both included. */
    void shade(int first, int last, int paper) {
        Arrays.fill(papers, first, last + 1, paper);
    }

    public String render(boolean color) {
        if (!color) {
            return new String(characters);
        }
        StringBuilder text = new StringBuilder();
        for (int x = 0; x < characters.length; x++) {
            if (x == 0 || inks[x] != inks[x - 1] || papers[x] != papers[x - 1]) {
                text.append("\033[38;5;" + inks[x] + ";48;5;" + papers[x] + "m");
            }
            text.append(characters[x]);
        }
        return text.append("\033[0m").toString();
    }
}
