package minirenju.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.channels.Channels;
import java.time.Duration;
import minirenju.analysis.Analyst;
import minirenju.guest.gomocup.EngineServer;

/** {@code minirenju gomocup}. A manager may read standard error as a reply, so nothing is ever written there. */
final class GomocupCommand extends Subcommand {
    /** A manager's clock also counts the launcher and the loading of the JVM, which the JVM's uptime leaves out. */
    private static final Duration BEFORE_JAVA = Duration.ofMillis(200);

    @Override
    protected int run() {
        // A read from a channel can be interrupted. One from System.in would hold up the exit by 0.3 s.
        InputStream in = Channels.newInputStream(new FileInputStream(FileDescriptor.in).getChannel());
        EngineServer server = new EngineServer(
                in,
                (rules, bytes) -> new Analyst(rules, bytes)::choose,
                Main.version(),
                GomocupCommand::timeSinceLaunch);
        try {
            server.serve(new FileOutputStream(FileDescriptor.out));
            return Main.OK;
        } catch (IOException managerGone) {
            return Main.FAILED;
        }
    }

    private static Duration timeSinceLaunch() {
        return BEFORE_JAVA.plusMillis(ManagementFactory.getRuntimeMXBean().getUptime());
    }
}
