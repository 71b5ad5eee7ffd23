package minirenju.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minirenju.board.Point;
import minirenju.console.Phrases;
import minirenju.console.TestConsole;
import minirenju.record.Cursor;
import minirenju.record.GameRecord;
import minirenju.record.Node;
import minirenju.record.RecordReader;
import minirenju.record.Request;
import minirenju.record.Step;
import minirenju.record.kept.KeptGames;
import minirenju.record.sgf.SgfWriter;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Types thousands of seeded commands, and checks after each that the record lost only what it was allowed to. */
class RandomCommandsTest {
    private static final List<String> LOOKS =
            List.of("print", "history", "position", "hint", "review", "solve", "computer", "comment", "games");
    private static final List<String> CURSOR = List.of(
            "undo",
            "undo",
            "undo 2",
            "undo all",
            "redo",
            "redo all",
            "goto 0",
            "goto 1",
            "goto 3",
            "goto end",
            "goto 99");
    private static final List<String> CHANGES =
            List.of("resign", "go random", "comment A remark.", "choose two", "choose black");
    private static final List<String> SEATINGS =
            List.of("computer off", "computer off", "computer random", "computer black", "computer nobody");
    private static final List<String> SAVES = List.of("save F", "save F overwrite", "save F notes overwrite");
    private static final List<String> REPLACEMENTS = List.of(
            "new",
            "new 3,4,3",
            "new 3,4,3 swap2",
            "new tictactoe fair",
            "new chess",
            "play",
            "rematch",
            "puzzle 2 1",
            "position 0 0, 1 1",
            "setup black 0 0, 2 1 turn white",
            "load F",
            "load F",
            "resume",
            "games 2");

    @TempDir
    Path folder;

    private TestConsole console;
    private Path file;

    /** The lines of the game in hand that came from a file, or lead to a comment. They must never go. */
    private final Set<List<Step>> permanent = new HashSet<>();

    private int gamesWithSteps;

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 10"})
    void nothingIsLostOrChangedUnasked(boolean atTerminal, int firstSeed) throws IOException {
        int variationsSeen = 0;
        for (int seed = firstSeed; seed < firstSeed + 10; seed++) {
            Random random = new Random(seed);
            file = Files.createDirectory(folder.resolve("saves" + seed)).resolve("game.sgf");
            console = new TestConsole(atTerminal ? folder.resolve("state" + seed) : null, seed);
            console.type("new 3,4,3");
            permanent.clear();
            gamesWithSteps = 0;
            List<String> typed = new ArrayList<>();
            for (int i = 0; i < 250; i++) {
                typed.add(command(random));
                try {
                    obey(typed.get(i));
                } catch (AssertionError | RuntimeException e) {
                    throw new AssertionError("after " + String.join("; ", typed), e);
                }
                variationsSeen += console.session.inHand().variations().size();
            }
            console.close();
        }
        assertThat(variationsSeen).isGreaterThan(50);
    }

    private static String command(Random random) {
        int kind = random.nextInt(40);
        if (kind < 16) {
            return random.nextInt(3) + " " + random.nextInt(4);
        }
        List<String> choices = kind < 27
                ? CURSOR
                : kind < 30 ? LOOKS : kind < 33 ? CHANGES : kind < 35 ? SEATINGS : kind < 38 ? SAVES : REPLACEMENTS;
        return choices.get(random.nextInt(choices.size()));
    }

    private void obey(String command) throws IOException {
        GameInHand before = console.session.inHand();
        List<Object> everything = everything();
        Set<List<Step>> lines = lines(before.cursor.record());
        List<Step> here = steps(before.cursor.node());
        List<Point> mainLine = before.mainLine().game().moves();
        boolean wasStudying = before.isStudying();
        boolean wasWorthKeeping = before.isWorthKeeping;
        GameRecord inFile = Files.exists(file) ? read(file) : null;

        String reply = console.type(command.replace(" F", " " + file));

        GameInHand after = console.session.inHand();
        if (!reply.startsWith("Ok.")) {
            assertThat(reply).matches("(Sorry,|Huh\\?) .*\n");
            assertThat(everything()).isEqualTo(everything);
            return;
        }
        assertThat(after != before).isEqualTo(REPLACEMENTS.contains(command));
        assertThat(after.game().moves()).isEqualTo(moves(steps(after.cursor.node())));
        if (after != before) {
            permanent.clear();
            permanent.addAll(after.origin() == Origin.FILE ? lines(after.cursor.record()) : Set.of());
            gamesWithSteps += after.isWorthKeeping && !command.matches("resume|games 2") ? 1 : 0;
        } else {
            checkTheTree(command, reply, lines, here);
            gamesWithSteps += after.isWorthKeeping && !wasWorthKeeping ? 1 : 0;
            if (wasStudying && after.isStudying()) {
                assertThat(after.mainLine().game().moves()).isEqualTo(mainLine);
            }
        }
        if (LOOKS.contains(command)) {
            assertThat(everything()).isEqualTo(everything);
        }
        if (SAVES.contains(command)) {
            assertThat(read(file).holds(after.copyOfRecord())).isTrue();
            assertThat(inFile == null
                            || savedFiles().stream()
                                    .anyMatch(saved -> read(saved).holds(inFile)))
                    .isTrue();
        }
        console.session.keeper().games().ifPresent(this::checkWhatIsKept);
    }

    private void checkTheTree(String command, String reply, Set<List<Step>> before, List<Step> from) {
        Cursor cursor = console.session.inHand().cursor;
        if (command.startsWith("comment ")) {
            // When a resignation is taken back, its comment goes to the move before it.
            permanent.add(steps(cursor.node()).stream()
                    .filter(step -> !(step instanceof Step.Resignation))
                    .toList());
        }
        Set<List<Step>> after = lines(cursor.record());
        assertThat(after).containsAll(permanent);
        Set<List<Step>> lost = new HashSet<>(before);
        lost.removeAll(after);
        lost.removeIf(line -> line.get(line.size() - 1) instanceof Step.Resignation && command.startsWith("undo"));
        boolean stepWasMade = Character.isDigit(command.charAt(0))
                || command.matches("go .*|choose .*")
                || reply.matches("(?s).* (plays|takes) .*");
        if (!stepWasMade) {
            assertThat(lost).isEmpty();
        } else if (!lost.isEmpty()) {
            // What goes is one line without branches, which a step has replaced.
            List<Step> longest = Collections.max(lost, Comparator.comparing(List::size));
            assertThat(lost).allMatch(line -> longest.subList(0, line.size()).equals(line));
            assertThat(CURSOR.contains(command)
                            || longest.subList(0, from.size()).equals(from))
                    .isTrue();
        }
    }

    private void checkWhatIsKept(KeptGames kept) {
        List<KeptGames.Dated> games = kept.latest(Integer.MAX_VALUE);
        assertThat(games).hasSize(gamesWithSteps);
        GameInHand inHand = console.session.inHand();
        if (inHand.isWorthKeeping) {
            String text = SgfWriter.write(inHand.cursor.record());
            assertThat(games)
                    .anyMatch(game -> SgfWriter.write(game.game().record()).equals(text));
        }
    }

    private List<Object> everything() throws IOException {
        GameInHand inHand = console.session.inHand();
        List<Object> all = new ArrayList<>(List.of(
                inHand,
                SgfWriter.write(inHand.copyOfRecord()),
                inHand.cursor.node(),
                inHand.cursor.next(),
                inHand.game().outcome(),
                inHand.mode(),
                inHand.players(),
                inHand.isStudying(),
                Phrases.of(inHand.series())));
        for (Path saved : savedFiles()) {
            all.add(Files.readString(saved));
        }
        return all;
    }

    private List<Path> savedFiles() {
        return Stream.of(file.getParent().toFile().listFiles())
                .map(File::toPath)
                .sorted()
                .toList();
    }

    private static GameRecord read(Path saved) {
        try {
            return RecordReader.read(saved, Request.FIRST_GAME).record();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The way to each node. */
    private static Set<List<Step>> lines(GameRecord record) {
        return record.root().subtree().stream().map(RandomCommandsTest::steps).collect(Collectors.toSet());
    }

    private static List<Step> steps(Node node) {
        return node.path().stream().map(Node::step).toList();
    }

    private static List<Point> moves(List<Step> steps) {
        return steps.stream()
                .flatMap(step -> step instanceof Step.Move move ? Stream.of(move.point()) : Stream.of())
                .toList();
    }
}
