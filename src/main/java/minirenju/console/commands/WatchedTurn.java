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
    private final Conversation conversation;
    private final Monitor monitor;

    WatchedTurn(Conversation conversation) {
        this.conversation = conversation;
        this.monitor = conversation.display().startWork(conversation.game());
    }

    @Override
    public Random random() {
        return conversation.thinking().random();
    }

    @Override
    public Optional<Duration> timeLimit() {
        return conversation.thinking().timeLimit();
    }

    @Override
    public int threads() {
        return conversation.thinking().threads();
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
        conversation.display().endWork();
    }
}
