package minirenju.terminal.draw;

/** A way to single out a point: always by a character on each side, and by a shade as well where there is colour. */
enum Mark {
    WINNING_LINE('=', '=', ColoredLine.WINNING_LINE, "winning line"),
    WINNING_MOVE('(', ')', ColoredLine.WINNING_LINE, "winning move"),
    LAST_MOVE('(', ')', ColoredLine.LAST_MOVE, "last move"),
    VARIATION(' ', ' ', ColoredLine.DRAWN, "a variation"),
    PATTERN('{', '}', ColoredLine.PATTERN, "the pattern"),
    SUGGESTION('<', '>', ColoredLine.HINT, "suggested");

    private final char left;
    private final char right;
    private final int shade;
    private final String meaning;

    Mark(char left, char right, int shade, String meaning) {
        this.left = left;
        this.right = right;
        this.shade = shade;
        this.meaning = meaning;
    }

    void drawAround(ColoredLine line, int x) {
        line.put(x - 1, left, ColoredLine.BLACK);
        line.put(x + 1, right, ColoredLine.BLACK);
        line.shade(x - 1, x + 1, shade);
    }

    String meaning() {
        return meaning;
    }
}
