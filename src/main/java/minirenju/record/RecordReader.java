package minirenju.record;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.game.Setup;
import minirenju.record.movelist.MoveListReader;
import minirenju.record.psq.PsqReader;
import minirenju.record.psq.RecReader;
import minirenju.record.renlib.RenLibReader;
import minirenju.record.sgf.SgfParser;
import minirenju.record.sgf.SgfReader;
import minirenju.rules.Rules;

/** Reads SGF, RenLib, PSQ, Gomocup's .rec or a list of moves, telling them apart by content alone. */
public final class RecordReader {
    private static final int MAX_MEGABYTES = 64;

    // Formats that are known by how they start, and are not read.
    private static final Pattern RENJUNET = Pattern.compile("(?s)\\s*+(?=<).{0,2000}?<database\\b");
    private static final Pattern YIXIN = Pattern.compile("(?:\\s*+\\d++ *+\n){3}\\s*+\\d++ \\d");

    private RecordReader() {}

    public static LoadedGame read(Path file, Request request) throws RecordException {
        try {
            return read(bytesOf(file), request);
        } catch (IOException failure) {
            throw RecordException.from(failure);
        } catch (OutOfMemoryError e) {
            throw RecordException.outOfMemory();
        }
    }

    /**
     * Reads one line of moves, such as {@code h8i9}, {@code 4 4, 3 3} or a link. A dash is the empty board. The line
     * may also be SGF, which has rules of its own.
     */
    public static LoadedGame readMoves(String line, Rules rules) throws RecordException {
        if (line.equals("-")) {
            return new LoadedGame(new GameRecord(rules, Setup.NONE), List.of(), true);
        }
        Source source = Source.of(line);
        try {
            return source.matcher(SgfParser.GAME_START).find()
                    ? tidy(SgfReader.read(source, Request.FIRST_GAME))
                    : tidy(MoveListReader.read(source, new Request(1, rules)));
        } catch (IOException failure) {
            throw RecordException.from(failure);
        }
    }

    static LoadedGame read(byte[] file, Request request) throws IOException {
        return RenLibReader.isLibrary(file) ? RenLibReader.read(file, request) : tidy(read(Source.of(file), request));
    }

    static byte[] bytesOf(Path file) throws IOException {
        // Asked before opening, since opening a pipe waits for a writer.
        RecordException.refuseSpecialFile(file);
        requireWithinLimit(Files.size(file));
        try (InputStream in = Files.newInputStream(file)) {
            return bytesOf(in);
        }
    }

    /** A file can grow while it is read, or misstate its size. */
    static byte[] bytesOf(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes((MAX_MEGABYTES << 20) + 1);
        requireWithinLimit(bytes.length);
        return bytes;
    }

    /** Also for a file that is about to be written, which must load again. */
    public static void requireWithinLimit(long size) throws RecordException {
        if (size > MAX_MEGABYTES << 20) {
            throw new RecordException("it is larger than " + MAX_MEGABYTES + " MB");
        }
    }

    /** Brings a record from any format or release into the form that a game played here would have. */
    private static LoadedGame tidy(LoadedGame loaded) {
        GameRecord record = loaded.record();
        Swap2InMode.turnIntoSteps(record);
        if (record.fact("RE")
                .equals(record.resultOfMainLine().map(Result::toSgf).orElse(null))) {
            record.setFact("RE", "");
        }
        return loaded;
    }

    private static LoadedGame read(Source source, Request request) throws IOException {
        if (source.isBlank()) {
            throw new RecordException("it is empty");
        }
        if (source.matcher(RENJUNET).lookingAt()) {
            throw new RecordException("it is RenjuNet's XML, which is not read here. After \"new renju\", give the text"
                    + " of a <move> to \"position\"");
        }
        if (source.matcher(YIXIN).lookingAt()) {
            throw new RecordException("it is Yixin-Board's .sav, which is not read here. Copy its moves as text, such"
                    + " as h8i9, and give them to \"position\"");
        }
        // SGF and PSQ may quote each other in a name or a comment, so the one that starts first is the file's.
        Matcher sgf = source.matcher(SgfParser.GAME_START);
        int sgfStart = sgf.find() ? sgf.start() : source.length();
        if (source.has(PsqReader.HEADER, 0, sgfStart)) {
            return PsqReader.read(source, request);
        }
        if (sgfStart < source.length()) {
            return SgfReader.read(source, request);
        }
        return RecReader.firstMove(source) >= 0
                ? RecReader.read(source, request)
                : MoveListReader.read(source, request);
    }
}
