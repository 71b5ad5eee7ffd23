package minirenju.terminal;

/** What {@code --color} asks for. */
public enum ColorChoice {
    AUTO,
    ALWAYS,
    NEVER
}
