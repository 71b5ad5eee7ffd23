package minirenju.console.commands;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import minirenju.analysis.RatedMove;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Combination;
import minirenju.coach.Grade;
import minirenju.coach.Lesson;
import minirenju.coach.Review;
import minirenju.rules.Rules;
import minirenju.search.Value;
import minirenju.search.Verdict;
import minirenju.session.Line;

/** A {@link Review} in words that a beginner can check on the board. */
final class ReviewText {
    /** More of a line than this is hard to follow without playing it. */
    private static final int MOVES_OF_A_FORCED_LINE = 7;

    private static final int MOVES_OF_A_LIKELY_LINE = 4;

    private final Review review;
    private final Notation notation;
    private final Rules rules;

    ReviewText(Review review, Notation notation, Rules rules) {
        this.review = review;
        this.notation = notation;
        this.rules = rules;
    }

    /** The verdict on the move, the pattern, and the line that shows it. An inaccuracy gets only a short line. */
    List<String> about(Lesson fault) {
        Stone side = fault.side();
        ClaimText words = new ClaimText(rules, notation, side);
        RatedMove better = fault.better().orElseThrow();
        String number = (fault.index() + 1) + ". ";
        List<String> lines = new ArrayList<>();
        lines.add(number + side + " " + name(fault.played().move()) + ": "
                + name(fault.grade().orElseThrow()) + ". It "
                + words.result(fault.played().value()) + "; " + name(better.move()) + " "
                + words.result(better.value()) + ".");
        String indent = " ".repeat(number.length());
        Optional<Combination> win = fault.win();
        win.filter(any -> any.motif().isPresent()).ifPresent(named -> lines.add(indent + words.had(named) + "."));
        if (!fault.is(Grade.INACCURACY) || win.orElseThrow().line().size() <= 3) {
            lines.add(indent + win.map(shown -> why(shown, side)).orElseGet(() -> likelyLine(fault)));
        }
        return lines;
    }

    String tally() {
        return tally(Stone.BLACK) + " " + tally(Stone.WHITE);
    }

    /** Runs of moves are joined, as in {@code moves 1-3, 7}. */
    Optional<String> gaps(Optional<Duration> time) {
        List<Integer> moves = review.unjudged().stream().map(index -> index + 1).toList();
        StringJoiner runs =
                new StringJoiner(", ", "Nothing is proven about move" + (moves.size() == 1 ? " " : "s "), ".");
        int end;
        for (int start = 0; start < moves.size(); start = end + 1) {
            end = start;
            while (end + 1 < moves.size() && moves.get(end + 1) == moves.get(end) + 1) {
                end++;
            }
            runs.add(moves.get(start) + (end > start ? "-" + moves.get(end) : ""));
        }
        boolean hadAMinute = time.isPresent() && time.get().toMinutes() > 0;
        String advice = hadAMinute ? "" : " \"review 60\" tries for a minute.";
        return moves.isEmpty() ? Optional.empty() : Optional.of(runs + advice);
    }

    /** Where the game turned. {@code wayBack} gives the command that returns to the position after so many moves. */
    String turn(Line line, IntFunction<String> wayBack) {
        int firstMove = line.openingLength();
        List<Value> standings = review.standings();
        Optional<Lesson> turn = review.turningPoint();
        if (turn.isPresent()) {
            int index = turn.get().index();
            return "The game turned at move " + (index + 1) + ". \"" + wayBack.apply(index) + "\" goes back to it.";
        }
        if (standings.get(firstMove) instanceof Verdict start
                && start.winner() != Stone.EMPTY
                && standings.subList(firstMove, standings.size()).stream()
                        .allMatch(value -> value.shareOf(start.winner()) == 1)) {
            return start.winner() + " could force a win from the start, and never let it go."
                    + (firstMove == 0 && line.game().setup().isNone() ? " Try \"new fair\"." : "");
        }
        return "No single move was found to turn the game.";
    }

    private String tally(Stone side) {
        StringJoiner counts = new StringJoiner(", ", side + ": ", ".").setEmptyValue(side + ": no faults.");
        for (Grade grade : Grade.values()) {
            long count = review.faults().stream()
                    .filter(fault -> fault.side() == side && fault.is(grade))
                    .count();
            if (count > 0) {
                String plural = grade == Grade.INACCURACY ? "inaccuracies" : name(grade) + "s";
                counts.add(count + " " + (count == 1 ? name(grade) : plural));
            }
        }
        return counts.toString();
    }

    private static String name(Grade grade) {
        return grade.name().toLowerCase(Locale.ROOT);
    }

    private String why(Combination win, Stone mover) {
        boolean missed = win.side() == mover;
        String key = name(win.key());
        return win.side()
                + switch (win.line().size()) {
                    case 1 -> (missed ? " could have finished" : " can now finish") + " a line at " + key + ".";
                    case 3 ->
                        (missed ? " could have played " : " can play ") + key + ", which threatens to win at "
                                + threatened(win) + ".";
                    default -> (missed ? " had this line: " : " can now force a win: ") + forced(win.line());
                };
    }

    private String threatened(Combination win) {
        List<Point> wins = win.fork().stream()
                .flatMap(threat -> threat.wins().stream())
                .sorted(Comparator.comparingInt(Point::row).thenComparingInt(Point::column))
                .toList();
        return wins.size() > 1
                ? "both " + name(wins.get(0)) + " and " + name(wins.get(1))
                : name(wins.get(0)) + ", where Black may not play";
    }

    private String likelyLine(Lesson fault) {
        List<Point> line = fault.played().line();
        return line.size() == 1
                ? fault.side() + " had this line: "
                        + forced(fault.better().orElseThrow().line())
                : fault.side().opponent() + "'s best answer seems to be "
                        + start(line.subList(1, line.size()), MOVES_OF_A_LIKELY_LINE) + ".";
    }

    private String forced(List<Point> line) {
        // "And so on" takes the room of two moves, and the line must fit 80 columns.
        return line.size() > MOVES_OF_A_FORCED_LINE
                ? start(line, MOVES_OF_A_FORCED_LINE - 2) + ", and so on."
                : notation.names(line, rules.rows()) + ".";
    }

    private String start(List<Point> line, int most) {
        return notation.names(line.subList(0, Math.min(line.size(), most)), rules.rows());
    }

    private String name(Point point) {
        return notation.name(point, rules.rows());
    }
}
