package minirenju.coach;

/** A position that is set for a person to solve: by a whole win, or by one move. */
public sealed interface Exercise permits Puzzle, Challenge {
    Snapshot start();
}
