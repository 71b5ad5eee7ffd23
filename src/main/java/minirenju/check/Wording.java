package minirenju.check;

import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import minirenju.board.Stone;

/**
 * What one program says after an ordinary move, and after a win. Lines are compared by their <i>shape</i>: the set of
 * their characters, without numbers. So "Black plays 3 4" has one shape for all moves, and a board's rows have a few.
 */
final class Wording {
    /** Who is named as the winner is the one thing that comparing cannot show, so here we read a few languages. */
    private static final Pattern WINS =
            words("wins?|won|winner|victor|gewinn|gewonnen|sieg|gagn|gana|ganó|побед|выигр|[胜勝赢]");

    private static final Pattern LOSES =
            words("los[est]|beat|defeat|against|not|n't|verl[io]|perd|pierd|проигр|[输负負敗败]");
    private static final Map<Stone, Pattern> NAMES = Map.of(
            Stone.BLACK, words("black|schwarz|noir|negr|ч[её]рн|[黑黒]|(?-i:\\bB\\b)"),
            Stone.WHITE, words("white|wei[sß]|blanc|бел|白|(?-i:\\bW\\b)"));

    private static final Pattern CLAUSES = Pattern.compile("[.,;!?。，！\\n]");
    private static final Pattern COLOURS = Pattern.compile(Transcript.COLOUR);

    /** Numbers, points such as c4, spaces, and the sign of a prompt. */
    private static final Pattern NOT_OF_THE_SHAPE = Pattern.compile("(?:\\b[a-zA-Z])?\\d+|[\\s>]");

    private final Set<String> ordinary = new HashSet<>();
    private final Map<Stone, Set<String>> inEveryWin = new EnumMap<>(Stone.class);

    static List<String> lines(String text) {
        return COLOURS.matcher(text).replaceAll("").lines().toList();
    }

    /** The lines word for word, but without numbers and spaces. */
    static Set<String> phrases(String text) {
        return lines(text).stream()
                .map(line -> NOT_OF_THE_SHAPE.matcher(line).replaceAll(""))
                .filter(phrase -> !phrase.isEmpty())
                .collect(Collectors.toCollection(HashSet::new));
    }

    static Set<String> shapes(String text) {
        return phrases(text).stream().map(Wording::shape).collect(Collectors.toCollection(HashSet::new));
    }

    void learnOrdinary(Set<String> shapes) {
        ordinary.addAll(shapes);
    }

    /** Comes after all that is ordinary. */
    void learnWin(Stone winner, String reply) {
        Set<String> news = news(reply);
        if (!news.isEmpty()) {
            inEveryWin.computeIfAbsent(winner, first -> news).retainAll(news);
        }
    }

    /** The shapes in the text that no ordinary move brings. */
    Set<String> news(String text) {
        Set<String> news = shapes(text);
        news.removeAll(ordinary);
        return news;
    }

    boolean tellsWinnersApart() {
        return !Objects.equals(inEveryWin.get(Stone.BLACK), inEveryWin.get(Stone.WHITE));
    }

    /** True only on firm evidence: the reply has every line that one side's wins all had. */
    boolean isSurelyWin(String reply) {
        Set<String> shapes = shapes(reply);
        return inEveryWin.values().stream().anyMatch(win -> !win.isEmpty() && shapes.containsAll(win));
    }

    /** The side that the reply plainly names as the winner, if there is one. */
    Optional<Stone> namedWinner(String reply) {
        String claim = lines(reply).stream()
                .filter(line -> WINS.matcher(line).find() && !news(line).isEmpty())
                .collect(Collectors.joining("\n"));
        List<Map.Entry<Stone, Pattern>> named = NAMES.entrySet().stream()
                .filter(side -> side.getValue().matcher(claim).find())
                .toList();
        // "Player 2 wins! Black starts again." names a side, but not as the winner.
        return named.stream()
                .filter(side -> named.size() == 1 && !LOSES.matcher(claim).find())
                .filter(side -> CLAUSES.splitAsStream(claim)
                        .anyMatch(WINS.asPredicate().and(side.getValue().asPredicate())))
                .map(Map.Entry::getKey)
                .findAny();
    }

    private static String shape(String phrase) {
        int[] characters = phrase.codePoints().distinct().sorted().toArray();
        return new String(characters, 0, characters.length);
    }

    private static Pattern words(String choices) {
        return Pattern.compile(choices, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }
}
