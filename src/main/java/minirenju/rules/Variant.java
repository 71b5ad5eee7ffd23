package minirenju.rules;

/** How a game treats runs longer than the winning length, and whether any move is forbidden. */
public enum Variant {
    /** A run of the winning length or more wins. */
    FREESTYLE,
    /** Only a run of exactly five wins; a longer one is legal and wins nothing. */
    STANDARD,
    /** White wins with five or more. Black needs exactly five, and has forbidden moves. */
    RENJU
}
