package minirenju.console;

import java.util.function.Function;
import minirenju.board.Stone;

/** A display that takes the whole window, and stands in for the usual one for as long as it is open. */
public interface FullScreen extends Display {

    /** Whether this terminal can show it. */
    boolean isPossible();

    /** The function names whoever plays a side at the time. */
    void open(Function<Stone, String> players);

    boolean isOpen();

    /** Gives the terminal back as it was. */
    void close();
}
