package minirenju.cli;

import java.io.IOException;
import java.util.function.IntFunction;
import minirenju.match.Contest;
import minirenju.match.GameSettings;
import minirenju.match.PlayedGame;
import minirenju.match.RecordFolder;
import minirenju.match.Scheduler;
import minirenju.player.PlayerFailure;
import minirenju.terminal.prompt.ProgressLine;
import minirenju.text.Output;
import org.jspecify.annotations.Nullable;

/** Runs a match or a tournament: shows progress on a terminal, and prints the score even after a signal or failure. */
final class ContestRun {
    private final Output output = Main.standardOutput();
    private final Contest contest;
    private final @Nullable RecordFolder records;
    private final ProgressLine progress;
    private final IntFunction<String> score;
    private final Scheduler scheduler;
    private boolean forPeople;
    private boolean reported;

    /** @param score gives the closing text, from the number of games that were counted */
    ContestRun(Contest contest, @Nullable RecordFolder records, ProgressLine progress, IntFunction<String> score) {
        this.contest = contest;
        this.records = records;
        this.progress = progress;
        this.score = score;
        this.scheduler = new Scheduler(contest, this::gameEnded);
    }

    static String describe(int games, GameSettings settings) {
        return games + (games == 1 ? " game" : " games") + " (" + settings.rules() + "), seed " + settings.seed() + ".";
    }

    /** Returns the exit status. Without a title the output is for a program, and holds nothing but the score. */
    int run(@Nullable String title, int threads) {
        forPeople = title != null;
        if (title != null) {
            output.line(title);
            output.flush();
        }
        progress.show("Playing the first game");
        Runtime.getRuntime().addShutdownHook(new Thread(this::reportOnSignal));
        try {
            scheduler.play(threads);
        } catch (IOException | PlayerFailure e) {
            report();
            Main.complain(String.valueOf(e.getMessage()));
            return Main.FAILED;
        }
        report();
        return Main.OK;
    }

    /** After Ctrl-C, {@link Scheduler#stop} waits for this to return, so each counted game is saved whole. */
    private void gameEnded(int number, PlayedGame game) throws IOException {
        if (records != null) {
            records.save(number, game);
        }
        if (progress.isDue()) {
            progress.show(scheduler.counted() + " of " + contest.games() + ": " + contest.brief());
        }
    }

    private synchronized void report() {
        int counted = scheduler.stop();
        if (reported) {
            return;
        }
        reported = true;
        progress.show("");
        if (counted < contest.games() && forPeople) {
            output.line("Stopped after " + counted + " of " + contest.games() + ".");
        } else if (counted < contest.games()) {
            Main.complain("stopped after " + counted + " of " + contest.games() + " games");
        }
        output.write(score.apply(counted));
        output.flush();
    }

    private void reportOnSignal() {
        try {
            report();
        } catch (Output.Failure ignored) {
            // The signal ended whatever was reading the output too.
        }
    }
}
