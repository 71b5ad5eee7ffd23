package minirenju.match;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.record.RecordException;
import minirenju.rules.Rules;
import minirenju.text.Decoder;

/** Reads openings as Gomocup publishes them: one to a line, each move as {@code x,y} counted from the centre. */
public final class OpeningFile {
    private static final int MAX_MEGABYTES = 4;
    private static final Pattern SEPARATORS = Pattern.compile("[\\h,\\uFEFF]+");
    private static final Pattern OFFSET = Pattern.compile("[-+]?[0-9]{1,9}");

    private OpeningFile() {}

    /** The openings in order, and round again. A file with any fault is refused with a one-line reason. */
    public static Openings read(Path file, Rules rules) {
        List<List<Point>> openings = new ArrayList<>();
        int lineNumber = 0;
        try (BufferedReader lines = new BufferedReader(Decoder.open(contents(file)))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                List<Point> moves = moves(line, ++lineNumber, rules);
                if (!moves.isEmpty()) {
                    openings.add(moves);
                }
            }
        } catch (IOException e) {
            throw new IllegalArgumentException(RecordException.from(e).getMessage(), e);
        }
        if (openings.isEmpty()) {
            throw new IllegalArgumentException("it has no openings");
        }
        return (pair, random) -> openings.get(pair % openings.size());
    }

    private static InputStream contents(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_MEGABYTES << 20);
            if (in.read() >= 0) {
                throw new IllegalArgumentException("it is larger than " + MAX_MEGABYTES + " MB");
            }
            return new ByteArrayInputStream(bytes);
        }
    }

    private static List<Point> moves(String line, int lineNumber, Rules rules) {
        List<String> numbers = SEPARATORS
                .splitAsStream(line.split("#", 2)[0])
                .filter(word -> !word.isEmpty())
                .toList();
        if (numbers.size() % 2 != 0 || !numbers.stream().allMatch(OFFSET.asMatchPredicate())) {
            throw new IllegalArgumentException("line " + lineNumber + " is not a list of offsets such as 0,0, 1,-2");
        }
        if (numbers.isEmpty()) {
            return List.of();
        }
        Game game = new Game(rules);
        for (int i = 0; i < numbers.size(); i += 2) {
            int x = Integer.parseInt(numbers.get(i));
            int y = Integer.parseInt(numbers.get(i + 1));
            Point point = new Point(rules.rows() / 2 + y, rules.columns() / 2 + x);
            String move = x + "," + y + " on line " + lineNumber;
            if (!game.isLegal(point)) {
                String fault = game.isVacant(point) ? "forbidden" : game.contains(point) ? "taken" : "off the board";
                throw new IllegalArgumentException(move + " is " + fault + " (" + rules + ")");
            }
            game.play(point);
            if (game.isOver()) {
                throw new IllegalArgumentException(move + " ends the game (" + rules + ")");
            }
        }
        return List.copyOf(game.moves());
    }
}
