package minirenju.console;

import minirenju.board.Notation;

/** How points are written, on boards and in replies. */
public final class NotationSetting {
    private Notation notation = Notation.NUMBERS;
    private boolean followsTyping;

    /** At a terminal it follows the way that the last point was typed, until one is chosen. */
    public NotationSetting(boolean followsTyping) {
        this.followsTyping = followsTyping;
    }

    public Notation get() {
        return notation;
    }

    public void choose(Notation chosen) {
        notation = chosen;
        followsTyping = false;
    }

    /** The notation for an answer to a point that was typed in this one. */
    public Notation inReplyTo(Notation typed) {
        return followsTyping ? typed : notation;
    }

    /** For a point that was accepted. */
    public void typedIn(Notation typed) {
        notation = inReplyTo(typed);
    }
}
