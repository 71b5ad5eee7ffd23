package minirenju.terminal;

import java.util.Locale;
import minirenju.console.Output;
import minirenju.console.Text;
import minirenju.console.Work;

/**
 * One line that shows how long work has gone on and what it has found. It keeps its own time, so it moves even for a
 * player that never reports, and it uses only carriage returns, which the dumbest terminal knows.
 */
final class LiveLine implements Work {
    private static final long QUIET_MILLIS = 300;
    private static final long REDRAW_MILLIS = 100;

    private final Output output;
    private final Keyboard keyboard;
    private final long startNanos = System.nanoTime();
    private volatile long nodes;
    private volatile String finding = "";
    private int shownLength;
    private boolean closed;

    private LiveLine(Output output, Keyboard keyboard) {
        this.output = output;
        this.keyboard = keyboard;
    }

    /** The preface is shown once, above the line, if the work lasts long enough to have one. */
    static LiveLine start(Output output, Keyboard keyboard, String preface) {
        LiveLine line = new LiveLine(output, keyboard);
        Thread painter = new Thread(() -> line.paintUntilClosed(preface), "progress");
        painter.setDaemon(true);
        painter.start();
        return line;
    }

    @Override
    public boolean stopRequested() {
        return keyboard.isInterrupted();
    }

    @Override
    public void report(long nodes, String finding) {
        this.nodes = nodes;
        this.finding = finding;
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (shownLength > 0) {
            paint("");
            output.write("\r");
            output.flush();
        }
    }

    private void paintUntilClosed(String preface) {
        try {
            Thread.sleep(QUIET_MILLIS);
            for (String above = preface; repaint(above); above = "") {
                Thread.sleep(REDRAW_MILLIS);
            }
        } catch (InterruptedException | Output.Failure e) {
            // Nobody is watching. If the terminal has gone, the command loop finds out when it next writes.
            Thread.currentThread().interrupt();
        }
    }

    private synchronized boolean repaint(String above) {
        if (!closed) {
            output.write(above);
            String text = describe((System.nanoTime() - startNanos) / 1e9, nodes, finding);
            // A line that reached the last column would wrap, and could not be taken back.
            paint(text.substring(0, Math.min(text.length(), keyboard.windowWidth() - 1)));
            output.flush();
        }
        return !closed;
    }

    private void paint(String text) {
        output.write("\r" + text + " ".repeat(Math.max(0, shownLength - text.length())));
        shownLength = text.length();
    }

    static String describe(double seconds, long nodes, String finding) {
        String count = nodes == 0 ? "" : String.format(Locale.ROOT, ", %,d nodes", nodes);
        String news = finding.isBlank() ? "" : ": " + Text.printable(finding);
        return String.format(Locale.ROOT, "Thinking %.1f s", seconds) + count + news + " (Ctrl-C stops)";
    }
}
