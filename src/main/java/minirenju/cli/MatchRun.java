package minirenju.cli;

import java.io.IOException;
import java.time.Duration;
import minirenju.console.Output;
import minirenju.match.Fixture;
import minirenju.match.Match;
import minirenju.match.PlayedGame;
import minirenju.match.RecordFolder;
import minirenju.match.Scoresheet;
import minirenju.player.Deadline;
import org.jspecify.annotations.Nullable;

/** A match joined to the process: progress on a terminal, and the score at the end, however the end comes. */
final class MatchRun {
    private static final Duration BETWEEN_UPDATES = Duration.ofMillis(100);

    private final Output output = Main.standardOutput();
    private final boolean watched = Play.isAtTerminal();
    private final Fixture fixture;
    private final int games;
    private final @Nullable RecordFolder records;
    private final Match match;
    private Deadline nextUpdate = Deadline.in(Duration.ZERO);
    private int progressWidth;
    private boolean reported;

    MatchRun(Fixture fixture, int games, @Nullable RecordFolder records) {
        this.fixture = fixture;
        this.games = games;
        this.records = records;
        this.match = new Match(fixture, games, this::gameEnded);
    }

    /** Returns the exit status. */
    int run(int threads) {
        output.line(fixture.first() + " against " + fixture.second() + ": " + games + (games == 1 ? " game" : " games")
                + " (" + fixture.rules() + "), seed " + fixture.seed() + ".");
        showProgress("Playing the first game");
        Runtime.getRuntime().addShutdownHook(new Thread(this::reportOnSignal));
        try {
            match.play(threads);
            return Main.OK;
        } catch (IOException e) {
            showProgress("");
            Main.complain(String.valueOf(e.getMessage()));
            return Main.FAILED;
        } finally {
            report();
        }
    }

    private void gameEnded(PlayedGame game, Scoresheet score) throws IOException {
        if (records != null) {
            records.save(game);
        }
        if (watched && nextUpdate.hasPassed()) {
            nextUpdate = Deadline.in(BETWEEN_UPDATES);
            showProgress(score.games() + " of " + games + ": " + score.brief());
        }
    }

    /** Writes over the last progress line with spaces, which every terminal understands. */
    private void showProgress(String text) {
        if (watched) {
            output.write("\r" + " ".repeat(progressWidth + "^C".length()) + "\r" + text);
            progressWidth = text.length();
        }
        output.flush();
    }

    private synchronized void report() {
        Scoresheet score = match.stop();
        if (reported) {
            return;
        }
        reported = true;
        showProgress("");
        if (score.games() < games) {
            output.line("Stopped after " + score.games() + " of " + games + ".");
        }
        score.report().forEach(output::line);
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
