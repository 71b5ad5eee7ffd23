package minirenju.player;

/**
 * A player gave no move that could be played. The message is a one-line clause that starts with the player's name, such
 * as {@code edgar returned no move}.
 */
public final class PlayerFailure extends RuntimeException {
    private static final int MAX_LENGTH = 200;

    /** What it did may quote the player, so it is cut to one short line of printable ASCII. */
    public PlayerFailure(String player, String whatItDid) {
        super(player + " " + oneLine(whatItDid));
    }

    static PlayerFailure threw(String player, Throwable thrown) {
        return thrown instanceof PlayerFailure failure ? failure : new PlayerFailure(player, "threw " + thrown);
    }

    static String oneLine(String text) {
        String line = text.strip().replaceAll("\\s+", " ").replaceAll("[^ -~]", "?");
        return line.length() > MAX_LENGTH ? line.substring(0, MAX_LENGTH) + "..." : line;
    }
}
