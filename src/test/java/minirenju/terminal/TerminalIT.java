package minirenju.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minirenju.terminal.draw.ColoredLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf("minirenju.terminal.Window#isPossible")
class TerminalIT {
    private static final String CLEAN_EXIT = "Bye.\n[restored: 0]";

    @TempDir
    private Path home;

    @Test
    void theFirstScreenTeachesAndFitsWithNothingStray() throws IOException {
        try (Window window = open("--game", "gomoku")) {
            assertThat(window.await("B>"))
                    .startsWith("Welcome to miniRenju (15x15, 5 in a row).")
                    .contains("12 13 14\n  0  ┌──┬", "\n 14  └──┴")
                    .endsWith("such as \"7 7\".\nType \"learn\" for a short course, \"play\" for a game,"
                            + " or \"screen\" for the mouse.\nB>")
                    .hasLineCount(21);
            assertThat(window.screen()).contains("Welcome", "\033[48;5;");

            window.press("7 7", "Enter");
            assertThat(window.await("W>")).contains("─(●)─", "White to move");
            window.press("C-d");
            window.await(CLEAN_EXIT);
        }
    }

    @Test
    void whatIsTypedDuringStartUpIsKept() throws IOException {
        try (Window window = open()) {
            window.press("4 4", "Enter", "5 5", "Enter", "history", "Enter", "C-d");

            assertThat(window.await(CLEAN_EXIT)).contains("1. Black 4 4\n2. White 5 5\n");
        }
    }

    @Test
    void linesAreEditedCompletedPastedAndRememberedBetweenRuns() throws IOException {
        Files.writeString(home.resolve("my game.sgf"), "(;GM[4]SZ[15];B[hh])");
        try (Window window = open()) {
            window.await("B>");
            window.paste("4\t4\n5 5\nundo");
            window.await("B> undo");
            window.press("C-c");
            window.await("B> undo\nB>");
            window.press("istory", "C-a", "h", "Enter");
            window.await("1. Black 4 4\n2. White 5 5\nB>");
            window.press("comp", "Tab", "wh", "Tab", "gr", "Tab", "Enter");
            window.await("Black: human. White: greedy.\nB>");
            window.press("lo", "Tab", "my", "Tab", "ren", "Tab", "Enter");
            assertThat(window.await("W>")).contains("Loaded 1 move (15x15, Renju).");
            window.press("go a\\b!!", "Enter");
            window.await("no player called \"a\\b!!\". Try \"players\".\nW>");
            window.signal("TERM");
            window.await("[restored: 143]");
        }
        assertThat(home.resolve(".local/state/minirenju/history")).exists();
        try (Window window = open()) {
            window.await("B>");
            window.press("Up");
            window.await("B> go a\\b!!");
            window.press("C-u", "C-r", "gree", "Enter");
            window.await("Black: human. White: greedy.\nB>");
        }
    }

    @Test
    void eachCtrlCClearsOneLine() throws IOException {
        try (Window window = open()) {
            window.await("B>");
            for (int line = 0; line < 20; line++) {
                window.press("x" + line);
                window.await("B> x" + line);
                window.press("C-c");
                assertThat(window.await("B> x" + line + "\nB>")).doesNotContain("B>\n");
            }
        }
    }

    @Test
    void longWorkShowsALiveLineAndCtrlCGivesTheBestAnswerYet() throws IOException {
        try (Window window = open("--plugin", Ponderer.installIn(home), "--white", "ponderer", "--time", "600")) {
            window.press("4 4", "Enter");
            String thinking = window.await("1,234,567 nodes: no win in 3 (Ctrl-C stops)");
            assertThat(thinking).contains("(●)").containsOnlyOnce("Thinking");

            window.press("C-c");
            assertThat(window.await("B>")).contains("\nWhite plays 0 0.\n").doesNotContain("Thinking", "^C");

            // The next search is not stopped by the last Ctrl-C.
            window.press("5 5", "Enter");
            window.await("(Ctrl-C stops)");
            window.signal("TERM");
            window.await("[restored: 143]");
        }
    }

    @Test
    void ctrlZSuspendsAtThePromptOrInASearchAndTheGameResumesUnspoilt() throws IOException {
        try (Window window = open("--plugin", Ponderer.installIn(home), "--white", "ponderer", "--time", "600")) {
            window.await("B>");
            window.press("4 ", "C-z");
            window.await("[restored: 148]");
            window.press("Enter");
            window.await("\nB> 4");
            window.press("4", "Enter");
            window.await("(Ctrl-C stops)");

            window.press("C-z");
            window.awaitMatch("(?s).*stops\\).*]");
            window.press("Enter");
            window.awaitMatch("(?s).*stops\\).*].*stops\\)");
            window.awaitKeysHeld();
            window.press("C-c");
            assertThat(window.await("B>")).contains("\nWhite plays 0 0.\n").doesNotContain("^C");
            window.press("C-d");
            window.await(CLEAN_EXIT);
        }
    }

    @Test
    void aHintIsMarkedAnAnalysisIsShadedAndSolvingCanBeStopped() throws IOException {
        try (Window window = open("--game", "tictactoe")) {
            window.press("1 1", "Enter", "0 1", "Enter", "0 0", "Enter", "hint", "Enter");
            window.awaitMatch("(?s).*\n 2  └──┴─<\\*>.*W>");
            window.press("analyze", "Enter");
            window.awaitMatch("(?s).*W> analyze\n.*W>");
            assertThat(window.screen()).contains("48;5;" + ColoredLine.LOST + "m");

            window.press("new renju", "Enter", "solve 600", "Enter");
            window.await("(Ctrl-C stops)");
            window.press("C-c");
            window.await("B> solve 600\nOk.\nNot proven.\nB>");
        }
    }

    @Test
    void ctrlCHandsBackBothSidesOfAWatchedGame() throws IOException {
        try (Window window = open("--game", "12,12,12", "--black", "random", "--white", "random")) {
            window.awaitMatch("(?s).*White plays.*");
            window.press("C-c");
            window.awaitMatch("(?s).*Stopped. Black: human. White: human.\n.*[BW]>");
            window.press("undo all", "Enter", "quit", "Enter");
            assertThat(window.await(CLEAN_EXIT)).contains("Took back White", "Took back Black");
        }
    }

    @Test
    void theSeedIsFreshEachTime() throws IOException {
        assertThat(randomOpening()).isNotEqualTo(randomOpening());
    }

    private List<String> randomOpening() throws IOException {
        try (Window window = open("--game", "26,26,5", "--white", "random")) {
            window.press("go random", "Enter", "go random", "Enter", "quit", "Enter");
            return window.await(CLEAN_EXIT)
                    .lines()
                    .filter(line -> line.contains(" plays "))
                    .toList();
        }
    }

    @Test
    void aPoorTerminalStillPlaysAndAnUnwritableHistoryIsNoError() throws IOException {
        Path file = Files.createFile(home.resolve("not a folder"));
        try (Window window = new Window(home, 28, List.of("LC_ALL=C", "NO_COLOR=1", "XDG_STATE_HOME=" + file))) {
            assertThat(window.await("B>")).contains("\n 9 . . . . . . . . . .\n");
            window.press("4 4", "Enter", "4 5", "Enter", "h", "Tab");
            assertThat(window.awaitMatch("(?s).*help +hint +history")).contains("\n 4 . . . . B(W). . . .\n");
            assertThat(window.screen())
                    .doesNotContainPattern("\033\\[(\\d+;)*[349][0-8]")
                    .doesNotContain("?)");
            window.press("C-u", "C-d");
            assertThat(window.await(CLEAN_EXIT)).doesNotContainIgnoringCase("warn", "exception");
        }
    }

    @Test
    void aDumbTerminalGetsNoColourAndStrictRestoresIt() throws IOException {
        try (Window window = open(List.of("TERM=dumb"), "--strict")) {
            assertThat(window.await("B>")).startsWith("Welcome");
            window.press("undo", "C-c");
            window.await("^C\nB>");
            window.press("4 4", "Enter");
            window.await("W>");
            window.press("4 4", "Enter");
            assertThat(window.await("refusal at line 3\n[restored: 1]")).contains("B> 4 4\nOk.\n", "(●)");
            assertThat(window.screen()).doesNotContain("\033");
        }
    }

    private Window open(String... flags) throws IOException {
        return open(List.of(), flags);
    }

    private Window open(List<String> settings, String... flags) throws IOException {
        return new Window(home, 80, settings, flags);
    }
}
