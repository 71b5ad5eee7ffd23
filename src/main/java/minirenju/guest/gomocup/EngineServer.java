package minirenju.guest.gomocup;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Swap2;
import minirenju.game.Game;
import minirenju.guest.process.Inbox;
import minirenju.player.Deadline;
import minirenju.player.Roster;
import minirenju.rules.Rules;
import minirenju.search.Limits;
import org.jspecify.annotations.Nullable;

/** Our engine for other programs: answers a manager's commands. A refused command changes nothing. */
public final class EngineServer {
    /** A script sends {@code END} before it has its move, so the search goes on a little. Piskvork allows 0.7 s. */
    private static final Duration THINKING_AFTER_END = Duration.ofMillis(300);

    /** Warming up never delays the first {@code OK} past this time from when it was asked for. */
    private static final Duration READY_BY = Duration.ofMillis(700);

    /** If the first line takes this long to come, the manager's clock was not yet running at our launch. */
    private static final Duration IDLE = Duration.ofMillis(100);

    private static final int MAX_STONES = Rules.MAX_SIDE * Rules.MAX_SIDE;

    private final ManagerSettings settings = new ManagerSettings();
    private final TimedSearch search;
    private final String version;
    private final Supplier<Duration> age;
    private final Inbox inbox;
    private @Nullable Stones stones;
    private volatile @Nullable Deadline endDeadline;
    private boolean ended;

    /** The process's age when it last waited for input before {@code START}. No clock of the manager's ran before. */
    private Duration idleUntil = Duration.ZERO;

    /** A manager that does not wait for the first {@code OK} charges the time up to it to the first move. */
    private Duration startUp = Duration.ZERO;

    /**
     * @param age says how long ago this process was launched
     */
    public EngineServer(InputStream in, Searcher.Factory factory, String version, Supplier<Duration> age) {
        this.inbox = new Inbox(in);
        this.search = new TimedSearch(factory);
        this.version = version;
        this.age = age;
    }

    /** Answers until {@code END} or the end of input. */
    public void serve(OutputStream out) throws IOException {
        try (inbox;
                search) {
            boolean awaited = false;
            for (Optional<String> line = nextCommand(awaited); line.isPresent(); line = nextCommand(awaited)) {
                String reply = answer(Protocol.Line.of(line.get()));
                awaited = !reply.isEmpty() && inbox.isEmpty();
                if (!reply.isEmpty() && !ended) {
                    out.write((reply + "\n").getBytes(StandardCharsets.US_ASCII));
                    out.flush();
                }
            }
        }
    }

    /** @param awaited whether the manager had sent nothing more when it got the last reply */
    private Optional<String> nextCommand(boolean awaited) {
        long since = System.nanoTime();
        boolean waits = inbox.isEmpty();
        Optional<String> line = nextLine();
        if (stones == null && (awaited || (waits && System.nanoTime() - since > IDLE.toNanos()))) {
            idleUntil = age.get();
        }
        return line;
    }

    private Optional<String> nextLine() {
        Optional<String> line = ended ? Optional.empty() : inbox.next();
        ended = line.isEmpty() || Protocol.Line.of(line.get()).word().equals("END");
        return ended ? Optional.empty() : line;
    }

    private String answer(Protocol.Line command) {
        long asked = System.nanoTime();
        String rest = command.rest();
        try {
            return switch (command.word()) {
                case "START" -> start(board(rest + "," + rest, "START SIZE"));
                case "RECTSTART" -> start(board(rest, "RECTSTART WIDTH,HEIGHT"));
                case "RESTART" -> start(stones().cleared());
                case "BEGIN" -> move(stones(), asked);
                case "TURN" -> move(stones().with(point(rest), false), asked);
                case "BOARD" -> move(readBoard(), asked);
                case "TAKEBACK" -> takeBack(point(rest));
                case "INFO" -> note(Protocol.Line.of(rest));
                case "ABOUT" -> "name=\"miniRenju\", version=\"" + version + "\", " + Protocol.ANY_RUN_LENGTH;
                case "SWAP2BOARD" -> swap2(readBody("SWAP2BOARD"), asked);
                default -> "UNKNOWN command " + command.word();
            };
        } catch (BadCommand bad) {
            return "ERROR " + bad.getMessage();
        }
    }

    private String start(Stones empty) {
        if (stones == null) {
            Duration spare = READY_BY.minus(age.get().minus(idleUntil));
            // A manager that has not waited for OK may have started the clock.
            if (inbox.isEmpty() && !spare.isNegative()) {
                search.warmUp(spare, () -> !inbox.isEmpty());
            }
            startUp = inbox.isEmpty() ? Duration.ZERO : age.get().minus(idleUntil);
        }
        stones = empty;
        settings.startGame();
        return "OK";
    }

    private String move(Stones position, long askedNanos) throws BadCommand {
        Game game = position.asGame(settings);
        Limits limits = settings.limits(game.rules(), timeUsed(askedNanos));
        // The protocol has no pass and no draw, and a manager that skips ERROR would wait for ever.
        TimedSearch.Choice choice = game.isOver()
                ? new TimedSearch.Choice(position.firstVacant(), Optional.of("Every vacant point is forbidden"))
                : search.choose(game, settings.tableBytes(), limits, this::mustEnd);
        position.add(choice.move(), true);
        endTurn(position, askedNanos);
        return choice.remark().map(remark -> "MESSAGE " + remark + "\n").orElse("") + Protocol.text(choice.move());
    }

    /** With no stones it opens. After three or five it takes Black with {@code SWAP}, or White with a move. */
    private String swap2(List<String> lines, long askedNanos) throws BadCommand {
        List<Point> moves = new ArrayList<>();
        for (String line : lines) {
            // The specification has only X,Y here, but a manager written for Rapfi must add the owner.
            moves.add(point(line.replaceFirst("(,.+),[12]$", "$1")));
        }
        if (!List.of(0, 3, 5).contains(moves.size())) {
            throw new BadCommand("SWAP2BOARD takes 0, 3 or 5 stones");
        }
        Stones asWhite = stones().withMoves(moves, Stone.WHITE);
        Game game = asWhite.asGame(settings);
        Duration time = settings.limits(game.rules(), timeUsed(askedNanos)).time();
        if (moves.isEmpty()) {
            return openSwap2(game.rules(), time, askedNanos);
        }
        // Half of the time is left for White's move.
        Stone side = search.decide(turn -> Swap2.choose(game, Roster.LEVELS, turn), time.dividedBy(2), this::mustEnd);
        if (side == Stone.WHITE) {
            return move(asWhite, askedNanos);
        }
        endTurn(stones().withMoves(moves, Stone.BLACK), askedNanos);
        return "SWAP";
    }

    private String openSwap2(Rules rules, Duration time, long askedNanos) throws BadCommand {
        if (!Swap2.fits(rules)) {
            throw new BadCommand("the board is too small for swap2");
        }
        List<Point> opening = search.decide(turn -> Swap2.open(rules, Roster.LEVELS, turn), time, this::mustEnd);
        endTurn(stones().withMoves(opening, Stone.BLACK), askedNanos);
        return opening.stream().map(Protocol::text).collect(Collectors.joining(" "));
    }

    private Duration timeUsed(long askedNanos) {
        return startUp.plusNanos(System.nanoTime() - askedNanos);
    }

    private void endTurn(Stones position, long askedNanos) {
        stones = position;
        settings.spend(timeUsed(askedNanos));
        startUp = Duration.ZERO;
    }

    private boolean mustEnd() {
        Deadline deadline = endDeadline;
        if (deadline == null && inbox.holds("END")) {
            endDeadline = Deadline.in(THINKING_AFTER_END);
        }
        return deadline != null && deadline.hasPassed();
    }

    /** The lines up to {@code DONE}. None is judged until all are read, so that the command gets one reply. */
    private List<String> readBody(String command) throws BadCommand {
        List<String> lines = new ArrayList<>();
        for (Optional<String> line = nextLine();
                line.isPresent() && !line.get().equalsIgnoreCase("DONE");
                line = nextLine()) {
            // One more than fits is enough to be refused.
            if (lines.size() <= MAX_STONES) {
                lines.add(line.get());
            }
        }
        if (ended) {
            throw new BadCommand(command + " has no DONE");
        }
        return lines;
    }

    private Stones readBoard() throws BadCommand {
        List<String> lines = readBody("BOARD");
        Stones position = stones().cleared();
        for (String line : lines) {
            int comma = line.lastIndexOf(',');
            String owner = line.substring(comma + 1).strip();
            if (comma < 0 || !(owner.equals(Protocol.OWN) || owner.equals(Protocol.ENEMY))) {
                throw new BadCommand("expected X,Y,1 or X,Y,2 but got \"" + line + "\"");
            }
            position.add(point(line.substring(0, comma)), owner.equals(Protocol.OWN));
        }
        // The protocol names no colours, so the first stone is taken to be Black's.
        position.allowSetup(lines.isEmpty() || lines.get(0).endsWith(Protocol.OWN) ? Stone.BLACK : Stone.WHITE);
        return position;
    }

    private String takeBack(Point point) throws BadCommand {
        stones().remove(point);
        return "OK";
    }

    private String note(Protocol.Line setting) {
        settings.set(setting.word(), setting.rest());
        return "";
    }

    private Stones stones() throws BadCommand {
        if (stones == null) {
            throw new BadCommand("send START first");
        }
        return stones;
    }

    private static Stones board(String widthAndHeight, String usage) throws BadCommand {
        Point corner = Protocol.point(widthAndHeight).orElseThrow(() -> new BadCommand("expected " + usage));
        if (Math.min(corner.row(), corner.column()) < 1 || Math.max(corner.row(), corner.column()) > Rules.MAX_SIDE) {
            throw new BadCommand("a board has 1 to " + Rules.MAX_SIDE + " rows and columns");
        }
        return new Stones(corner.row(), corner.column());
    }

    private static Point point(String text) throws BadCommand {
        return Protocol.point(text).orElseThrow(() -> new BadCommand("expected X,Y but got \"" + text + "\""));
    }
}
