package minirenju.session;

/** Where the game in hand came from. */
public enum Origin {
    NEW,
    FILE,
    KEPT,
    /** A position to solve, such as a puzzle. Its mode lasts only until the person gives up solving it. */
    EXERCISE
}
