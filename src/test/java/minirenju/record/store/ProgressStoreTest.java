package minirenju.record.store;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minirenju.Games;
import minirenju.Program;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Ladder;
import minirenju.coach.Snapshot;
import minirenju.game.Setup;
import minirenju.record.store.Progress.Mistake;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressStoreTest {
    private static final Rules RENJU = NamedGames.parse("renju");
    private static final Snapshot EMPTY_MINI = new Snapshot(Rules.MINI, Setup.NONE, List.of());
    private static final Progress IN_VERSION_1 = new Progress(
            List.of(
                    new Ladder(Rules.MINI, 9, -1, Stone.WHITE, 4, 3, 0),
                    new Ladder(RENJU, 3, 2, Stone.BLACK, 10, 11, 1)),
            Map.of("open three", 2, "double threat", 1),
            List.of(
                    new Mistake(new Snapshot(RENJU, Setup.NONE, Games.points("7 7, 6 6, 7 8")), new Point(0, 14)),
                    new Mistake(EMPTY_MINI, new Point(0, 0))),
            Map.of(),
            false,
            Optional.empty());
    private static final Snapshot SET_UP =
            new Snapshot(Rules.MINI, new Setup(Games.points("4 4, 4 5"), List.of(), Stone.WHITE), Games.points("3 3"));
    private static final Progress IN_VERSION_2 = IN_VERSION_1
            .withMistakes(List.of(new Mistake(SET_UP, new Point(0, 0))))
            .withLessonPassed(Rules.MINI, 3)
            .knowingWhiteStartsLost()
            .withLastPlayed(RENJU);

    @TempDir
    Path folder;

    private Path file;
    private String version1;
    private String version2;
    private ProgressStore store;

    @BeforeEach
    void setUp() throws IOException {
        file = folder.resolve("progress.txt");
        version1 = Files.readString(Path.of("src/test/resources/progress/version-1.txt"));
        version2 = Files.readString(Path.of("src/test/resources/progress/version-2.txt"));
        store = new ProgressStore(folder);
    }

    @Test
    void theFirstResultMakesTheFolder() {
        Path fresh = folder.resolve("state/minirenju");
        new ProgressStore(fresh).update(none -> IN_VERSION_2);

        assertThat(fresh.resolve("progress.txt")).hasContent(version2);
        assertThat(new ProgressStore(fresh).read()).isEqualTo(IN_VERSION_2);
    }

    @Test
    void version1IsReadWholeAndBecomesVersion2AtTheFirstChange() throws IOException {
        Files.writeString(file, version1);
        assertThat(store.read()).isEqualTo(IN_VERSION_1);
        assertThat(file).hasContent(version1);

        store.update(known -> known.withLastPlayed(RENJU));

        assertThat(file)
                .hasContent(version1.replace("progress 1", "progress 2").replace("end", "play 15,15,5 renju\nend"));
    }

    @Test
    void readsItAsAnEditorSavesIt() throws IOException {
        String edited = "\n" + version1.replace(" ", " \t").replace("\n", " \r\n\r\n");
        for (byte[] bytes : List.of(edited.getBytes(UTF_16), ("\ufeff" + edited).getBytes(UTF_8))) {
            Files.write(file, bytes);
            assertThat(store.read()).isEqualTo(IN_VERSION_1);
        }
    }

    @Test
    void keepsTheLongestMistakesAndAnOblongBoard() {
        Rules rules = new Rules(26, 25, 26, Variant.FREESTYLE);
        List<Point> moves = Games.game("26,25,26", "0 0").legalMoves();
        Progress progress = Progress.NONE.withLadder(Ladder.start(new Rules(9, 12, 5, Variant.STANDARD)));
        for (int length = 500; length < 620; length++) {
            progress = progress.withMistakes(
                    List.of(new Mistake(new Snapshot(rules, Setup.NONE, moves.subList(0, length)), moves.get(length))));
        }
        Progress full = progress;

        store.update(none -> full);

        assertThat(new ProgressStore(folder).read()).isEqualTo(full);
        assertThat(full.mistakes()).hasSize(Progress.MOST_MISTAKES);
        assertThat(full.mistakes().get(0).before().moves()).hasSize(619);
    }

    @Test
    void keepsOneMistakeForAPositionAndOneLadderForAGame() {
        Mistake again = new Mistake(EMPTY_MINI, new Point(9, 9));
        Mistake inRenju = IN_VERSION_1.mistakes().get(0);

        assertThat(IN_VERSION_1.withMistakes(List.of(again)).mistakes()).containsExactly(again, inRenju);
        assertThat(IN_VERSION_1.withoutMistake(again).mistakes()).containsExactly(inRenju);
        assertThat(IN_VERSION_1.withLadder(Ladder.start(Rules.MINI)).ladders())
                .containsExactly(Ladder.start(Rules.MINI), IN_VERSION_1.ladder(RENJU));
        assertThat(IN_VERSION_1.mostMissed()).hasValue("open three");
        assertThat(IN_VERSION_1.withMiss("double threat").mostMissed()).hasValue("double threat");
    }

    @ParameterizedTest
    @CsvSource({
        "'(?s).*', ''",
        "end, ''",
        "progress 1, progress one",
        "won 4, won 99999999999",
        "'10,10,4', '10,10,40'",
        "'6,6', '7,7'",
        "'0,14', '0,15'",
        "missed 1, mist 1"
    })
    void setsADamagedFileAsideUnderAFreeName(String part, String damage) throws IOException {
        String damaged = version1.replaceFirst(part, damage);
        Files.writeString(file, damaged);
        Path earlier = Files.writeString(folder.resolve("progress.txt.1.bak"), "earlier");

        assertThat(store.update(progress -> progress.withMiss("four"))).isEqualTo(Progress.NONE.withMiss("four"));

        Path aside = folder.resolve("progress.txt.2.bak");
        assertThat(aside).hasContent(damaged);
        assertThat(earlier).hasContent("earlier");
        assertThat(store.takeNotice())
                .hasValue("Your progress starts afresh: its file was damaged, and is now " + aside + ".");
        assertThat(store.read().misses()).containsKey("four");
        assertThat(store.takeNotice()).isEmpty();
    }

    @Test
    void leavesALaterVersionAloneAndGoesOnInMemory() throws IOException {
        String later = "miniRenju progress 3\nsomething new\n";
        Files.writeString(file, later);

        store.update(progress -> progress.withMiss("four"));
        assertThat(store.takeNotice().orElseThrow()).endsWith("it was written by a later release.");
        assertThatThrownBy(store::reset).hasMessage("it was written by a later release");
        store.update(progress -> progress.withMiss("four"));

        assertThat(store.read().misses()).containsEntry("four", 2);
        assertThat(store.takeNotice()).isEmpty();
        assertThat(file).hasContent(later);
    }

    @Test
    void saysOnceThatAFolderIsInTheWay() throws IOException {
        Files.createDirectory(file);

        assertThat(store.update(progress -> progress.withMiss("four")).misses()).containsEntry("four", 1);
        assertThat(store.takeNotice()).hasValue("Your progress will not be kept in " + file + ": it is a folder.");
    }

    /** Permissions do not stop root, so here the lock cannot be opened because it is a folder. */
    @Test
    void whatIsStoredIsReadWhereNothingCanBeWrittenAndAFailedChangeIsWrittenLater() throws IOException {
        Files.writeString(file, version1);
        Path obstacle = Files.createDirectory(folder.resolve("progress.lock"));
        Progress stored = store.read();
        assertThat(stored.misses()).isEqualTo(IN_VERSION_1.misses());
        assertThat(store.takeNotice()).isEmpty();

        assertThat(store.update(progress -> progress.withMiss("four"))).isEqualTo(stored.withMiss("four"));
        assertThat(store.takeNotice()).isPresent();
        Files.delete(obstacle);
        new ProgressStore(folder).update(progress -> progress.withMiss("five"));
        store.update(progress -> progress.withMiss("six"));
        store.read();

        assertThat(new ProgressStore(folder).read())
                .isEqualTo(stored.withMiss("four").withMiss("five").withMiss("six"));
    }

    @Test
    void aResetKeepsTheOldFile() throws IOException {
        assertThat(store.reset()).isEmpty();
        Files.writeString(file, version1);

        assertThat(store.reset().orElseThrow()).hasContent(version1);
        assertThat(store.read()).isEqualTo(Progress.NONE);
    }

    @Test
    void withoutAFolderItIsInMemory() throws IOException {
        ProgressStore script = new ProgressStore(null);

        script.update(none -> IN_VERSION_1);

        assertThat(script.read()).isEqualTo(IN_VERSION_1);
        assertThat(script.reset()).isEmpty();
        assertThat(script.read()).isEqualTo(Progress.NONE);
    }

    @Test
    void twoWindowsBothCount() throws IOException {
        List<Process> windows = new ArrayList<>();
        String classPath = System.getProperty("java.class.path");
        for (int i = 0; i < 2; i++) {
            windows.add(new ProcessBuilder(Program.JAVA, "-cp", classPath, Window.class.getName(), folder.toString())
                    .start());
        }

        assertThat(windows).map(Program::statusOf).containsOnly(0);
        assertThat(store.read().misses()).containsEntry("four", 2 * Window.CHANGES);
    }

    static final class Window {
        static final int CHANGES = 100;

        public static void main(String[] args) {
            ProgressStore store = new ProgressStore(Path.of(args[0]));
            for (int i = 0; i < CHANGES; i++) {
                store.update(progress -> progress.withMiss("four"));
            }
        }
    }
}
