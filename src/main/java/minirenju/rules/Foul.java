package minirenju.rules;

/** Why Renju forbids a move to Black. */
public enum Foul {
    OVERLINE("overline"),
    DOUBLE_FOUR("double four"),
    DOUBLE_THREE("double three");

    private final String words;

    Foul(String words) {
        this.words = words;
    }

    @Override
    public String toString() {
        return words;
    }
}
