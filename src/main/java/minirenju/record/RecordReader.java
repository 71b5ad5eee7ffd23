package minirenju.record;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import minirenju.rules.Rules;

/** Reads SGF, PSQ or pasted moves, telling them apart by content alone. */
public final class RecordReader {
    private RecordReader() {}

    public static LoadedGame read(Path file, Request request) throws RecordException {
        try {
            return read(Source.of(file), request);
        } catch (IOException failure) {
            throw RecordException.from(failure);
        }
    }

    /** Reads one line of moves, such as {@code h8i9}, {@code 4 4, 3 3} or a link, under these rules. */
    public static LoadedGame readMoves(String line, Rules rules) throws RecordException {
        return PastedReader.read(Source.ofLine(line), new Request(1, rules));
    }

    /** Either format may quote the other in a name or a comment, so the one that starts first is the file's. */
    static LoadedGame read(Source source, Request request) throws RecordException {
        if (source.skipBlanks(0) == source.length()) {
            throw new RecordException("it is empty");
        }
        Matcher sgf = source.matcher(SgfParser.GAME_START);
        int sgfStart = sgf.find() ? sgf.start() : source.length();
        if (source.matcher(PsqReader.HEADER).region(0, sgfStart).find()) {
            return PsqReader.read(source, request);
        }
        return sgfStart < source.length() ? SgfReader.read(source, request) : PastedReader.read(source, request);
    }
}
