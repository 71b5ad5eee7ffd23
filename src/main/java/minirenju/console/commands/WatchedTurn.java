package minirenju.console.commands;

import java.time.Duration;
import java.util.Optional;
import java.util.Random;
import minirenju.console.Conversation;
import minirenju.player.Turn;
import minirenju.search.Monitor;
import minirenju.search.SearchReport;

/** A player's turn at the console: the session's chance and time limit, and the display's progress and stop signal. */
final class WatchedTurn implements Turn, Monitor, AutoCloseable {
    private final Conversation talk;
    private final Monitor monitor;

    WatchedTurn(Conversation talk) {
        this.talk = talk;
        this.monitor = talk.display().startWork(talk.game());
    }

    @Override
    public Random random() {
        return talk.thinking().random();
    }

    @Override
    public Optional<Duration> timeLimit() {
        return talk.thinking().timeLimit();
    }

    @Override
    public int threads() {
        return talk.thinking().threads();
    }

    @Override
    public boolean stopRequested() {
        return monitor.stopRequested();
    }

    @Override
    public void report(SearchReport progress) {
        monitor.report(progress);
    }

    @Override
    public void report(long nodes, String finding) {
        report(new SearchReport(nodes, new SearchReport.Remark(finding)));
    }

    @Override
    public void close() {
        talk.display().endWork();
    }
}
