package minirenju.record.store;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Ladder;
import minirenju.coach.Snapshot;
import minirenju.game.Game;
import minirenju.game.IllegalMoveException;
import minirenju.game.Setup;
import minirenju.record.store.Progress.Mistake;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import minirenju.text.Decoder;

/**
 * {@link Progress} as text. Every later release must read each version that was ever written. Version 2 is:
 *
 * <pre>
 * miniRenju progress 2
 * ladder 10,10,4 freestyle black 5 white 3 next white won 4 lost 3 drawn 0
 * missed 2 open three
 * mistake 15,15,5 renju 7,7 6,6 7,8 0,0
 * mistake 10,10,4 freestyle black 4,4 4,5 white 3,3 turn white 0,0
 * course 10,10,4 freestyle passed 3
 * knows white starts lost
 * play 15,15,5 renju
 * end
 * </pre>
 *
 * A game is its rows, columns, run length and variant. The numbers after the colours are a {@link Ladder}'s rungs. A
 * mistake is the moves, as row and column, up to the one at fault, after any stones that were set up. The last line
 * shows that none is missing. Version 1 is the same with only its first three kinds of line, and no set-up stones.
 */
final class ProgressFormat {
    private static final String HEADER = "miniRenju progress ";
    private static final int VERSION = 2;
    private static final String END = "end";
    private static final String KNOWS_WHITE_STARTS_LOST = "knows white starts lost";

    private static final String COUNT = "(\\d{1,8})";
    private static final String RULES = "(\\d\\d?),(\\d\\d?),(\\d\\d?) (freestyle|standard|renju)";
    private static final Pattern FIRST_LINE = Pattern.compile(HEADER + COUNT);
    private static final Pattern LADDER = Pattern.compile("ladder " + RULES
            + " black (\\d\\d?) white (-?\\d) next (black|white) won " + COUNT + " lost " + COUNT + " drawn " + COUNT);
    private static final Pattern MISSED = Pattern.compile("missed " + COUNT + " ([a-z][a-z -]*+)");
    private static final String POINTS = "((?: \\d\\d?+,\\d\\d?+)*+)";
    private static final Pattern MISTAKE = Pattern.compile(
            "mistake " + RULES + "(?: black" + POINTS + " white" + POINTS + " turn (black|white))?(?= )" + POINTS);
    private static final Pattern COURSE = Pattern.compile("course " + RULES + " passed (\\d\\d?)");
    private static final Pattern PLAY = Pattern.compile("play " + RULES);

    private ProgressFormat() {}

    static byte[] write(Progress progress) {
        StringBuilder text = new StringBuilder(HEADER + VERSION + "\n");
        for (Ladder ladder : progress.ladders()) {
            text.append("ladder " + name(ladder.rules()) + " black " + ladder.blackRung() + " white "
                    + ladder.whiteRung() + " next " + name(ladder.next()) + " won " + ladder.won() + " lost "
                    + ladder.lost() + " drawn " + ladder.drawn() + "\n");
        }
        progress.misses().forEach((pattern, count) -> text.append("missed " + count + " " + pattern + "\n"));
        for (Mistake mistake : progress.mistakes()) {
            Setup setup = mistake.before().setup();
            text.append("mistake " + name(mistake.before().rules()));
            if (!setup.isNone()) {
                text.append(" black" + names(setup.black()) + " white" + names(setup.white()) + " turn "
                        + name(setup.toMove()));
            }
            text.append(names(mistake.before().moves()) + names(List.of(mistake.played())) + "\n");
        }
        progress.lessonsPassed()
                .forEach((rules, lesson) -> text.append("course " + name(rules) + " passed " + lesson + "\n"));
        text.append(progress.knowsWhiteStartsLost() ? KNOWS_WHITE_STARTS_LOST + "\n" : "");
        progress.lastPlayed().ifPresent(rules -> text.append("play " + name(rules) + "\n"));
        return (text + END + "\n").getBytes(StandardCharsets.UTF_8);
    }

    static boolean isOfALaterVersion(String text) {
        Matcher first = FIRST_LINE.matcher(tidy(text));
        return first.lookingAt() && number(first, 1) > VERSION;
    }

    /** @throws IllegalArgumentException if the text is damaged */
    static Progress read(String text) {
        List<String> lines = tidy(text).lines().toList();
        boolean hasHeader = lines.indexOf(HEADER + VERSION) == 0 || lines.indexOf(HEADER + 1) == 0;
        if (!hasHeader || lines.indexOf(END) != lines.size() - 1) {
            throw new IllegalArgumentException("its first or last line is missing");
        }
        List<Ladder> ladders = new ArrayList<>();
        Map<String, Integer> misses = new TreeMap<>();
        List<Mistake> mistakes = new ArrayList<>();
        Map<Rules, Integer> lessonsPassed = new LinkedHashMap<>();
        Optional<Rules> lastPlayed = Optional.empty();
        for (String line : lines.subList(1, lines.size() - 1)) {
            Matcher fields = LADDER.matcher(line);
            if (fields.matches()) {
                ladders.add(ladder(fields));
            } else if (fields.usePattern(MISSED).matches()) {
                misses.put(fields.group(2), number(fields, 1));
            } else if (fields.usePattern(MISTAKE).matches()) {
                mistakes.add(mistake(fields));
            } else if (fields.usePattern(COURSE).matches()) {
                lessonsPassed.put(rules(fields), number(fields, 5));
            } else if (fields.usePattern(PLAY).matches()) {
                lastPlayed = Optional.of(rules(fields));
            } else if (!line.equals(KNOWS_WHITE_STARTS_LOST)) {
                throw new IllegalArgumentException("a line is not understood");
            }
        }
        return new Progress(
                ladders, misses, mistakes, lessonsPassed, lines.contains(KNOWS_WHITE_STARTS_LOST), lastPlayed);
    }

    /** Without what an editor may add: a byte-order mark, blank lines and extra spaces. */
    private static String tidy(String text) {
        return text.replace(Decoder.BYTE_ORDER_MARK, ' ')
                .replaceAll("\\h++", " ")
                .replaceAll(" ?\\R\\s*+", "\n")
                .strip();
    }

    private static Ladder ladder(Matcher fields) {
        return new Ladder(
                rules(fields),
                number(fields, 5),
                number(fields, 6),
                side(fields.group(7)),
                number(fields, 8),
                number(fields, 9),
                number(fields, 10));
    }

    private static Mistake mistake(Matcher fields) {
        Setup setup = fields.group(7) == null
                ? Setup.NONE
                : new Setup(points(fields.group(5)), points(fields.group(6)), side(fields.group(7)));
        try {
            Game game = new Snapshot(rules(fields), setup, points(fields.group(8))).game();
            Point played = game.undo();
            return new Mistake(Snapshot.of(game), played);
        } catch (IllegalMoveException illegal) {
            throw new IllegalArgumentException(illegal);
        }
    }

    /** Each point has a space before it. */
    private static List<Point> points(String names) {
        return Stream.of(names.split(" ", -1))
                .skip(1)
                .map(name -> name.split(",", -1))
                .map(numbers -> new Point(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1])))
                .toList();
    }

    private static Stone side(String name) {
        return Stone.valueOf(name.toUpperCase(Locale.ROOT));
    }

    private static Rules rules(Matcher fields) {
        Variant variant = Variant.valueOf(fields.group(4).toUpperCase(Locale.ROOT));
        return new Rules(number(fields, 1), number(fields, 2), number(fields, 3), variant);
    }

    private static int number(Matcher fields, int group) {
        return Integer.parseInt(fields.group(group));
    }

    private static String name(Rules rules) {
        return rules.rows() + "," + rules.columns() + "," + rules.runLength() + " " + name(rules.variant());
    }

    private static String names(List<Point> points) {
        return points.stream()
                .map(point -> " " + point.row() + "," + point.column())
                .collect(Collectors.joining());
    }

    private static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
