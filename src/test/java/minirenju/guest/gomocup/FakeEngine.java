package minirenju.guest.gomocup;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;

/** An engine that takes the first free point of the top row, or has the fault it is told to. It logs what it hears. */
public final class FakeEngine {
    private static final Set<String> TAKEN = new HashSet<>();

    private FakeEngine() {}

    /** The command that runs it. The log's first line is its process id. */
    public static String command(String fault, Path log) {
        try {
            Path java = Path.of(System.getProperty("java.home"), "bin", "java");
            Path classes = Path.of(FakeEngine.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
            return "\"%s\" -XX:TieredStopAtLevel=1 -cp \"%s\" %s %s \"%s\""
                    .formatted(java, classes, FakeEngine.class.getName(), fault, log);
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    public static boolean isRunning(Path log) throws IOException {
        return ProcessHandle.of(Long.parseLong(Files.readAllLines(log).get(0)))
                .filter(ProcessHandle::isAlive)
                .isPresent();
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        String fault = args[0];
        Path log = Files.writeString(
                Path.of(args[1]), Long.toString(ProcessHandle.current().pid()).concat("\n"));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.US_ASCII));
        System.out.println("Fake 1.0, with a banner");
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            Files.writeString(log, line.concat("\n"), StandardOpenOption.APPEND);
            String[] words = line.split("[ ,]");
            switch (words[0]) {
                case "START", "RECTSTART" -> System.out.println(fault.equals("picky") ? "ERROR bad size" : "OK");
                case "ABOUT" -> {
                    if (!fault.equals("old")) {
                        System.out.println(fault.equals("any") ? "name=\"x\", run_length=\"any\"" : "name=\"x\"");
                    }
                }
                case "RESTART" -> {
                    TAKEN.clear();
                    System.out.println(fault.equals("old") ? "UNKNOWN" : "OK");
                }
                case "BEGIN", "DONE" -> move(fault);
                case "PLAY" -> System.out.println(line.substring("PLAY ".length()));
                case "TURN" -> {
                    TAKEN.add(line.substring("TURN ".length()));
                    move(fault);
                }
                default -> TAKEN.add(line.replaceFirst(",[12]$", ""));
            }
        }
    }

    private static void move(String fault) throws IOException, InterruptedException {
        switch (fault) {
            case "crash" -> {
                System.err.println("no weights");
                System.exit(3);
            }
            case "orphan" -> {
                Process child = new ProcessBuilder("sleep", "60").inheritIO().start();
                System.err.println(child.pid());
                System.exit(3);
            }
            case "shy" -> System.out.println("SUGGEST 3,4");
            case "hang" -> {
                System.err.println("thinking");
                Thread.sleep(60_000);
            }
            case "flood" -> flood();
            case "cheat" -> System.out.println("99,0");
            default -> {
                int column = 0;
                while (!TAKEN.add(column + ",0")) {
                    column++;
                }
                System.out.print("MESSAGE 1,1\r\nERROR unknown INFO\r\n\r\n" + column + ",0 \r\n");
            }
        }
    }

    private static void flood() {
        String endlessLine = "x".repeat(10_000);
        while (!System.out.checkError()) {
            System.out.print(endlessLine);
            System.err.println(endlessLine);
        }
    }
}
