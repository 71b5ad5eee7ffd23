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
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.SearchReport;
import minirenju.search.Solution;
import minirenju.text.Output;
import minirenju.text.Seconds;
import org.jspecify.annotations.Nullable;

/** {@code minirenju solve}. Each position gets its own solver, so no answer depends on another or on the threads. */
final class SolveCommand extends Subcommand {
    private static final Duration DEFAULT_WORK = Duration.ofSeconds(10);
    private static final long DEFAULT_TABLE_BYTES = 256L << 20;

    private static final String STANDARD_INPUT = "-";

    /**
     * Answers that queue behind a slow position live long enough to reach the old generation. The JVM would let that
     * grow to hundreds of MB before collecting it, so we ask for a collection now and then.
     */
    private static final int ANSWERS_PER_GC = 5000;

    private enum Format {
        JSONL,
        TEXT
    }

    private final Flag<String> file =
            flags.optionalArgument("FILE", STANDARD_INPUT, "The positions; standard input by default.");
    private final Flag<Rules> rules = flags.value("--game GAME", NamedGames::parse, Rules.MINI, GameOptions.GAMES);
    private final Flag<Optional<Duration>> time = flags.optional(
            "--time SECONDS",
            Seconds::parse,
            "The most for each position. Without it each gets a fixed amount of work.");
    private final Flag<Boolean> winnerOnly =
            flags.toggle("--winner-only", "Stops once the winner is proven, without finding how fast.");
    private final Flag<Boolean> allMoves = flags.toggle("--all-moves", "Also answers for each legal move.");
    private final Flag<Integer> threads = flags.value(
            "--threads N", ContestOptions.THREADS, Main.CORES, "How many to solve at once; by default, one a core.");
    private final Flag<Format> format = flags.choice("--format FORMAT", Format.JSONL, "jsonl (the default) or text.");

    private boolean anyError;
    private long answers;

    @Override
    protected int run() {
        Capacity capacity = Capacity.within(
                Runtime.getRuntime().maxMemory(),
                DEFAULT_TABLE_BYTES,
                1,
                threads.get(),
                time.get().isPresent());
        Output noEcho = new Output(OutputStream.nullOutputStream(), StandardCharsets.UTF_8);
        Input input = new ScriptInput(open(file.get()), noEcho, false);
        Output output = Main.standardOutput();
        OrderedJobs.run(
                () -> nextJob(input, capacity.tableBytes()),
                capacity.threads(),
                answer -> write(answer, output),
                output::flush);
        return anyError ? Main.FAILED : Main.OK;
    }

    private static InputStream open(String file) {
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
            LoadedGame position = RecordReader.readMoves(moves, rules.get());
            Game game = position.game();
            if (game.isOver()) {
                return Answer.over(game.winner()).withNotes(position.notes());
            }
            Monitor monitor = winnerOnly.get() ? new UntilEachIsDecided() : Monitor.NONE;
            Budget budget =
                    new Budget(Limits.of(time.get(), DEFAULT_WORK.multipliedBy(allMoves.get() ? 2 : 1)), monitor);
            Budget first = budget.share(allMoves.get() ? 0.5 : 1);
            Analyst analyst = Analyst.forProofs(rules.get(), tableBytes).afterLookingForAWin(game, first);
            Solution solution = winnerOnly.get() ? analyst.decide(game, first) : analyst.solve(game, first);
            Map<Point, Solution> each = allMoves.get() ? analyst.solveEach(game, 0, budget) : Map.of();
            return Answer.searched(solution, each).withNotes(position.notes());
        } catch (RecordException e) {
            return Answer.refused(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return Answer.refused("the search ran out of memory; start Java with a larger -Xmx");
        }
    }

    private void write(Answer answer, Output output) {
        anyError |= answer.isRefusal();
        output.line(format.get() == Format.TEXT ? answer.text() : answer.json());
        if (++answers % ANSWERS_PER_GC == 0) {
            System.gc();
        }
    }

    /** Stops the search once every move's winner is known, before it works out how long each win takes. */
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
