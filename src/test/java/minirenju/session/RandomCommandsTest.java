package minirenju.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import minirenju.board.Point;
import minirenju.console.TestConsole;
import minirenju.game.Game;
import minirenju.record.RecordReader;
import minirenju.record.Request;
import minirenju.rules.Rules;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Types thousands of seeded commands, and holds the session and its files against a plain model. */
class RandomCommandsTest {
    private static final List<String> LOOKS = List.of(
            "print",
            "history",
            "position",
            "hint",
            "review",
            "solve",
            "computer",
            "goto 0",
            "goto 1",
            "goto 3",
            "goto end",
            "goto 99");
    private static final List<String> STEPS =
            List.of("undo", "undo", "undo 2", "undo all", "redo", "redo all", "resign", "go random");
    private static final List<String> SEATINGS =
            List.of("computer off", "computer random", "computer black", "computer nobody");
    private static final List<String> REPLACEMENTS = List.of(
            "new",
            "new tictactoe",
            "new 3,4,3",
            "new tictactoe fair",
            "new chess",
            "rematch",
            "puzzle 2 1",
            "position 0 0, 1 1",
            "load F",
            "resume",
            "resume 2");
    private static final List<String> SAVES = List.of("save F", "save F overwrite", "save F notes overwrite");

    @TempDir
    Path folder;

    private TestConsole console;
    private Path state;

    // The model: the games that wait, and which moves on the board and in the played line a person made.
    private final List<List<Point>> waiting = new ArrayList<>();
    private BitSet own = new BitSet();
    private BitSet ownInPlayed = new BitSet();

    @ParameterizedTest
    @CsvSource({"false, 0", "true, 10"})
    void nothingIsLostOrChangedUnasked(boolean atTerminal, int firstSeed) throws IOException {
        for (int seed = firstSeed; seed < firstSeed + 10; seed++) {
            Random random = new Random(seed);
            Path saves = Files.createDirectory(folder.resolve("saves" + seed));
            state = atTerminal ? folder.resolve("state" + seed) : null;
            waiting.clear();
            own = new BitSet();
            console = new TestConsole(state, seed);
            console.type("new 3,4,3");
            List<String> typed = new ArrayList<>();
            for (int i = 0; i < 250; i++) {
                typed.add(command(random));
                try {
                    obey(typed.get(i), saves);
                } catch (AssertionError e) {
                    throw new AssertionError("after " + String.join("; ", typed), e);
                }
            }
            console.close();
        }
    }

    private static String command(Random random) {
        int kind = random.nextInt(20);
        if (kind < 9) {
            return random.nextInt(3) + " " + random.nextInt(4);
        }
        List<String> choices =
                kind < 13 ? LOOKS : kind < 16 ? STEPS : kind < 17 ? SEATINGS : kind < 18 ? SAVES : REPLACEMENTS;
        return choices.get(random.nextInt(choices.size()));
    }

    private void obey(String command, Path saves) throws IOException {
        Session session = console.session;
        Path file = saves.resolve("game.sgf");
        List<Object> everything = everything(saves);
        List<Object> played = played();
        Line lineBefore = session.played();
        List<Point> before = List.copyOf(session.game().moves());
        boolean wasKept = isKept();
        boolean wasStudy = session.mode() instanceof Study;
        boolean wasPuzzle = session.mode() instanceof PuzzleAttempt;
        boolean hadUndone = session.played().game().canRedo();
        Saved old = Files.exists(file) ? Saved.in(file) : null;

        String reply = console.type(command.replace("F", file.toString()));

        if (!reply.startsWith("Ok.")) {
            assertThat(reply).matches("(Sorry,|Huh\\?) .*\n");
            assertThat(everything(saves)).isEqualTo(everything);
            return;
        }
        boolean isStudy = session.mode() instanceof Study;
        boolean replaced = REPLACEMENTS.contains(command);
        assertThat(session.played() != lineBefore).isEqualTo(replaced);
        // Coming back to the end plays what was undone, and takes up any choice of players.
        boolean cameBack = !isStudy && (wasStudy || command.startsWith("goto"));
        if (!replaced && (isStudy || LOOKS.contains(command) || SAVES.contains(command) || cameBack)) {
            int compared = !cameBack ? played.size() : hadUndone ? 1 : played.size() - 1;
            assertThat(played().subList(0, compared)).isEqualTo(played.subList(0, compared));
        }
        if (old != null && SAVES.contains(command)) {
            assertThat(filesIn(saves).stream().map(Saved::in)).anyMatch(old::isHeldBy);
        }
        if (replaced) {
            modelReplacement(command, wasKept ? before : null);
        } else if (command.startsWith("goto") || cameBack) {
            modelGoto(wasKept ? before : null, wasStudy, command.startsWith("goto"), played);
        } else if (Character.isDigit(command.charAt(0)) || command.startsWith("go ")) {
            own.clear(before.size(), Integer.MAX_VALUE);
            own.set(before.size(), !wasPuzzle || command.startsWith("go "));
        } else if (SEATINGS.contains(command) && session.game().moves().size() > before.size()) {
            own.clear(before.size(), Integer.MAX_VALUE);
        }
        if (state != null) {
            List<List<Point>> expected = new ArrayList<>(waiting);
            if (isKept()) {
                expected.add(session.game().moves());
            }
            assertThat(filesIn(state.resolve("games")).stream()
                            .map(kept -> Saved.in(kept).moves()))
                    .containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    private void modelReplacement(String command, List<Point> left) {
        Session session = console.session;
        own = new BitSet();
        if (command.startsWith("resume")) {
            List<Point> moves = session.game().moves();
            assertThat(waiting.remove(moves)).isTrue();
            // A file does not say who made which move, so those on a person's side count, or else the last.
            for (int i = session.openingLength(moves); i < moves.size(); i++) {
                own.set(i, !session.players().isComputer(Game.sideOfMove(i)));
            }
            own.set(moves.size() - 1);
        }
        if (left != null) {
            waiting.add(left);
        }
    }

    private void modelGoto(List<Point> left, boolean wasStudy, boolean byGoto, List<Object> played) {
        Line line = console.session.played();
        if (wasStudy && left != null && byGoto) {
            waiting.add(left);
        }
        List<?> playedMoves = (List<?>) played.get(1);
        if (wasStudy
                && played.get(2).equals(Optional.empty())
                && !ownInPlayed.get(0, playedMoves.size()).isEmpty()) {
            assertThat(waiting.remove(playedMoves)).isTrue();
        }
        own = wasStudy ? ownInPlayed : own;
        if (console.session.mode() instanceof Study) {
            if (!line.game().isOver() && !own.get(0, playedMoves.size()).isEmpty()) {
                waiting.add(List.copyOf(line.game().moves()));
            }
            ownInPlayed = own;
            own = new BitSet();
        }
    }

    private boolean isKept() {
        Session session = console.session;
        List<Point> moves = session.game().moves();
        boolean onlyLooking = session.mode() instanceof Study
                && Game.startsWith(session.played().allMoves(), moves);
        return !session.game().isOver()
                && !onlyLooking
                && !own.get(0, moves.size()).isEmpty();
    }

    private List<Object> played() {
        Line line = console.session.played();
        Series series = console.session.series();
        return List.of(
                line.allMoves(),
                List.copyOf(line.game().moves()),
                line.game().outcome(),
                Stream.of(Series.Winner.values()).map(series::gamesWonBy).toList(),
                line.players());
    }

    private List<Object> everything(Path saves) throws IOException {
        Session session = console.session;
        Game game = session.game();
        List<Object> all = new ArrayList<>(List.of(
                played(),
                List.copyOf(game.moves()),
                game.redoable(),
                game.outcome(),
                session.mode(),
                session.players(),
                session.played().variations()));
        for (Path file : Stream.concat(
                        filesIn(saves).stream(), filesIn(state == null ? saves : state.resolve("games")).stream())
                .toList()) {
            all.add(Files.readString(file));
        }
        return all;
    }

    private static List<Path> filesIn(Path folder) {
        File[] files = folder.toFile().listFiles((parent, name) -> name.contains(".sgf"));
        return files == null
                ? List.of()
                : Stream.of(files).map(File::toPath).sorted().toList();
    }

    private record Saved(Rules rules, List<Point> moves, String result) {
        static Saved in(Path file) {
            try {
                Game game = RecordReader.read(file, Request.FIRST_GAME).game();
                Matcher result = Pattern.compile("RE\\[.*?]").matcher(Files.readString(file));
                return new Saved(game.rules(), game.moves(), result.find() ? result.group() : "");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        boolean isHeldBy(Saved other) {
            return other.rules.equals(rules)
                    && (result.isEmpty() ? Game.startsWith(other.moves, moves) : equals(other));
        }
    }
}
