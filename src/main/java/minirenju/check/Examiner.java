package minirenju.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.guest.process.BatchRun;

/** Learns how one program talks, and then judges whether it plays a script as the referee does. */
final class Examiner {
    /** A program may take {@code quit} for a missing number, or ask after the game whether to play again. */
    private static final String LEAVING = "quit\nquit\nquit\nn\n";

    private static final Duration TIMED_RUNS = Duration.ofSeconds(8);
    private static final Duration OTHER_RUNS = Duration.ofSeconds(2);
    private static final int MORE_QUITS = 20;
    private static final int KILLED = 128;
    private static final int MAX_LINES_SHOWN = 24;

    private final StudentProgram program;
    private final Wording wording;
    private long slowestNanos;
    private Pattern prompt = Transcript.PROMPT_ANYWHERE;
    private int greetingTurns;
    private int usualStatus;

    Examiner(StudentProgram program, Wording wording) {
        this.wording = wording;
        this.program = program;
    }

    Transcript run(Script script) {
        return new Transcript(runRaw(script, OTHER_RUNS), prompt, greetingTurns);
    }

    /** Starts it and quits. If even that fails, there is nothing else to check. */
    Optional<Finding> tryStarting() {
        Transcript run = new Transcript(timed(Scripts.EMPTY), prompt, 0);
        boolean prompted = run.turns() > 0;
        // Some programs end with a status other than 0 even when all is well.
        usualStatus = prompted ? run.end().status() : 0;
        if (prompted && run.end().ending() == BatchRun.Ending.EXITED) {
            return Optional.empty();
        }
        String problem = prompted ? "It should end at \"quit\"" : "It should print the prompt B>";
        return Optional.of(
                failure(Scripts.EMPTY.then("quit"), problem, run, prompted ? run.during(0) : run.greeting()));
    }

    /** A program that ignores {@code quit} may still end with its input, but each further one brings a prompt. */
    Optional<Finding> tryQuitting(Script script) {
        Transcript run = run(script);
        int more = run(script.then(Collections.nCopies(MORE_QUITS, "quit"))).prompts() - run.prompts();
        return more >= MORE_QUITS
                ? Optional.of(
                        failure(script.then("quit"), "It should end at \"quit\"", run, run.since(run.turns() - 1)))
                : Optional.empty();
    }

    /** Finds its prompts, and learns its replies. Says why not, if the turns cannot be followed. */
    Optional<Finding> learn() {
        StudentProgram.Run empty = timed(Scripts.EMPTY);
        StudentProgram.Run quiet = timed(Scripts.QUIET);
        for (Pattern candidate : List.of(Transcript.PROMPT_ANYWHERE, Transcript.PROMPT_STARTING_LINE)) {
            prompt = candidate;
            greetingTurns = Math.max(0, new Transcript(empty, prompt, 0).turns() - 1);
            Transcript moves = new Transcript(quiet, prompt, greetingTurns);
            int turns = moves.turns();
            if (turns == Scripts.QUIET.size() + 1 && run(Scripts.EMPTY).endsWithPromptFor(Stone.BLACK)) {
                learnReplies(moves);
                return Optional.empty();
            }
            if (turns <= Scripts.QUIET.size() + 1 && candidate == Transcript.PROMPT_ANYWHERE) {
                return judge(Scripts.EMPTY)
                        .or(() -> judge(Scripts.QUIET))
                        .or(() -> Optional.of(Finding.skipped("Its prompts change from one run to the next.")));
            }
        }
        return Optional.of(Finding.skipped("Its replies to moves hold B> or W>, so they cannot be told from prompts."));
    }

    private void learnReplies(Transcript quiet) {
        learnOrdinary(quiet, Scripts.QUIET.size());
        wording.learnOrdinary(
                Wording.shapes(quiet.greeting() + "\n" + quiet.end().errors()));
        // Only what is said on leaving whoever is to move, since quitting may count as a win for the other side.
        Set<String> farewell = Wording.shapes(quiet.during(Scripts.QUIET.size()));
        farewell.retainAll(Wording.shapes(run(Scripts.QUIET.first(1)).during(1)));
        wording.learnOrdinary(farewell);

        List<Script> wins = Scripts.plainWins();
        timed(wins.get(0));
        List<Transcript> runs = wins.parallelStream().map(this::run).toList();
        // The first four moves leave two stones each, which not even a faulty program takes for a win.
        runs.forEach(run -> learnOrdinary(run, 4));
        for (int i = 0; i < wins.size(); i++) {
            wording.learnWin(
                    wins.get(i).game().winner(), runs.get(i).during(wins.get(i).size() - 1));
        }
    }

    private void learnOrdinary(Transcript run, int moves) {
        IntStream.range(0, moves).forEach(move -> wording.learnOrdinary(Wording.shapes(run.during(move))));
    }

    /** Finds where the prompts, or the announcing of an end, first differ from the referee's game. */
    Optional<Finding> judge(Script script) {
        return judge(script, run(script));
    }

    Optional<Finding> judge(Script script, Transcript run) {
        Game game = script.game();
        int goingOn = script.turns() - (game.isOver() ? 1 : 0);
        for (int turn = 0; turn < goingOn; turn++) {
            if (run.turns() <= turn + 1 || wording.isSurelyWin(run.during(turn))) {
                // A move that it refuses shifts all later turns, so here only the whole script is known to fail.
                Script shown = game.isOver() ? script.first(goingOn) : script;
                return Optional.of(failure(shown, goesOn(shown), run, run.during(turn)));
            }
        }
        if (game.isOver()) {
            return judgeEnding(script, run, game.winner());
        }
        boolean right =
                run.endsWithPromptFor(game.toMove()) && run.mishap(usualStatus).isEmpty();
        return right
                ? Optional.empty()
                : Optional.of(failure(script, goesOn(script), run, run.during(Math.min(goingOn, script.size() - 1))));
    }

    private Optional<Finding> judgeEnding(Script script, Transcript run, Stone winner) {
        String reply = run.during(script.size() - 1);
        Set<String> news = news(reply, run);
        // A long game shows rows of the board that the short ones did not.
        IntStream.range(0, script.size() - 1).forEach(turn -> news.removeAll(Wording.shapes(run.during(turn))));
        boolean announced = !news.isEmpty() || wording.isSurelyWin(reply);
        Stone named = wording.namedWinner(reply).orElse(winner);
        if (announced && named == winner && !run.hung()) {
            return Optional.empty();
        }
        String due = winner == Stone.EMPTY
                ? "The board is full, so it should announce a draw"
                : "It should announce that " + winner + " has won";
        return Optional.of(
                failure(script, due + (named == winner ? "" : ", not name " + named + " as the winner"), run, reply));
    }

    /**
     * The shapes that are out of the ordinary in a reply, or on standard error unless that tells of a crash. One line
     * and a small status are no crash, since Python's {@code sys.exit("Black wins")} gives just that.
     */
    Set<String> news(String reply, Transcript run) {
        BatchRun end = run.end();
        boolean lastWords = end.status() > 0
                && end.status() < KILLED
                && wording.news(end.errors()).size() == 1;
        return wording.news(reply + "\n" + (lastWords || run.mishap(usualStatus).isEmpty() ? end.errors() : ""));
    }

    Finding failure(Script script, String due, Transcript run, String reply) {
        Optional<String> mishap = run.mishap(usualStatus);
        List<String> said = new ArrayList<>(lastLines(reply));
        mishap.ifPresent(any -> said.addAll(lastLines(run.end().errors())));
        return new Finding(
                Finding.Mark.FAIL, due + mishap.map(how -> ", but " + how).orElse("") + ".", script.lines(), said);
    }

    private static List<String> lastLines(String text) {
        List<String> lines =
                Wording.lines(text).stream().filter(line -> !line.isBlank()).toList();
        return lines.subList(Math.max(0, lines.size() - MAX_LINES_SHOWN), lines.size());
    }

    private static String goesOn(Script script) {
        return "The game should go on, with the prompt "
                + script.game().toMove().toString().charAt(0) + ">";
    }

    /** Learns how slow it is, since it may pause at the start, at each move or after a win. */
    private StudentProgram.Run timed(Script script) {
        long start = System.nanoTime();
        StudentProgram.Run run = runRaw(script, TIMED_RUNS);
        if (run.end().ending() == BatchRun.Ending.EXITED) {
            slowestNanos = Math.max(slowestNanos, System.nanoTime() - start);
        }
        return run;
    }

    /** The longest timed script has 16 lines, so each line may take four times as long as it did there. */
    private StudentProgram.Run runRaw(Script script, Duration atLeast) {
        Duration limit = atLeast.plusNanos(slowestNanos * (8 + script.size() / 4));
        return program.run(String.join("\n", script.then(LEAVING).lines()), limit);
    }
}
