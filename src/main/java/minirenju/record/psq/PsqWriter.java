package minirenju.record.psq;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import minirenju.board.Stone;
import minirenju.record.GameRecord;
import minirenju.record.Node;
import minirenju.record.RecordException;
import minirenju.record.Result;
import minirenju.record.Step;
import minirenju.rules.Rules;
import minirenju.text.Text;

/** Writes Piskvork's PSQ, with the last line that Gomocup adds, since nothing else in it can name the rules. */
public final class PsqWriter {
    private static final String LINE_END = "\r\n";
    static final String NO_ERROR = "-1";

    /** These properties are written, say only how to read a file, or have an {@link Omission} of their own. */
    private static final Set<String> NOT_OTHER_FACTS = Set.of("PB", "PW", "RE", "GM", "PL", "MODE", PsqReader.TIME);

    /** Something in a record that PSQ has no place for. */
    public enum Omission {
        VARIATIONS,
        COMMENTS,
        /** The choices of swap2, or the mark after the stones that the players did not choose. */
        OPENING,
        /** A resignation, a loss on time, a forfeit or an agreed draw. A winner is still written. */
        ENDING,
        /** A date, an event, marks on the board and the like. */
        OTHER_FACTS
    }

    private PsqWriter() {}

    /** Writes the main line, and refuses a game that would come back as another. */
    public static String write(GameRecord record) throws RecordException {
        Rules rules = record.rules();
        if (rules.runLength() != 5 || !record.setup().isNone()) {
            String limit = rules.runLength() != 5 ? "five-in-a-row games" : "games that Black starts on an empty board";
            throw new RecordException("PSQ holds only " + limit + ". Use a name that ends in .sgf");
        }
        // "0:0" tells Piskvork that both players are people.
        StringBuilder text =
                new StringBuilder("Piskvorky " + rules.columns() + "x" + rules.rows() + ", 0:0, 0" + LINE_END);
        for (Node node : record.mainLine()) {
            if (node.step() instanceof Step.Move move) {
                int time = Math.max(0, Text.wholeNumber(node.property(PsqReader.TIME)));
                text.append((move.point().column() + 1) + "," + (move.point().row() + 1) + "," + time + LINE_END);
            }
        }
        String black = name(record.name(Stone.BLACK), 1);
        String white = name(record.name(Stone.WHITE), 2);
        String result = result(resultOf(record).map(Result::winner).orElse(Stone.EMPTY)) + "," + tournament(rules);
        return text + String.join(LINE_END, black, white, NO_ERROR, result) + LINE_END;
    }

    public static Set<Omission> omissions(GameRecord record) {
        Set<Omission> omitted = EnumSet.noneOf(Omission.class);
        if (record.variations() > 0) {
            omitted.add(Omission.VARIATIONS);
        }
        if (record.comments() > 0) {
            omitted.add(Omission.COMMENTS);
        }
        if (record.isSwap2() || record.openingLength() > 0) {
            omitted.add(Omission.OPENING);
        }
        Result result = resultOf(record).orElse(null);
        boolean isAgreedDraw = result != null
                && result.winner() == Stone.EMPTY
                && !record.game().isOver();
        if (isAgreedDraw || (result != null && result.by() != Result.By.UNSPECIFIED)) {
            omitted.add(Omission.ENDING);
        }
        boolean stopsEarly = record.end().line().stream().skip(1).anyMatch(node -> node.step() != null);
        if (stopsEarly || !NOT_OTHER_FACTS.containsAll(record.propertyNames())) {
            omitted.add(Omission.OTHER_FACTS);
        }
        return omitted;
    }

    private static Optional<Result> resultOf(GameRecord record) {
        return record.statedResult().or(record::resultOfMainLine);
    }

    /** Piskvork tries to start any player whose name lacks this prefix. With a comma, a name might read as a move. */
    private static String name(String given, int seat) {
        return ("homo-" + seat + " " + given.replaceAll("[,\\p{Cc}]", " ")).strip();
    }

    /** Which of the two names won, or 0. In Gomocup's own files that is not a colour, but we name Black first. */
    private static int result(Stone winner) {
        return switch (winner) {
            case EMPTY -> 0;
            case BLACK -> 1;
            case WHITE -> 2;
        };
    }

    private static String tournament(Rules rules) {
        return switch (rules.variant()) {
            case FREESTYLE -> "Freestyle";
            case STANDARD -> "Standard";
            case RENJU -> "Renju";
        };
    }
}
