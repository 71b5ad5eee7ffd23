package minirenju.record.movelist;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.record.Source;
import minirenju.record.StatedRules;
import org.jspecify.annotations.Nullable;

/** A link from Gomocalc or PlayOK: where its address starts, and where the moves at the end of it do. */
record Link(int address, int moves, boolean isPlayOk) {
    /** Only exactly five wins there. */
    static final StatedRules PLAYOK = new StatedRules(null, "Standard");

    private static final Pattern BEFORE_MOVES = Pattern.compile("/#/(?=[a-zA-Z]\\d)|(?<playOk>[?&]g=gm(?:\\+|%2[bB]))");

    static @Nullable Link find(Source source, int from, int to) {
        Matcher found = source.matcher(BEFORE_MOVES).region(from, to);
        if (!found.find()) {
            return null;
        }
        int address = found.start();
        while (address > from && source.charAt(address - 1) != ' ') {
            address--;
        }
        return new Link(address, found.end(), found.start("playOk") >= 0);
    }
}
