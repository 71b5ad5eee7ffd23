package minirenju.guest.plugin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import minirenju.Homework;
import minirenju.guest.entry.Confinement;
import minirenju.guest.entry.Entry;
import minirenju.guest.entry.Export;
import minirenju.player.Player;
import minirenju.player.builtin.RandomPlayer;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forms in which students hand in a player. */
class PluginFilesTest {
    private static final String MINE = Homework.player("");
    private static final String OLDER = Homework.player("int older;");
    private static final String CENTRE = Homework.player("Centre", "\"centre\"", "");
    private static final String TEST = "import org.junit.absent.Test; class MineTest { @Test void wins() {} }";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"ada.zip", "ada.jar", "ada/work.ZIP", "ada/work.jar"})
    void anArchiveOfSourcePlaysAloneOrInAFolder(String name) {
        write(Map.of(name, Map.of("work/Mine.java", MINE, "__MACOSX/work/._Mine.java", "\0\5\26\7")));
        assertPlays(name.split("/")[0]);
    }

    @Test
    void aZipFromWindowsInsideAnotherPlays() throws IOException {
        Map<String, Object> inner = Map.of(
                "Jos\u00e9\\src\\", "",
                "Jos\u00e9\\src\\main\\java\\Mine.java", MINE,
                "Jos\u00e9\\src\\main\\resources\\book.txt", "sicilian");
        write(Map.of("ada/all.zip", Map.of("work.zip", Homework.zip(inner, ISO_8859_1))));
        assertThat(bookOf("ada")).isEqualTo("sicilian");
    }

    @Test
    void aProjectPlaysWithItsResourcesAndWithoutItsTests() throws IOException {
        write(Map.of(
                "maven/game/src/main/java/Mine.java", MINE,
                "maven/game/src/main/resources/book.txt", "sicilian",
                "maven/game/src/test/java/MineTest.java", TEST,
                "maven/game/src/test/java/Centre.java", CENTRE,
                "flat/src/Mine.java", MINE,
                "flat/src/book.txt", "french",
                "flat/src/MineTest.java", TEST));
        assertThat(bookOf("maven")).isEqualTo("sicilian");
        assertThat(bookOf("flat")).isEqualTo("french");
    }

    @Test
    void whatLiesBesideAWorkingPlayerDoesNoHarm() {
        write(Map.of(
                "ada/src/main/java/Mine.java",
                MINE,
                "ada/src/main/resources/" + PluginCode.SERVICE_FILE,
                "Renamed",
                "ada/backup.zip",
                Map.of("Centre.java", CENTRE),
                "ada/broken.zip",
                "not a zip",
                "ada/lib/broken.jar",
                "not a jar",
                "ada/plot.py",
                "",
                "ben/src/test/Mine.java",
                MINE,
                "chen/Mine.java",
                MINE,
                "chen/Mine (1).java",
                MINE,
                "chen/Copy.java",
                "package minirenju.player.builtin; " + Homework.player("GreedyPlayer", "null", "")));
        List.of("ada", "ben", "chen").forEach(this::assertPlays);
    }

    @Test
    void anOldVersionOrAnUnusedFileThatDoesNotCompileDoesNoHarm() {
        write(Map.of(
                "ada/Mine.java",
                Homework.player("new Util(); // Scratch is for later"),
                "ada/Util.java",
                "class Util {}",
                "ada/Scratch.java",
                "class Scratch { int x = y",
                "ben/src/main/java/Mine.java",
                MINE,
                "ben/old/Mine.java",
                OLDER,
                "ben/Backup 2/Centre.java",
                CENTRE,
                "chen/Mine.java",
                Homework.player("new archive.Book();"),
                "chen/archive/Book.java",
                "package archive; public class Book {}"));
        List.of("ada", "ben", "chen").forEach(this::assertPlays);
    }

    @Test
    void aBrokenPlayerIsNotReplacedByTheExampleBesideIt() {
        write(Map.of(
                "ada/Mine.java",
                Homework.player("new Util();"),
                "ada/Util.java",
                "class Util {\n int x = 1 }",
                "ada/Aside.java",
                "class Aside {",
                "ada/Centre.java",
                CENTRE));
        assertRefused("ada", "it does not compile: line 2 of Util.java lacks ';'");
        assertThat(PluginFiles.load(folder.resolve("ada"), "Centre").players()).containsExactly("Centre");
    }

    @Test
    void aPlayerWithASlipIsNotGradedByTheExampleBesideIt() {
        String hidden = MINE.replace("public class", "class");
        write(Map.of(
                "hidden/Mine.java", hidden,
                "hidden/Centre.java", CENTRE,
                "helper/Mine.java", hidden,
                "helper/Centre.java", Homework.player("Centre", "null", "new Mine();"),
                "depth/Mine.java", MINE.replace("static class", "Mine(int depth) {} static class"),
                "depth/Centre.java", CENTRE,
                "stray/Mine.java", "import org.junit.absent.Test; " + MINE,
                "stray/Centre.java", CENTRE));
        assertRefused("hidden", "several players (Centre, Mine)");
        assertThat(PluginFiles.load(folder.resolve("helper"), null).players()).containsExactly("Centre");
        assertRefused("stray", "line 1 of Mine.java needs the package org.junit.absent");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PluginFiles.load(folder.resolve("depth"), "Mine"))
                .withMessage("its class Mine must implement Player and have a constructor without arguments");
    }

    @Test
    void aMissingMethodIsNamed() {
        write(Map.of("ada.java", MINE.replace("name()", "getName()")));
        assertRefused("ada.java", "line 2 of ada.java starts a class that lacks the method name(); check its");
    }

    @Test
    void twoPlayersAreRefusedWithBothFilesUnlessOneIsNamed() {
        write(Map.of(
                "copy/Mine.java", MINE,
                "copy/Mine (1).java", OLDER,
                "guide/MyPlayer.java", MINE,
                "guide/Centre.java", CENTRE,
                "twice/v1.zip", Map.of("Mine.java", MINE),
                "twice/v2.zip", Map.of("Mine.java", OLDER)));
        assertRefused("copy", "the class Mine is in Mine (1).java and Mine.java; remove all but one");
        assertRefused("guide", "several players (Centre, Mine) in Centre.java and MyPlayer.java; remove all but one");
        assertRefused("twice", " in v1.zip/Mine.java and v2.zip/Mine.java; remove all but one");
        assertThat(PluginFiles.load(folder.resolve("guide"), "Mine").players()).containsExactly("Mine");
        assertThat(PluginFiles.load(folder.resolve("twice/v1.zip"), "Other").players())
                .containsExactly("Mine");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "int x = y; | line 6 of ada.java uses the variable y, which is unknown there; check its spelling",
                "org.none.Tool tool; | line 6 of ada.java needs the package org.none; check its spelling, or include",
                "int x = true; | line 6 of ada.java has the error \"incompatible types: boolean cannot be converted",
                "int gr\u00f6\u00dfe; | line 6 of ada.java has a letter in another encoding than UTF-8",
                "new com.google.gson.Gson(); | it uses com.google.gson.Gson, which is not among its files",
                "minirenju.game.Game.copyOf(game); | it uses minirenju.game.Game, which is not one of the ten types",
                "Runnable r = () -> new minirenju.player.builtin.ExpertPlayer(1); | builtin.ExpertPlayer, which"
            })
    void aReasonSaysWhatToDo(String statement, String reason) {
        write(Map.of("ada.java", Homework.player(statement).getBytes(Charset.forName("windows-1252"))));
        assertRefused("ada.java", reason);
    }

    @Test
    void aCopyOfOurJarGivesNoPlayerOfOursAndDoesNoHarm() throws IOException {
        Map<String, Object> ourJar = new HashMap<>();
        for (Class<?> type : List.of(Player.class, RandomPlayer.class)) {
            String file = PluginLoader.fileOf(type.getName());
            ourJar.put(file, IOUtils.resourceToByteArray("/" + file));
        }
        write(Map.of(
                "ada/lib/minirenju.jar",
                ourJar,
                "ada/Mine.java",
                Homework.player("new Helper();"),
                "ada/Helper.java",
                "class Helper { Object ours = new minirenju.player.builtin.RandomPlayer(); }",
                "ben/minirenju.jar",
                ourJar,
                "chen/minirenju.jar",
                ourJar,
                "chen/Mine.java",
                "package minirenju.player; " + MINE));
        assertRefused("ada", "it uses minirenju.player.builtin.RandomPlayer, which is not one of the ten types");
        assertRefused("ben", "it has no class that implements Player");
        assertThat(PluginFiles.load(folder.resolve("chen"), null).players()).containsExactly("minirenju.player.Mine");
    }

    @Test
    void anEntrysJarCannotLeadTheCompilerToSomeoneElsesClasses() throws IOException {
        write(Map.of("ada/Mine.java", MINE, "ada/Book.java", "class Book { static final int BEST = 44; }"));
        Path hers = PluginFiles.load(folder.resolve("ada"), null).classPath().get(0);
        write(Map.of(
                "class/ben/Mine.java", Homework.player("int best = Book.BEST;"),
                "class/ben/lib.jar", Map.of("META-INF/MANIFEST.MF", "Class-Path: " + hers.toUri() + "\n")));
        assertPlays("class/ben");
        try (Export export = Export.open(folder.resolve("class"))) {
            Entry entry = Entry.unpack(export.submissions(List.of(), file -> {}).get(0), Confinement.trusted(), "");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> PluginFiles.load(entry, null))
                    .withMessageContaining("uses the variable Book, which is unknown there");
        }
    }

    @Test
    void whatIsNoPlayerIsNamed() {
        write(Map.of(
                "player.py",
                "",
                "chen.zip",
                Map.of("ai.py", ""),
                "dora/work.rar",
                "Rar!",
                "listed/" + PluginCode.SERVICE_FILE,
                "Nobody\r\n"));
        assertRefused("missing.jar", "there is no such file or folder");
        assertRefused("player.py", "player.py is not Java; such a player needs --run");
        assertRefused("chen.zip", "ai.py is not Java");
        assertRefused("dora", "work.rar is damaged, or is not a zip");
        assertRefused("listed", "Provider Nobody not found");
    }

    private void assertPlays(String plugin) {
        assertThat(PluginFiles.load(folder.resolve(plugin), null).players()).containsExactly("Mine");
    }

    private String bookOf(String plugin) throws IOException {
        try (PluginLoader loader =
                new PluginLoader(PluginFiles.load(folder.resolve(plugin), null).classPath())) {
            return IOUtils.toString(loader.getResource("book.txt"), ISO_8859_1);
        }
    }

    private void assertRefused(String plugin, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PluginFiles.load(folder.resolve(plugin), null))
                .withMessageContaining(reason);
    }

    private void write(Map<String, Object> files) {
        Homework.write(folder, files);
    }
}
