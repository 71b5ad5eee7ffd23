package minirenju.record.psq;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.board.Point;
import minirenju.record.LoadedGame;
import minirenju.record.RecordException;
import minirenju.record.Replay;
import minirenju.record.Request;
import minirenju.record.Source;
import minirenju.record.StatedRules;
import minirenju.record.StatedRules.Size;
import minirenju.text.Text;

/** Reads Gomocup's {@code .rec}: two names, {@code x,y,milliseconds} counted from 0, and perhaps an error code. */
public final class RecReader {
    private static final Pattern MOVE = Pattern.compile("(\\d\\d?+), *+(\\d\\d?+), *+(-?\\d++) *+");
    private static final Pattern ERROR_CODE = Pattern.compile("-?\\d++\\s*+");

    /** Its moves look the same but count from 1, so one whose header is damaged must not pass for this format. */
    private static final Pattern PSQ = Pattern.compile("(?i)piskvorky|\\d *+x *+\\d++ *+,");

    /** The file gives no size. Piskvork takes this one, or as much more as the moves need. */
    private static final int LEAST_SIDE = 20;

    /** Room for a title, without a pass over every large file of other text. */
    private static final int MAX_LINES_ABOVE = 100;

    private RecReader() {}

    /** Where the moves start, or -1 if the file is in another format. */
    public static int firstMove(Source source) {
        Matcher move = source.matcher(MOVE);
        int line = source.skipBlanks(0);
        int linesAbove = 0;
        while (linesAbove < MAX_LINES_ABOVE && line < source.length() && !source.isLine(move, line)) {
            line = source.nextLine(line);
            linesAbove++;
        }
        // One such line alone may be a date.
        boolean found = linesAbove >= 2 && source.isLine(move, line) && source.isLine(move, source.nextLine(line));
        return found && !source.has(PSQ, 0, line) ? line : -1;
    }

    public static LoadedGame read(Source source, Request request) throws RecordException {
        request.requireAmong(1);
        int firstMove = firstMove(source);
        Matcher move = source.matcher(MOVE);
        Size size = new Size(LEAST_SIDE, LEAST_SIDE, source.token(firstMove, firstMove));
        int end = firstMove;
        for (; source.isLine(move, end); end = source.nextLine(end)) {
            int side = 1 + Math.max(point(move).row(), point(move).column());
            size = side > size.rows() ? new Size(side, side, source.token(end, move.end())) : size;
        }
        if (end < source.length() && !source.matches(ERROR_CODE, end, source.length())) {
            throw source.token(end, source.endOfLine(end)).refuse("is not a move");
        }
        Replay replay = new Replay(new StatedRules(size, ""), request);
        for (int line = firstMove; source.isLine(move, line); line = source.nextLine(line)) {
            PsqReader.keepTime(replay.add(replay.toMove(), point(move), source.token(line, move.end())), move.group(3));
        }
        List<String> above = new ArrayList<>();
        for (int line = source.skipBlanks(0); line < firstMove; line = source.nextLine(line)) {
            above.add(source.restOfLine(line));
        }
        replay.root().setText("PW", above.remove(above.size() - 1));
        replay.root().setText("PB", above.remove(above.size() - 1));
        replay.root().setText("GN", String.join("\n", above));
        replay.root().setText(PsqReader.CLOSING_LINES, source.restOfLine(end));
        replay.note("It was read as Gomocup's .rec, which gives neither the board's size nor the rules.");
        return replay.finish(1, false);
    }

    private static Point point(Matcher move) {
        return new Point(Text.wholeNumber(move.group(2)), Text.wholeNumber(move.group(1)));
    }
}
