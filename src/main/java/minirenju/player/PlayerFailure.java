package minirenju.player;

import minirenju.board.Notation;
import minirenju.game.IllegalMoveException;
import org.jspecify.annotations.Nullable;

/**
 * A player gave no move that could be played. The message is a one-line clause that starts with the player's name, such
 * as {@code edgar returned no move}.
 */
public final class PlayerFailure extends RuntimeException {
    /** What a referee needs to know of the cause. */
    public enum Blame {
        /** The player did something wrong. */
        MISTAKE,
        /** The player did not answer in time. */
        LATENESS,
        /** The machine may be at fault, as when no JVM can be started, so it must not decide a game. */
        UNKNOWN
    }

    private static final int MAX_QUOTE_LENGTH = 200;
    private static final String ILLEGAL = "made an illegal move: ";

    private final String player;
    private final String whatItDid;
    private final Blame blame;
    private final @Nullable IllegalMoveException refusedMove;

    public PlayerFailure(String player, String whatItDid) {
        this(player, whatItDid, Blame.MISTAKE);
    }

    /** Whatever is quoted from the player must have been through {@link #oneLine}. */
    public PlayerFailure(String player, String whatItDid, Blame blame) {
        this(player, whatItDid, blame, null);
    }

    PlayerFailure(String player, IllegalMoveException refusedMove) {
        this(player, ILLEGAL + refusedMove.reason(Notation.NUMBERS), Blame.MISTAKE, refusedMove);
    }

    private PlayerFailure(String player, String whatItDid, Blame blame, @Nullable IllegalMoveException refusedMove) {
        super(player + " " + whatItDid);
        this.player = player;
        this.whatItDid = whatItDid;
        this.blame = blame;
        this.refusedMove = refusedMove;
    }

    public static PlayerFailure overran(String player, String lastWords) {
        return new PlayerFailure(player, "ran out of time" + after(lastWords), Blame.LATENESS);
    }

    /** For code that runs in this JVM. */
    public static PlayerFailure threw(String player, Throwable thrown) {
        if (thrown instanceof PlayerFailure failure) {
            return failure;
        }
        PlayerFailure failure = thrown instanceof OutOfMemoryError
                ? new PlayerFailure(player, "ran out of memory; start Java with a larger -Xmx", Blame.UNKNOWN)
                : new PlayerFailure(player, oneLine("threw " + thrown));
        failure.initCause(thrown);
        return failure;
    }

    /** The message, with any point that the referee named in this notation. */
    public String reason(Notation notation) {
        return player + " " + (refusedMove == null ? whatItDid : ILLEGAL + refusedMove.reason(notation));
    }

    /** The message without the name. */
    public String whatItDid() {
        return whatItDid;
    }

    public Blame blame() {
        return blame;
    }

    /** A program's last words, if it had any, ready to end a message. */
    public static String after(String lastWords) {
        return lastWords.isEmpty() ? "" : " after \"" + oneLine(lastWords) + "\"";
    }

    /** A player's text, cut to one short line of printable ASCII. */
    public static String oneLine(String text) {
        String line = text.strip().replaceAll("\\s+", " ").replaceAll("[^ -~]", "?");
        return line.length() > MAX_QUOTE_LENGTH ? line.substring(0, MAX_QUOTE_LENGTH) + "..." : line;
    }
}
