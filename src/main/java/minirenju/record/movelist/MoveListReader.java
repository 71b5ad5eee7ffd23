package minirenju.record.movelist;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.record.LoadedGame;
import minirenju.record.RecordException;
import minirenju.record.Replay;
import minirenju.record.Request;
import minirenju.record.Source;
import minirenju.record.StatedRules;

/** Finds the {@link MoveList} below any titles, tags or link, and the rules that they give it. */
public final class MoveListReader {
    private static final Pattern RUN_TOGETHER = Pattern.compile("(?i)(?:[a-z]\\d\\d?+){2,}+ *+");
    private static final String FOR_OPENINGS = "If each is an opening, give one of them to \"position\"";

    private MoveListReader() {}

    public static LoadedGame read(Source source, Request request) throws RecordException {
        if (request.rules() == null && request.inProgress() != null) {
            try {
                return read(source, new Request(request.number(), request.inProgress()), true);
            } catch (RecordException notOfThatGame) {
                // It is read as any other list, on the usual board.
            }
        }
        return read(source, request, false);
    }

    private static LoadedGame read(Source source, Request request, boolean onlyOwnPoints) throws RecordException {
        PlayOkTags tags = new PlayOkTags(source, request);
        Heading heading = new Heading(source, request, tags);
        int start = heading.findMoves();
        int end = tags.endOfGame();
        if (start == end) {
            throw new RecordException(source.isFile() ? RecordException.NO_FORMAT : "it has no moves");
        }
        BsdGomoku bsd = BsdGomoku.consider(source, start, end, request);
        StatedRules rules = bsd.rules() != null ? bsd.rules() : heading.isPlayOkLink() ? Link.PLAYOK : tags.rules();
        Replay replay = new Replay(rules, request);
        heading.notes().forEach(replay::note);
        bsd.notes().forEach(replay::note);

        MoveList list = new MoveList(source, replay, tags.hasGameType() || heading.isPlayOkLink(), bsd.rules() != null);
        int openings = linesRunTogether(source, start, end);
        try {
            list.play(start, end, tags.hasGameType());
        } catch (RecordException e) {
            throw openings > 1
                    ? new RecordException(e.getMessage() + ". It has " + openings + " lines. " + FOR_OPENINGS)
                    : e;
        }
        if (onlyOwnPoints && !list.hasOnlyOwnPoints()) {
            throw new RecordException("it is not a list of ROW COLUMN points");
        }
        if (openings > 1) {
            replay.note("The " + openings + " lines were read as one game. " + FOR_OPENINGS + ".");
        }
        replay.root().setText("GN", heading.titles(start));
        tags.keepFacts(replay.root(), list.firstSeat());
        list.result().ifPresent(result -> replay.root().setText("RE", result));
        return replay.finish(tags.games(), false);
    }

    /** A file of openings, such as c-gomoku-cli's, has one to a line with no gaps, and looks like one game. */
    private static int linesRunTogether(Source source, int start, int end) {
        Matcher runTogether = source.matcher(RUN_TOGETHER);
        int lines = 0;
        for (int line = start; line < end; line = source.nextLine(line)) {
            lines += source.isLine(runTogether, line) ? 1 : 0;
        }
        return lines;
    }
}
