package minirenju.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.console.Phrases;
import minirenju.rules.Rules;
import minirenju.search.Solution;
import minirenju.search.Verdict;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/** What {@code minirenju solve} says of a position. Its JSON is the fields below that are not null, in order. */
@SuppressWarnings("UnusedVariable") // Gson reads the fields.
final class Answer {
    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    private @Nullable Long line;
    private @Nullable List<Integer> move;
    private final String result;
    private final @Nullable String winner;
    private @Nullable Integer in;
    private @Nullable Boolean exact;
    private @Nullable List<List<Integer>> moves;
    private @Nullable List<Answer> all;
    private @Nullable String message;
    private @Nullable String note;
    private transient String text;

    private Answer(String result, Stone winner, String text) {
        this.result = result;
        this.winner = winner == Stone.EMPTY ? null : winner.name().toLowerCase(Locale.ROOT);
        this.text = text;
    }

    static Answer refused(String reason) {
        Answer answer = new Answer("error", Stone.EMPTY, "Sorry, " + reason + ".");
        answer.message = reason;
        return answer;
    }

    static Answer over(Stone winner) {
        return new Answer("over", winner, "Over. " + (winner == Stone.EMPTY ? "It was drawn." : winner + " has won."));
    }

    static Answer searched(Solution solution, Map<Point, Solution> eachMove) {
        Answer answer = of(solution.verdict());
        if (!solution.line().isEmpty()) {
            answer.moves = solution.line().stream().map(Answer::pair).toList();
            answer.text += " Line: " + Notation.NUMBERS.names(solution.line(), Rules.MAX_SIDE) + ".";
        }
        List<Answer> all = new ArrayList<>();
        eachMove.forEach((move, solutionAfter) -> {
            Answer after = of(solutionAfter.verdict());
            after.move = pair(move);
            all.add(after);
            answer.text += " After " + move + ": " + after.text;
        });
        answer.all = all.isEmpty() ? null : all;
        return answer;
    }

    private static Answer of(Verdict verdict) {
        if (verdict.winner() == Stone.EMPTY) {
            return new Answer(verdict.isDecided() ? "draw" : "unknown", Stone.EMPTY, Phrases.of(verdict));
        }
        Answer win = new Answer("win", verdict.winner(), Phrases.of(verdict));
        win.in = verdict.moves();
        win.exact = verdict.isFinal();
        return win;
    }

    private static List<Integer> pair(Point point) {
        return List.of(point.row(), point.column());
    }

    /** The notes say what part of the input was ignored when the position was read. */
    Answer withNotes(List<String> notes) {
        note = notes.isEmpty() ? null : String.join(" ", notes);
        return this;
    }

    Answer forLine(long number) {
        line = number;
        return this;
    }

    boolean isRefusal() {
        return message != null;
    }

    String text() {
        return Text.printable(line + ": " + text + (note == null ? "" : " " + note));
    }

    String json() {
        return GSON.toJson(this);
    }
}
