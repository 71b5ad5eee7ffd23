package minirenju.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.console.Input;
import minirenju.console.script.ScriptInput;
import minirenju.game.Game;
import minirenju.match.Capacity;
import minirenju.record.LoadedGame;
import minirenju.record.RecordException;
import minirenju.record.RecordReader;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.SearchReport;
import minirenju.search.Solution;
import minirenju.text.Output;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code minirenju solve}. Each position gets its own solver, so no answer depends on another or on the threads. */
@Command(
        name = "solve",
        description = "Proves who wins each position, given as a line of moves, and answers each in a line.")
final class SolveCommand implements Callable<Integer> {
    private static final Duration DEFAULT_WORK = Duration.ofSeconds(10);
    private static final long DEFAULT_TABLE_BYTES = 256L << 20;

    private static final String STANDARD_INPUT = "-";

    /** Answers that wait their turn reach the old generation, which the JVM would let grow to hundreds of MB. */
    private static final int ANSWERS_PER_GC = 5000;

    private enum Format {
        JSONL,
        TEXT
    }

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "The positions; standard input by default.")
    private String file = STANDARD_INPUT;

    @Option(names = "--game", paramLabel = "GAME", description = GameOptions.GAMES)
    private Rules rules = Rules.MINI;

    @Option(
            names = "--time",
            paramLabel = "SECONDS",
            description = "The most for each position. Without it each gets a fixed amount of work.")
    private @Nullable Duration time;

    @Option(names = "--winner-only", description = "Stops once the winner is proven, without finding how fast.")
    private boolean winnerOnly;

    @Option(names = "--all-moves", description = "Also answers for each legal move.")
    private boolean allMoves;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many to solve at once; one for each core by default.")
    private @Nullable Integer threads;

    @Option(names = "--format", paramLabel = "FORMAT", description = "jsonl (the default) or text.")
    private Format format = Format.JSONL;

    private boolean anyError;
    private long answers;

    @Override
    public Integer call() throws InterruptedException {
        int asked =
                threads == null ? Runtime.getRuntime().availableProcessors() : ContestOptions.checkedThreads(threads);
        Capacity capacity =
                Capacity.within(Runtime.getRuntime().maxMemory(), DEFAULT_TABLE_BYTES, 1, asked, time != null);
        Output noEcho = new Output(OutputStream.nullOutputStream(), StandardCharsets.UTF_8);
        Input input = new ScriptInput(open(), noEcho, false);
        Output output = Main.standardOutput();
        Pipeline.run(
                () -> nextJob(input, capacity.tableBytes()),
                capacity.threads(),
                answer -> write(answer, output),
                output::flush);
        return anyError ? Main.FAILED : Main.OK;
    }

    private InputStream open() {
        if (file.equals(STANDARD_INPUT)) {
            return System.in;
        }
        Path path = BadFlag.unless("the file", file, () -> Path.of(file));
        if (Files.isDirectory(path)) {
            throw new BadFlag("the file", file, "it is a folder");
        }
        try {
            return Files.newInputStream(path);
        } catch (IOException e) {
            throw new BadFlag(
                    "the file", file, String.valueOf(RecordException.from(e).getMessage()));
        }
    }

    private @Nullable Callable<Answer> nextJob(Input input, long tableBytes) {
        String line = input.read("");
        while (line != null && line.startsWith("#")) {
            line = input.read("");
        }
        long number = input.lineNumber();
        String moves = line;
        return moves == null ? null : () -> answer(moves, tableBytes).forLine(number);
    }

    private Answer answer(String moves, long tableBytes) {
        if (Input.isTooLong(moves)) {
            return Answer.refused("it is longer than " + Input.MAX_LINE + " characters");
        }
        try {
            LoadedGame position = RecordReader.readMoves(moves, rules);
            Game game = position.game();
            if (game.isOver()) {
                return Answer.over(game.winner()).withNotes(position.notes());
            }
            // The solver gets half of an analyst's bytes, and the engine is never started.
            Analyst analyst = new Analyst(rules, 2 * tableBytes);
            Monitor monitor = winnerOnly ? new UntilEachIsDecided() : Monitor.NONE;
            Budget budget = new Budget(
                    Limits.of(Optional.ofNullable(time), DEFAULT_WORK.multipliedBy(allMoves ? 2 : 1)), monitor);
            Budget first = budget.share(allMoves ? 0.5 : 1);
            Solution solution = winnerOnly ? analyst.decide(game, first) : analyst.solve(game, first);
            Map<Point, Solution> each = allMoves ? analyst.solveEach(game, 0, budget) : Map.of();
            return Answer.searched(solution, each).withNotes(position.notes());
        } catch (RecordException e) {
            return Answer.refused(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return Answer.refused("the search ran out of memory; start Java with a larger -Xmx");
        }
    }

    private void write(Answer answer, Output output) {
        anyError |= answer.isRefusal();
        output.line(format == Format.TEXT ? answer.text() : answer.json());
        if (++answers % ANSWERS_PER_GC == 0) {
            System.gc();
        }
    }

    /** Ends the search of all moves before it turns to their lengths. */
    private static final class UntilEachIsDecided implements Monitor {
        private volatile boolean done;

        @Override
        public void report(SearchReport progress) {
            if (progress.news() instanceof SearchReport.MovesDecided moves && moves.done() == moves.total()) {
                done = true;
            }
        }

        @Override
        public boolean stopRequested() {
            return done;
        }
    }
}
