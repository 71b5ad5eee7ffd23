package minirenju.check;

import static minirenju.check.Script.UNDO;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minirenju.board.Point;

/** The eight checks. Each gives its first failure, with the simplest scripts tried first. */
public final class Checker {
    private record Check(String name, Function<Checker, Finding> method) {}

    private static final List<Check> CHECKS = List.of(
            new Check("turns", Checker::turns),
            new Check("refusals", Checker::refusals),
            new Check("wins", Checker::wins),
            new Check("non-wins", Checker::nonWins),
            new Check("undo", Checker::undo),
            new Check("draw", Checker::draw),
            new Check("print", Checker::print),
            new Check("help", Checker::help));

    public static final List<String> NAMES = CHECKS.stream().map(Check::name).toList();

    private static final int REPEATS = 6;
    private static final String FIRST = "move 4 4";
    private static final String SECOND = "move 6 2";
    private static final String THIRD = "move 2 5";
    private static final String UNKNOWN = "xyzzy";
    private static final Script ONE_MOVE = Scripts.EMPTY.then(FIRST);
    private static final Script TWO_MOVES = ONE_MOVE.then(SECOND);
    private static final Script PLAIN_WIN = Scripts.plainWins().get(0);
    private static final List<String> BAD_LINES = List.of(
            FIRST,
            SECOND,
            "move -1 5",
            "move 10 5",
            "move 5 -1",
            "move 5 10",
            "move 99999999999 5",
            "move two 7",
            "move 7 two",
            UNKNOWN);

    private final Wording wording = new Wording();
    private final Examiner examiner;

    /** Why its turns cannot be followed. That is the first check's finding, and the others are skipped. */
    private final Optional<Finding> obstacle;

    Checker(StudentProgram program) {
        examiner = new Examiner(program, wording);
        obstacle = examiner.tryStarting().or(() -> examiner.learn().map(lost -> Shrinker.shrink(examiner, lost)));
    }

    /**
     * Gives each check's finding, in the order of {@link #NAMES}.
     *
     * @param starting hears the name of each check as it starts
     */
    public static List<Finding> check(StudentProgram program, Consumer<String> starting) {
        Checker checker = new Checker(program);
        List<Finding> findings = new ArrayList<>();
        for (String name : NAMES) {
            starting.accept(name);
            findings.add(checker.finding(name));
        }
        return findings;
    }

    Finding finding(String name) {
        int index = NAMES.indexOf(name);
        return obstacle.map(cause -> index == 0 ? cause : Finding.skipped(""))
                .orElseGet(() -> CHECKS.get(index).method().apply(this));
    }

    private Finding turns() {
        return playAll(Stream.of(
                        Scripts.QUIET,
                        Scripts.CORNERS,
                        ONE_MOVE.then(FIRST),
                        ONE_MOVE.then(UNKNOWN),
                        TWO_MOVES.then(FIRST)))
                .or(() -> firstFailure(List.of(ONE_MOVE, PLAIN_WIN), examiner::tryQuitting))
                .orElse(Finding.PASSED);
    }

    private Finding refusals() {
        return firstFailure(BAD_LINES, line -> answers(line).or(() -> changesNothing(line)))
                // A program may read on for a missing number, and may pass over a blank line in silence.
                .or(() -> firstFailure(List.of("move 7", "move"), this::answers))
                .or(() -> firstFailure(List.of(""), this::changesNothing))
                .orElse(Finding.PASSED);
    }

    private Finding wins() {
        return playAll(Stream.of(Scripts.everyWin(), Scripts.fives()).flatMap(List::stream))
                .orElseGet(() -> wording.namedWinner(lastReply(PLAIN_WIN)).isPresent()
                        ? Finding.PASSED
                        : Finding.passed("Its wording does not tell the checker who won, "
                                + "so see for yourself that it names the right side."));
    }

    private Finding nonWins() {
        Script longGame = Scripts.draw().first(98);
        return playAll(Stream.concat(Scripts.nearWins().stream(), Stream.of(longGame)))
                .orElse(Finding.PASSED);
    }

    private Finding undo() {
        Script three = Scripts.EMPTY.then("move 4 2", "move 1 1", "move 4 3", "move 8 4", "move 4 4");
        Script deep = Scripts.draw().first(99);
        Optional<Finding> failure = playAll(Stream.of(
                ONE_MOVE.then(UNDO, FIRST),
                TWO_MOVES.then(UNDO, FIRST),
                TWO_MOVES.then(UNDO, UNDO, SECOND, FIRST),
                Scripts.EMPTY.then(UNDO),
                Scripts.EMPTY.then(UNDO, FIRST),
                ONE_MOVE.then(UNDO, UNDO),
                ONE_MOVE.then(UNDO, UNDO, FIRST),
                ONE_MOVE.then(FIRST, UNDO, UNDO),
                TWO_MOVES.then(FIRST, UNDO, SECOND),
                three.then(UNDO, "move 4 5"),
                three.then(THIRD, UNDO, UNDO, "move 4 5")));
        if (failure.isEmpty() && examiner.judge(deep).isPresent()) {
            return Finding.passed("It cannot play 99 moves, so undoing that many was not tried.");
        }
        // Playing on to the draw shows whether undo keeps the count of the stones right.
        Script again = examiner.judge(Scripts.draw()).isEmpty() ? Scripts.draw() : deep;
        Script twice = deep.then(Collections.nCopies(deep.size(), UNDO)).then(again.lines());
        return failure.or(() -> playAll(Stream.of(twice))).orElse(Finding.PASSED);
    }

    private Finding draw() {
        Script win = Scripts.winWithLastStone();
        return playAll(Stream.of(Scripts.draw(), win))
                .or(() -> firstFailure(List.of(win), this::isNoDraw))
                .orElse(Finding.PASSED);
    }

    private Optional<Finding> isNoDraw(Script win) {
        Transcript draw = examiner.run(Scripts.draw());
        Set<String> ofDraw = examiner.news(draw.during(Scripts.draw().size() - 1), draw);
        ofDraw.removeAll(Wording.shapes(lastReply(Scripts.plainWins().get(1))));
        Transcript run = examiner.run(win);
        String reply = run.during(win.size() - 1);
        // With the same words for every ending, only the full board's rows would be left to compare.
        boolean drawn = (wording.tellsWinnersApart() || !wording.isSurelyWin(reply))
                && !ofDraw.isEmpty()
                && examiner.news(reply, run).containsAll(ofDraw);
        return failureIf(
                drawn, win, "The last stone wins for White, so it should not answer as it does to a draw", run, reply);
    }

    /** Boards are compared after the same number of commands and the same last move, which a board may show too. */
    private Finding print() {
        Map<String, Point> seen = new HashMap<>();
        List<Point> points = Scripts.diagonals();
        List<String> boards = points.parallelStream()
                .map(point -> board(Script.of(List.of(point))))
                .toList();
        for (int i = 0; i < points.size(); i++) {
            Point twin = seen.put(boards.get(i), points.get(i));
            if (twin != null) {
                return wrongBoard(
                        Script.of(List.of(points.get(i))),
                        "The board should show " + points.get(i) + ", but it is the same with " + twin
                                + " in its place");
            }
        }
        if (board(TWO_MOVES).equals(board(Scripts.EMPTY.then(SECOND, FIRST)))) {
            return wrongBoard(
                    TWO_MOVES, "The colours should differ, but the board is the same with the first two swapped");
        }
        Script undone = ONE_MOVE.then(SECOND, UNDO);
        if (examiner.judge(undone).isEmpty() && surelyDiffer(undone, ONE_MOVE.then("move 7 7", UNDO))) {
            return wrongBoard(undone, "The board should not show a stone that was taken back");
        }
        return playAll(Stream.of(ONE_MOVE.then("print"), TWO_MOVES.then("print", THIRD)))
                .orElseGet(() -> Finding.passed(
                        board(ONE_MOVE).equals(board(ONE_MOVE))
                                ? ""
                                : "Its board changes from run to run, so boards could not be compared."));
    }

    private Finding help() {
        Script script = TWO_MOVES.then("help");
        Transcript run = examiner.run(script);
        String reply = run.since(TWO_MOVES.size());
        Set<String> help = message(run, "help");
        // A program may list its commands at every prompt, or after every unknown word.
        boolean helps = (reply + run.end().errors()).matches("(?is).*undo.*")
                || !(help.isEmpty() || help.equals(message(examiner.run(TWO_MOVES.then(UNKNOWN)), "help|" + UNKNOWN)));
        return examiner.judge(script, run)
                .or(() -> failureIf(!helps, script, "It should explain the game or its commands", run, reply))
                .or(() -> firstFailure(List.of("help"), this::changesNothing))
                .orElse(Finding.PASSED);
    }

    private Optional<Finding> answers(String badLine) {
        Script script = TWO_MOVES.then(badLine);
        Transcript run = examiner.run(script);
        String reply = run.since(TWO_MOVES.size());
        boolean silent = message(run, badLine).isEmpty();
        return examiner.judge(script, run)
                .or(() -> failureIf(silent, script, "It should say that it refuses the last line", run, reply));
    }

    /** What it says to the line after two moves, less the echo and whatever it also says to the second move. */
    private Set<String> message(Transcript run, String echo) {
        String errors = run.end().errors();
        boolean onErrors = !errors.isEmpty()
                && errors.length() > examiner.run(TWO_MOVES).end().errors().length();
        String reply = run.since(TWO_MOVES.size()) + (onErrors ? "\n" + errors : "");
        Set<String> message = Wording.phrases(reply.replaceAll(echo, ""));
        message.removeAll(Wording.phrases(run.during(1).replace(SECOND, "")));
        return message;
    }

    private Optional<Finding> changesNothing(String line) {
        Script script = TWO_MOVES.then(line);
        return examiner.judge(script.then(THIRD)).or(() -> {
            boolean changed = surelyDiffer(script, TWO_MOVES) && surelyDiffer(script, TWO_MOVES.then("print"));
            return changed
                    ? Optional.of(wrongBoard(script, "\"" + line + "\" should not change the board"))
                    : Optional.empty();
        });
    }

    /** A clock or a random tip beside the board makes even the same script give another board. */
    private boolean surelyDiffer(Script one, Script other) {
        String first = board(one);
        String second = board(other);
        return !first.equals(second)
                && IntStream.range(0, REPEATS).allMatch(i -> first.equals(board(one)) && second.equals(board(other)));
    }

    /** What {@code print} shows after the script and one more move. */
    private String board(Script script) {
        Script printing = script.then(THIRD, "print");
        return boardIn(examiner.run(printing), printing);
    }

    private static String boardIn(Transcript run, Script printing) {
        boolean onlyTurns = printing.turns() == printing.size() - 1;
        return run.since(onlyTurns ? printing.turns() : run.turns() - 1);
    }

    private Finding wrongBoard(Script script, String due) {
        Script printing = script.then(THIRD, "print");
        Transcript run = examiner.run(printing);
        return examiner.failure(printing, due, run, boardIn(run, printing));
    }

    private String lastReply(Script script) {
        return examiner.run(script).during(script.size() - 1);
    }

    private Optional<Finding> failureIf(boolean failed, Script script, String due, Transcript run, String reply) {
        return failed ? Optional.of(examiner.failure(script, due, run, reply)) : Optional.empty();
    }

    private Optional<Finding> playAll(Stream<Script> scripts) {
        return firstFailure(scripts.toList(), examiner::judge).map(failure -> Shrinker.shrink(examiner, failure));
    }

    /** A failure counts only if it happens twice, since a busy machine can make any program late once. */
    private static <T> Optional<Finding> firstFailure(List<T> cases, Function<T, Optional<Finding>> trial) {
        return cases.parallelStream()
                .map(each -> trial.apply(each).flatMap(once -> trial.apply(each)))
                .flatMap(Optional::stream)
                .findFirst();
    }
}
