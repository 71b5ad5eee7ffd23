package minirenju.guest.entry;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import minirenju.Homework;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A row is the student's name, the id, and the files as the student's commands see them, or else the reason. */
class ExportTest {
    @TempDir
    Path folder;

    private final List<String> skipped = new ArrayList<>();

    @Test
    void canvas() {
        assertRows(
                files(
                        "lovelaceada_101_9001_Player.java",
                        "lovelaceada_101_9002_Util-1.java",
                        "lovelaceada_101_9003_book-1.txt",
                        "turingalan_LATE_102_9004_my_2_3_game.c",
                        "eighth_106_9010_game-0b1f6c1e-52d4-4c0a-9a57-3f1d2e7c8b90.c",
                        "hoppergrace_103_text.html",
                        "smithjo_104_9005_a.py",
                        "smithjo_105_9006_a.py",
                        "smithjo_105_9007_a-1.py",
                        "anon_xK3f9_9008_a.py",
                        "LATE_anon_12345_9009_a.py"),
                "lovelaceada|101|Player.java Util.java book-1.txt book.txt",
                "eighth|106|game.c",
                "turingalan|102|my_2_3_game.c",
                "hoppergrace|103|it holds no program, only text.html; hand in the code as files",
                "smithjo (104)|104|a.py",
                "smithjo (105)|105|a-1.py a.py",
                "anon_xK3f9|xK3f9|a.py",
                "anon_12345|12345|a.py");
    }

    @Test
    void moodle() {
        assertRows(
                files(
                        "Ada Lovelace_71_assignsubmission_file_/Player.java",
                        "Ada Lovelace_71_assignsubmission_file_/util/Util.java",
                        "Ada Lovelace_71_assignsubmission_onlinetext_/onlinetext.html",
                        "Alan Turing_72_assignsubmission_file/game.c",
                        "Grace Hopper_73_assignsubmission_file_Player.java",
                        "Grace Hopper_73_assignsubmission_file_my_Util.java",
                        "Default group_assignsubmission_file/a.py"),
                "Ada Lovelace|71|Player.java onlinetext.html util/Util.java",
                "Alan Turing|72|game.c",
                "Grace Hopper|73|Player.java my_Util.java",
                "Default group||a.py");
    }

    @Test
    void blackboard() {
        Map<String, Object> export = files(
                "Task_1_ada_l_attempt_2026-12-09-10-00-00_First.java",
                "Task_1_ada_l_attempt_2026-12-09-10-00-00.txt",
                "Task_1_ada_l_attempt_2026-12-10-23-41-00_Player.java",
                "Task_1_ada_l_attempt_2026-12-10-23-41-00_Util.java",
                "Task_1_ben_l_attempt_2026-12-10-08-00-00_Player.java",
                "Task_1_cy_attempt_2026-12-10-08-00-00.txt");
        export.put("Task_1_ada_l_attempt_2026-12-10-23-41-00.txt", "Name: Ada Lovelace (ada_l)\r\nAssignment: 1\r\n");
        assertRows(
                export,
                "Ada Lovelace|ada_l|Player.java Util.java",
                "ben_l|ben_l|Player.java",
                "cy|cy|it holds no program; hand in the code as files");
    }

    @Test
    void anythingElseIsOneFileOrFolderForEachStudent() {
        assertRows(
                files("ada.java", "ben.c", "ben.hs", "c.d/x.py", "random.py", "index.html", ".DS_Store", "c.d/.git/x"),
                "ada||ada.java",
                "ben.c||ben.c",
                "ben.hs||ben.hs",
                "c.d||x.py",
                "random.py||random.py");
        assertThat(skipped).containsOnly("index.html");
    }

    @Test
    void aZipOfTheClassFolderIsTheClass() {
        Homework.write(folder, Map.of("all.zip", files("class/ada.c", "class/Jos\u00e9.c", "__MACOSX/class/._ada.c")));
        assertThat(rows("all.zip", "")).hasSize(2).contains("ada||ada.c").anyMatch(row -> row.startsWith("Jos\u00e9|"));
    }

    @Test
    void zipsAsPeopleMakeThemAreOpened() {
        assertRows(
                Map.of(
                        "powershell.zip", files("proj\\src\\", "proj\\src\\P.java", "proj\\pom.xml"),
                        "dotted.zip", files("./", "./P.java"),
                        "nested/all.zip", Map.of("work.zip", files("work/a.c", "__MACOSX/work/._a.c")),
                        "backup/a.c", "",
                        "backup/old.zip", files("b.c")),
                "powershell||pom.xml src/P.java",
                "dotted||P.java",
                "nested||a.c",
                "backup||a.c old.zip");
    }

    @Test
    void namesInAnUnknownCodePageStayApart() {
        Map<String, Object> files = files("\u68cb\u624b.java", "\u68cb\u76d8.java");
        Homework.write(folder, Map.of("class/li.zip", Homework.zip(files, Charset.forName("GBK"))));
        assertThat(rows("class", "")).singleElement().asString().matches("li\\|\\|.+\\.java .+\\.java");
    }

    @ParameterizedTest
    @CsvSource({
        "cc *.c -o game && ./game, main.c",
        "cc game/*.c, game/main.c",
        "java game.Main, game/main.c",
        "make -C game, game/main.c"
    })
    void commandsStartInsideAFolderThatStandsAloneUnlessTheyNameIt(String commands, String files) {
        Homework.write(folder, Map.of("class/ada.zip", files("work/game/main.c")));
        assertThat(rows("class", commands)).containsExactly("ada||" + files);
    }

    @ParameterizedTest
    @CsvSource({
        "cc *.c -o game, ../../README.md main.c",
        "cc main.c, ../../README.md main.c",
        "cc src/*.c, ../README.md src/main.c",
        "java -cp out Main, ../README.md src/main.c",
        "cc other.c, ../README.md src/main.c"
    })
    void commandsStartPastAReadmeAndInsideSrcIfTheirFileIsThere(String commands, String files) {
        Homework.write(folder, Map.of("class/ada.zip", files("README.md", "work/src/main.c")));
        assertThat(rows("class", commands)).containsExactly("ada||" + files);
    }

    @Test
    void aBadZipCostsOnlyItsOwner() {
        byte[] good = Homework.zip(files("a.c"), UTF_8);
        byte[] flipped = good.clone();
        flipped[new String(good, ISO_8859_1).indexOf("PK\1\2") + 16]++;
        byte[] half = Homework.zip(Map.of("big.c", new byte[51 << 20]), UTF_8);
        Homework.write(
                folder,
                Map.of(
                        "class.zip",
                        Map.ofEntries(
                                entry("good.zip", good),
                                entry("cut.zip", Arrays.copyOf(good, good.length / 2)),
                                entry("flipped.zip", flipped),
                                entry("rar.rar", "Rar!"),
                                entry("twice/one.zip", half),
                                entry("twice/two.zip", half),
                                entry("escapes.zip", files("a\\..\\..\\a.c")))));
        assertThat(rows("class.zip", ""))
                .containsExactly(
                        "cut||cut.zip is damaged, or is not a zip; hand it in again as a .zip",
                        "escapes||the name a/../../a.c in its zip leads outside its folder; make the zip again",
                        "flipped||a.c is damaged in its zip; hand it in again",
                        "good||a.c",
                        "rar||rar.rar is damaged, or is not a zip; hand it in again as a .zip",
                        "twice||it unpacks to more than 100 MB or 20000 files;"
                                + " leave out what the program does not need");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToSomeoneElsesFileIsNotCopied() throws IOException {
        Homework.write(folder, files("class/ada/a.c", "class/ben/b.c"));
        Files.createSymbolicLink(folder.resolve("class/ben/hers.c"), Path.of("../ada/a.c"));
        Files.createSymbolicLink(folder.resolve("class/ben/all"), Path.of(".."));
        Files.createSymbolicLink(folder.resolve("class/ben/own.c"), Path.of("b.c"));
        assertThat(rows("class", "")).containsExactly("ada||a.c", "ben||b.c own.c");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "missing|there is no such folder or zip",
                "text.zip|it is not a folder or a zip, or it is damaged",
                "pages|it holds no program"
            })
    void anExportThatCannotBeUsedIsRefused(String nameAndReason) {
        Homework.write(folder, files("text.zip", "pages/index.html"));
        String[] parts = nameAndReason.split("\\|");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> rows(parts[0], ""))
                .withMessage(parts[1]);
    }

    private void assertRows(Map<String, Object> export, String... rows) {
        Homework.write(folder.resolve("class"), export);
        Homework.write(folder, Map.of("class.zip", export));
        assertThat(rows("class", "")).containsExactlyInAnyOrder(rows);
        assertThat(rows("class.zip", "")).containsExactlyInAnyOrder(rows);
    }

    private List<String> rows(String name, String commands) {
        try (Export export = Export.open(folder.resolve(name))) {
            return export.submissions(List.of("random"), skipped::add).stream()
                    .map(student -> student.name() + "|" + student.id() + "|" + contents(student, commands))
                    .toList();
        }
    }

    private static String contents(Submission student, String commands) {
        try (Entry entry = Entry.unpack(student, Confinement.trusted(), commands)) {
            return HandedFile.inFolder(entry.folder()).stream()
                    .map(file ->
                            entry.nameOf(entry.folder().resolve(file.path())).substring("./".length()))
                    .collect(Collectors.joining(" "));
        } catch (IllegalArgumentException | IOException refused) {
            return refused.getMessage();
        }
    }

    private static Map<String, Object> files(String... names) {
        Map<String, Object> files = new HashMap<>();
        Arrays.stream(names).forEach(name -> files.put(name, name.matches(".*[/\\\\]") ? "" : "text"));
        return files;
    }
}
