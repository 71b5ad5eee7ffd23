package minirenju.record.kept;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import minirenju.Games;
import minirenju.record.GameRecord;
import minirenju.record.RecordException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptGamesTest {
    @TempDir
    Path folder;

    private KeptGames window;
    private KeptGames other;

    @BeforeEach
    void openTwoWindows() {
        window = new KeptGames(folder);
        other = new KeptGames(folder);
    }

    @AfterEach
    void closeThem() {
        window.close();
        other.close();
    }

    @Test
    void aGameIsOfferedToOtherWindowsOnlyWhileNoneHasItOpen() throws IOException {
        window.keep(playedBy("first draft", false));
        window.keep(playedBy("Ann", false));
        assertThat(window.lastUnfinished()).isNull();
        assertThat(other.lastUnfinished()).isNull();
        assertThat(players(other)).isEmpty();
        assertThat(players(window)).containsExactly("Ann");

        window.leave();
        assertThat(other.takeUnfinished(2)).isNull();
        assertThat(other.takeUnfinished(1).black()).isEqualTo("Ann");
        assertThat(window.take(1)).isNull();
    }

    @Test
    void aFinishedGameIsListedButNotResumedUntilItGoesOn() throws IOException {
        store("Ann", false);
        window.keep(playedBy("Bo", false));
        window.keep(playedBy("Bo", true));
        window.leave();
        assertThat(players(other)).containsExactly("Bo", "Ann");
        assertThat(other.lastUnfinished().black()).isEqualTo("Ann");

        assertThat(window.take(1).isFinished()).isTrue();
        window.keep(playedBy("Bo", false));
        window.close();
        assertThat(players(other)).containsExactly("Bo", "Ann");
        assertThat(other.lastUnfinished().black()).isEqualTo("Bo");
    }

    @Test
    void onlyAChangeMovesAGameToTheFrontOrDatesIt() throws IOException {
        store("Ann", false);
        store("Bo", false);
        Files.setLastModifiedTime(folder.resolve("unfinished/0/1.sgf"), FileTime.from(Instant.EPOCH));

        KeptGame ann = window.take(2);
        window.keep(ann);
        window.keep(new KeptGame(ann.record(), ann.record().start(), "Ann", "human", "", false, false));
        assertThat(players(window)).containsExactly("Bo", "Ann");
        assertThat(window.latest(2).get(1).date()).isEqualTo(Instant.EPOCH);
        assertThat(window.take(2).at().step()).isNull();

        window.keep(playedBy("Ann again", false));
        assertThat(players(window)).containsExactly("Ann again", "Bo");
        assertThat(window.latest(1).get(0).date()).isAfter(Instant.EPOCH);
        assertThat(players(other)).containsExactly("Bo");
    }

    @Test
    void twoWindowsThatPlayAtOnceKeepOneFileEach() throws IOException {
        for (int move = 1; move <= 3; move++) {
            window.keep(playedBy("Ann " + move, false));
            other.keep(playedBy("Bo " + move, move == 3));
        }
        other.leave();

        assertThat(players(window)).containsExactly("Bo 3", "Ann 3");
    }

    @Test
    void thereIsNoCapAndNoEmptyFolderToSearch() throws IOException {
        store("first", false);
        for (int number = 2; number <= 120; number++) {
            window.keep(playedBy("game", false));
            store("game " + number, true);
        }

        assertThat(players(other))
                .hasSize(120)
                .startsWith("game 120", "game 119")
                .endsWith("game 2", "first");
        assertThat(other.lastUnfinished().black()).isEqualTo("first");
        assertThat(folder.resolve("unfinished").toFile().list()).containsExactly("0");
    }

    @Test
    void gamesOfEarlierReleasesAreOfferedByDateAndConvertedWhenTheyChange() throws IOException {
        Path older = Files.copy(Path.of("src/test/resources/kept-by-1.1.0/fair.sgf"), folder.resolve("900.sgf"));
        Files.copy(Path.of("src/test/resources/kept-by-1.2.0/swap2.sgf"), folder.resolve("1.sgf"));
        Files.setLastModifiedTime(older, FileTime.from(Instant.EPOCH));
        store("Ann", false);
        assertThat(players(window)).containsExactly("Ann", "tactical", "human");

        KeptGame old = window.takeUnfinished(3);
        window.keep(old);
        assertThat(older).exists();
        window.keep(new KeptGame(old.record(), old.at(), "Bo", old.white(), "", false, false));
        assertThat(older).doesNotExist();
        assertThat(players(window)).containsExactly("Bo", "Ann", "tactical");
        assertThat(window.take(1).record().holds(old.record())).isTrue();
    }

    @Test
    void aDamagedFileIsPassedOverAndStays() throws IOException {
        store("Ann", false);
        Path damaged = Files.writeString(folder.resolve("unfinished/0/2.sgf"), "(;");
        Files.createDirectory(folder.resolve("unfinished/0/3.sgf"));
        Files.createFile(folder.resolve("unfinished/notes.txt"));
        store("Bo", false);

        assertThat(players(window)).containsExactly("Bo", "Ann");
        assertThat(damaged).hasContent("(;");
    }

    /** Permissions do not stop root, so here the lock cannot be opened because it is a folder. */
    @Test
    void aFolderThatCannotBeWrittenStillOffersItsGames() throws IOException {
        store("Ann", false);
        window.close();
        Files.delete(folder.resolve("lock"));
        Files.createDirectory(folder.resolve("lock"));

        assertThat(other.takeUnfinished(1).black()).isEqualTo("Ann");
        assertThatThrownBy(() -> other.keep(playedBy("Bo", false))).isInstanceOf(RecordException.class);

        Files.delete(folder.resolve("lock"));
        other.keep(playedBy("Bo", false));
        assertThat(players(other)).containsExactly("Bo");
    }

    @Test
    void aFileInPlaceOfTheFolderIsNamed() throws IOException {
        try (KeptGames games = new KeptGames(Files.createFile(folder.resolve("games")))) {
            assertThat(games.lastUnfinished()).isNull();
            assertThatThrownBy(() -> games.keep(playedBy("Ann", false)))
                    .hasMessageEndingWith("games\" is a file, not a folder");
        }
    }

    private void store(String black, boolean isFinished) throws IOException {
        window.keep(playedBy(black, isFinished));
        window.leave();
    }

    private static List<String> players(KeptGames games) {
        return games.latest(1000).stream().map(dated -> dated.game().black()).toList();
    }

    private static KeptGame playedBy(String black, boolean isFinished) {
        GameRecord record = GameRecord.of(Games.game("mini", "4 4"));
        return new KeptGame(record, record.end(), black, "human", "", false, isFinished);
    }
}
