package minirenju.guest.gomocup;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.game.Setup;
import minirenju.guest.process.Child;
import minirenju.guest.process.Launcher;
import minirenju.player.Deadline;
import minirenju.player.GameClock;
import minirenju.player.Guest;
import minirenju.player.Player;
import minirenju.player.PlayerFailure;
import minirenju.player.Roster;
import minirenju.player.Turn;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/** Another program as a player. We are its manager, and start it when it first has to move. */
public final class OutsideEngine implements Guest {
    /** The protocol has no way to ask for a fixed amount of work. */
    private static final Duration USUAL_TIME = Duration.ofSeconds(1);

    private static final Duration TIME_TO_RESTART = Duration.ofSeconds(2);

    private final String name;
    private final Launcher launcher;

    /** The engine's answer or its failure to give one. Every game's instance shares it, so it is asked once. */
    private final AtomicReference<@Nullable BooleanSupplier> playsAnyLength;

    private final GameClock clock = new GameClock();
    private @Nullable EngineProcess process;
    private @Nullable Duration timeTold;
    private @Nullable Rules rules;

    /** The engine's own board: where it started, and the moves since. */
    private Setup knownSetup = Setup.NONE;

    private final List<Point> known = new ArrayList<>();

    private OutsideEngine(String name, Launcher launcher, AtomicReference<@Nullable BooleanSupplier> playsAnyLength) {
        this.name = name;
        this.launcher = launcher;
        this.playsAnyLength = playsAnyLength;
    }

    /** The roster with this engine. A bad name or command is refused with a message fit to show a user. */
    public static Roster addTo(Roster roster, String name, String command) {
        List<String> words = EngineCommand.parse(command);
        return roster.with(
                name, instances(name.toLowerCase(Locale.ROOT), () -> Child.start(new ProcessBuilder(words))));
    }

    /** Makes an instance for each game. */
    public static Supplier<Player> instances(String name, Launcher launcher) {
        AtomicReference<@Nullable BooleanSupplier> playsAnyLength = new AtomicReference<>();
        return () -> new OutsideEngine(name, launcher, playsAnyLength);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String description() {
        return "an outside engine";
    }

    @Override
    public boolean plays(Rules wanted) {
        if (wanted.runLength() == Protocol.RUN_LENGTH) {
            return true;
        }
        BooleanSupplier answer = playsAnyLength.get();
        if (answer == null) {
            answer = askAboutAnyLength(wanted);
            playsAnyLength.set(answer);
        }
        return answer.getAsBoolean();
    }

    @Override
    public Point choose(GameView game, Turn turn) {
        // Starting the engine comes before the move's deadline is set.
        prepare(game);
        Duration time = turn.timeLimit().orElse(USUAL_TIME);
        List<String> lines = settings(game.rules(), time);
        lines.addAll(request(game));
        running().send(lines);
        timeTold = time;
        try {
            Point move = clock.time(
                    game, time, turn::stopRequested, deadline -> running().await(this::move, deadline));
            running().noteMove();
            knownSetup = game.setup();
            known.clear();
            known.addAll(game.moves());
            known.add(move);
            return move;
        } catch (PlayerFailure failure) {
            // A late reply would be taken for the answer to the next request.
            close();
            throw failure;
        }
    }

    @Override
    public void pauseAfter(Duration delay) {
        if (process != null) {
            process.pauseAfter(delay);
        }
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
            process = null;
        }
    }

    /** Leaves the engine running, with a board that is either empty or one move behind the game. */
    private void prepare(GameView game) {
        boolean usable =
                process != null && !process.wasInterrupted() && game.rules().equals(rules);
        if (usable && isOneMoveBehind(game)) {
            return;
        }
        knownSetup = Setup.NONE;
        known.clear();
        if (!usable || !restart()) {
            launch(game.rules());
        }
    }

    private void launch(Rules wanted) {
        close();
        rules = null;
        process = new EngineProcess(name, launcher);
        process.send(List.of(start(wanted)));
        String verdict = process.await(OutsideEngine::verdict, Deadline.forStartUp());
        if (!isOk(verdict)) {
            throw new PlayerFailure(name, "refused " + wanted + " with " + EngineProcess.quoted(verdict));
        }
        rules = wanted;
    }

    /** An engine may ignore {@code ABOUT}. Its answer to the command after it then saves waiting for the deadline. */
    private BooleanSupplier askAboutAnyLength(Rules wanted) {
        try (EngineProcess asked = new EngineProcess(name, launcher)) {
            asked.send(List.of("ABOUT", start(wanted)));
            boolean answer = asked.await(
                    line -> line.contains(Protocol.ANY_RUN_LENGTH)
                            ? Optional.of(true)
                            : verdict(line).map(any -> false),
                    Deadline.forStartUp());
            return () -> answer;
        } catch (PlayerFailure failure) {
            return () -> {
                throw failure;
            };
        }
    }

    private static String start(Rules rules) {
        return rules.rows() == rules.columns()
                ? "START " + rules.rows()
                : "RECTSTART " + rules.columns() + "," + rules.rows();
    }

    /** An engine need not know this command. */
    private boolean restart() {
        running().send(List.of("RESTART"));
        try {
            return isOk(running().await(OutsideEngine::verdict, Deadline.forGuest(TIME_TO_RESTART)));
        } catch (PlayerFailure failure) {
            return false;
        }
    }

    /** An engine that only suggests a move waits to be told to play it, and then names it again. */
    private Optional<Point> move(String text) {
        Protocol.Line line = Protocol.Line.of(text);
        if (line.word().equals("SUGGEST")) {
            Protocol.point(line.rest()).ifPresent(point -> running().send(List.of("PLAY " + Protocol.text(point))));
        }
        return Protocol.point(text);
    }

    private static Optional<String> verdict(String line) {
        boolean isVerdict = List.of("OK", "ERROR", "UNKNOWN")
                .contains(Protocol.Line.of(line).word());
        return isVerdict ? Optional.of(line) : Optional.empty();
    }

    private static boolean isOk(String verdict) {
        return Protocol.Line.of(verdict).word().equals("OK");
    }

    /** There is no memory limit: an engine would fill it with a table, and clear that on its first move's clock. */
    private List<String> settings(Rules wanted, Duration time) {
        List<String> lines = new ArrayList<>();
        String timeForMove = "INFO timeout_turn " + time.toMillis();
        if (known.isEmpty()) {
            Collections.addAll(
                    lines, "INFO timeout_match 0", timeForMove, "INFO rule " + Protocol.rule(wanted.variant()));
            if (wanted.runLength() != Protocol.RUN_LENGTH) {
                lines.add("INFO run_length " + wanted.runLength());
            }
        } else if (!time.equals(timeTold)) {
            lines.add(timeForMove);
        }
        lines.add("INFO time_left " + Protocol.NO_TIME_LIMIT);
        return lines;
    }

    private List<String> request(GameView game) {
        List<Point> moves = game.moves();
        if (game.stones().isEmpty()) {
            return List.of("BEGIN");
        }
        if (isOneMoveBehind(game)) {
            return List.of("TURN " + Protocol.text(moves.get(moves.size() - 1)));
        }
        // Engines read the stones as a game's moves, so the colours alternate from Black for as long as they can.
        List<Point> black = stonesOf(Stone.BLACK, game);
        List<Point> white = stonesOf(Stone.WHITE, game);
        List<String> lines = new ArrayList<>(List.of("BOARD"));
        for (int index = 0; index < Math.max(black.size(), white.size()); index++) {
            for (List<Point> stones : List.of(black, white)) {
                if (index < stones.size()) {
                    boolean own = game.get(stones.get(index)) == game.toMove();
                    lines.add(Protocol.text(stones.get(index)) + "," + (own ? Protocol.OWN : Protocol.ENEMY));
                }
            }
        }
        lines.add("DONE");
        return lines;
    }

    private static List<Point> stonesOf(Stone side, GameView game) {
        return game.stones().stream().filter(point -> game.get(point) == side).toList();
    }

    private boolean isOneMoveBehind(GameView game) {
        List<Point> moves = game.moves();
        return game.setup().equals(knownSetup)
                && moves.size() == known.size() + 1
                && moves.subList(0, known.size()).equals(known);
    }

    private EngineProcess running() {
        return Objects.requireNonNull(process, "the engine was not prepared");
    }
}
