package minirenju.player;

import java.util.ServiceConfigurationError;
import minirenju.board.Notation;
import minirenju.game.IllegalMoveException;

/**
 * A player gave no move that could be played. The message is a one-line clause that starts with the player's name, such
 * as {@code edgar returned no move}.
 */
public final class PlayerFailure extends RuntimeException {
    /** The name of a plug-in's class loader, which marks its own frames in a stack trace. */
    public static final String PLUGIN_LOADER = "plug-in";

    private static final int MAX_LENGTH = 200;

    /** What it did may quote the player, so it is cut to one short line of printable ASCII. */
    public PlayerFailure(String player, String whatItDid) {
        super(player + " " + oneLine(whatItDid));
    }

    PlayerFailure(String player, IllegalMoveException refused) {
        super(player + " made an illegal move: " + refused.getMessage(), refused);
    }

    /** The message, with any point that the referee named in this notation. */
    public String reason(Notation notation) {
        String message = String.valueOf(getMessage());
        return getCause() instanceof IllegalMoveException refused
                ? message.replace(refused.reason(Notation.NUMBERS), refused.reason(notation))
                : message;
    }

    static PlayerFailure overran(String player) {
        return new PlayerFailure(player, "ran out of time");
    }

    /** Names the line of the player's own code that threw, which is all that its author needs of a stack trace. */
    static PlayerFailure threw(String player, Throwable thrown) {
        if (thrown instanceof PlayerFailure failure) {
            return failure;
        }
        if (thrown instanceof OutOfMemoryError) {
            return new PlayerFailure(player, "ran out of memory; start Java with a larger -Xmx");
        }
        // These only wrap what a constructor or a static initializer threw.
        boolean wrapper = thrown instanceof ServiceConfigurationError || thrown instanceof ExceptionInInitializerError;
        if (wrapper && thrown.getCause() != null) {
            return threw(player, thrown.getCause());
        }
        return new PlayerFailure(player, "threw " + thrown + place(thrown));
    }

    private static String place(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (PLUGIN_LOADER.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0) {
                return " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
            }
        }
        return "";
    }

    public static String oneLine(String text) {
        String line = text.strip().replaceAll("\\s+", " ").replaceAll("[^ -~]", "?");
        return line.length() > MAX_LENGTH ? line.substring(0, MAX_LENGTH) + "..." : line;
    }
}
