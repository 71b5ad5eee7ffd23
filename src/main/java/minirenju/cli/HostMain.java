package minirenju.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;
import minirenju.guest.plugin.Host;

/** Starts the JVM of one entrant in a tournament, and keeps the player away from the pipes to the referee. */
public final class HostMain {
    private HostMain() {}

    @SuppressWarnings("FutureReturnValueIgnored") // The JVM halts, so nothing is left to read the result.
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Host host = new Host(new FileOutputStream(FileDescriptor.out));
        InputStream requests = System.in;
        PrintStream drain = new PrintStream(host.drain());
        System.setIn(InputStream.nullInputStream());
        System.setOut(drain);
        System.setErr(drain);
        // If the referee is killed, nobody is left to end a player that is stuck in a loop, so we end with it.
        ProcessHandle.current().parent().ifPresent(referee -> referee.onExit().thenRun(HostMain::halt));
        host.serve(List.of(args), requests);
        halt();
    }

    private static void halt() {
        Runtime.getRuntime().halt(Main.OK);
    }
}
