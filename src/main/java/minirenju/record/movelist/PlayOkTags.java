package minirenju.record.movelist;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.board.Stone;
import minirenju.record.Node;
import minirenju.record.RecordException;
import minirenju.record.Request;
import minirenju.record.Source;
import minirenju.record.Source.Token;
import minirenju.record.StatedRules;
import minirenju.record.sgf.SgfValues;

/** The {@code [Key "value"]} lines above each game of a PlayOK download. A file without any is one game. */
final class PlayOkTags {
    private static final Pattern TAG = Pattern.compile("\\[(\\w++) ++\"(.*)\" *+] *+");
    private static final Pattern GOMOKU_AND_SIZE = Pattern.compile("6[01],(\\d{1,2})");
    private static final Set<String> NOT_KNOWN = Set.of("", "?", "-", "*");

    private final Source source;
    private final Matcher tag;
    private final Map<String, String> values = new LinkedHashMap<>();
    private StatedRules rules = StatedRules.NOTHING;
    private int games = 1;
    private int start;
    private int end;

    /** Finds the game that is asked for. Each time that the file's first tag comes again, another game starts. */
    PlayOkTags(Source source, Request request) throws RecordException {
        this.source = source;
        tag = source.matcher(TAG);
        start = source.skipBlanks(0);
        end = source.length();
        String firstTag = null;
        boolean afterTag = false;
        for (int line = start; line < source.length(); line = source.nextLine(line)) {
            boolean isTag = isTag(line);
            if (isTag && firstTag == null) {
                firstTag = tag.group(1);
            } else if (isTag && !afterTag && tag.group(1).equals(firstTag)) {
                games++;
                start = games == request.number() ? line : start;
                end = games - 1 == request.number() ? line : end;
            }
            afterTag = isTag;
        }
        request.requireAmong(games);
    }

    /** Returns false if the line is not a tag. */
    boolean read(int line) {
        boolean isTag = isTag(line);
        if (isTag && !tag.group(1).equals("GameType")) {
            values.put(tag.group(1), source.written(tag.start(2), tag.end(2)));
        } else if (isTag) {
            Token type = source.token(tag.start(2), tag.end(2));
            Matcher gomoku = GOMOKU_AND_SIZE.matcher(type.written());
            rules = gomoku.matches()
                    ? StatedRules.square(Integer.parseInt(gomoku.group(1)), Link.PLAYOK.name(), type)
                    : new StatedRules(null, "GameType " + type.written());
        }
        return isTag;
    }

    /** PlayOK's "Black" is the player who opened, whichever colour that player has after a swap. */
    void keepFacts(Node root, Stone firstSeat) {
        String first = SgfValues.letter(firstSeat);
        String second = SgfValues.letter(firstSeat.opponent());
        List<String> others = new ArrayList<>();
        values.values().removeIf(NOT_KNOWN::contains);
        values.forEach((key, value) -> {
            switch (key) {
                case "Black" -> root.setText("P" + first, value);
                case "White" -> root.setText("P" + second, value);
                case "BlackElo" -> root.setText(first + "R", value);
                case "WhiteElo" -> root.setText(second + "R", value);
                case "Result" -> root.setText("RE", MoveList.score(value, firstSeat));
                case "Date" -> root.setText("DT", value.replace('.', '-'));
                case "Event" -> root.setText("EV", value);
                case "Site" -> root.setText("PC", value);
                case "Round" -> root.setText("RO", value);
                default -> others.add(key + ":" + SgfValues.escape(value));
            }
        });
        root.setProperty("TAG", others);
    }

    /** Other programs write tags too, and only this one shows that PlayOK did. */
    boolean hasGameType() {
        return !rules.name().isEmpty();
    }

    StatedRules rules() {
        return rules;
    }

    int games() {
        return games;
    }

    int startOfGame() {
        return start;
    }

    int endOfGame() {
        return end;
    }

    boolean isTag(int line) {
        return source.charAt(line) == '[' && source.isLine(tag, line);
    }
}
