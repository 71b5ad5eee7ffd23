package minirenju.console;

import org.jspecify.annotations.Nullable;

/** Where command lines come from: a script or a keyboard. */
public interface Input {
    /** The most characters that a line may have. */
    int MAX_LINE = 4096;

    /** Prompts for a line, or gives null at the end. An overlong line may be cut, but stays overlong. */
    @Nullable
    String read(String prompt);

    /** The number of the line last read, counted from 1. */
    long lineNumber();

    static boolean isTooLong(String line) {
        return line.length() > MAX_LINE && line.codePointCount(0, line.length()) > MAX_LINE;
    }
}
