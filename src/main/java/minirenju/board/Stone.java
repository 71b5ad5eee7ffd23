package minirenju.board;

/** What a point holds. {@code BLACK} and {@code WHITE} also name the two sides. */
public enum Stone {
    EMPTY("Empty"),
    BLACK("Black"),
    WHITE("White");

    private final String title;

    Stone(String title) {
        this.title = title;
    }

    /** The other side. An empty point has none, and stays empty. */
    public Stone opponent() {
        return this == EMPTY ? EMPTY : this == BLACK ? WHITE : BLACK;
    }

    @Override
    public String toString() {
        return title;
    }
}
