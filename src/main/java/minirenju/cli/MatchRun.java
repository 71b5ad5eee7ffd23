package minirenju.cli;

import java.io.IOException;
import java.time.Duration;
import minirenju.console.Output;
import minirenju.match.Match;
import minirenju.match.Pairing;
import minirenju.match.PlayedGame;
import minirenju.match.RecordFolder;
import minirenju.match.Score;
import minirenju.player.Deadline;
import org.jspecify.annotations.Nullable;

/** A match joined to the process: progress on a terminal, and the score at the end, however the end comes. */
final class MatchRun {
    private static final Duration BETWEEN_UPDATES = Duration.ofMillis(100);

    private final Output output = Main.standardOutput();
    private final boolean watched = Play.isAtTerminal();
    private final Pairing pairing;
    private final int games;
    private final @Nullable RecordFolder records;
    private final Match match;
    private Deadline nextUpdate = Deadline.in(Duration.ZERO);
    private int progressWidth;
    private boolean reported;

    MatchRun(Pairing pairing, int games, @Nullable RecordFolder records) {
        this.pairing = pairing;
        this.games = games;
        this.records = records;
        this.match = new Match(pairing, games, this::gameEnded);
    }

    /** Returns the exit status. */
    int run(int threads) {
        output.line(pairing.first() + " against " + pairing.second() + ": " + games + (games == 1 ? " game" : " games")
                + " (" + pairing.rules() + "), seed " + pairing.seed() + ".");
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

    private void gameEnded(PlayedGame game, Score score) throws IOException {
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
        Score score = match.stop();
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
