package minirenju.terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import minirenju.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

@EnabledIf("minirenju.terminal.Window#isPossible")
class ScreenIT {
    private static final String KEYS = "Esc close";
    private static final String FULL_SCREEN = "alternate no-cursor mouse";

    @TempDir
    private Path home;

    @Test
    void aGameIsPlayedWithClicksAndKeysAndThenSteppedThrough() throws IOException {
        try (Window window = open("--screen", "--game", "tictactoe")) {
            window.awaitSight(KEYS);
            window.press("F5", "F9", "C-PPage", "Enter", "Up", "Space");
            awaitMove(window, 2, "0 1");
            click(window, 0, 0);
            awaitMove(window, 3, "0 0");
            click(window, 1, 1);
            window.awaitSight("Sorry, 1 1 is taken.");
            window.press("h");
            window.awaitSight("[<*>]");
            window.press("2 0", "Enter");
            awaitMove(window, 4, "2 0");
            click(window, 2, 2);
            assertThat(window.awaitSight("Black wins with 3 in a row")).contains("x rematch", "first player 1");

            window.click(window.awaitSight(KEYS).lines().toList().get(23).indexOf("review"), 23);
            window.awaitSight("chances");
            window.press("]", "]", "]", "[");
            assertThat(window.awaitSight("At move 2 of 5.")).contains("2. White 0 1: blunder.", "<1>─(◉)", " 3 ─{●}");

            window.press("n", "mini", "Enter", ":puzzle 2 1", "Enter");
            window.awaitSight("Puzzle 1:");
            assertThat(window.awaitSight("  coach")).contains("you  to move").doesNotContain("] next");
            window.press("h", "h");
            window.awaitSight("wins in 2.");
            window.press("Enter", "h", "h");
            window.awaitSight("wins in 1.");
            window.press("Enter");
            window.awaitSight("Solved.");
            window.press("q");
            assertRestored(window, "Bye.\n[restored: 0]");
        }
    }

    @Test
    void theWholeLoopIsPlayedByMouseAlone() throws IOException {
        try (Window window = new Window(home, 120, List.of(), "--screen", "--seed", "3")) {
            click(window, "x play");
            String sight = window.awaitSight("Game 1: you are Black against level 2.");
            // Stones that are three apart on the edge make no threat, and soon lose.
            for (int move = 0; !sight.contains("next game"); move++) {
                click(window, move % 2 * 9, move / 2 * 3);
                sight = window.awaitSightMatching("next game| " + (2 * move + 2) + "  ◉ ");
            }
            assertThat(window.awaitSight("! retry"))
                    .contains("Won 0, lost 1", "=◉=", "White wins")
                    .doesNotContain("Better:");
            click(window, "+ harder");
            window.awaitSight("Next: level 3 as White");
            click(window, "y why");
            Matcher better = Pattern.compile("Better: (\\d) (\\d)").matcher(window.awaitSight("Better:"));
            assertThat(better.find()).isTrue();
            click(window, "! retry");
            window.awaitSight("Retry: Black to play.");
            click(window, Integer.parseInt(better.group(1)), Integer.parseInt(better.group(2)));
            window.awaitSight("Solved.");
            click(window, "z puzzle");
            window.awaitSight("to play and win in");
            click(window, "x next game");
            window.awaitSight("Game 2: you are White against level 3.");
        }
    }

    @Test
    void aStrayClickLeavesTheResultInSightAndARematchSaysWhoHasBlack() throws IOException {
        try (Window window = open("--screen", "--game", "tictactoe")) {
            window.awaitSight(KEYS);
            window.press(":resign", "Enter");
            window.awaitSight("Black resigns.");
            click(window, 0, 0);
            window.press(":quiet");
            assertThat(window.awaitSight(": quiet")).contains("Black resigns.");
            window.press("C-c");
            window.awaitSight("x rematch");
            window.press("x");
            window.awaitSight("The second player now has");
        }
    }

    @Test
    void swap2IsChosenByMouseAndItsKeysAreLettersAgainAfterwards() throws IOException {
        try (Window window = open("--screen")) {
            window.awaitSight(KEYS);
            window.press(":new swap2", "Enter");
            window.awaitSight("Swap2:");
            for (int stone = 0; stone < 5; stone++) {
                click(window, stone, 2 * stone);
                awaitMove(window, stone + 1, stone + " " + 2 * stone);
                if (stone == 2) {
                    click(window, "t place two more");
                    window.awaitSight("The second player places");
                }
            }
            assertThat(window.awaitSight("b take Black")).doesNotContain("two more");
            click(window, "w take White");
            window.awaitSight("The first player takes White.");
            window.press("best", "Enter");
            assertThat(window.awaitSight("<5>")).contains("[<1>]");
        }
    }

    @Test
    void aReviewKeepsThePlayersInTheirSeats() throws IOException {
        try (Window window = open("--screen", "--game", "tictactoe", "--white", "tactical")) {
            window.awaitSight(KEYS);
            window.press("Enter");
            window.awaitSight("White plays");
            window.press("r");
            window.awaitSight("chances");
            window.press("]");
            assertThat(window.awaitSight("At move 1 of 2.")).contains("Black  you", "White  tactical", " 2  ◉ ");
        }
    }

    @Test
    void itIsEnteredAndLeftFromThePromptAndFollowsTheWindow() throws IOException {
        try (Window window = open("--game", "gomoku")) {
            window.press("screen", "Enter");
            assertThat(window.awaitSight(KEYS)).contains(" 13 14    15x15", " 14  └──┴");
            assertThat(window.screenModes()).isEqualTo(FULL_SCREEN);
            window.press(":? all", "Enter");
            window.awaitSight("PgDn more");
            window.press("Space", "Space");
            window.awaitSight("play on a full screen");
            window.press("Enter", ":posit", "Tab");
            window.paste("h8\nu");
            window.awaitSight(": position h8 u");
            window.press("Escape");
            window.awaitSight(KEYS);

            window.resize(40, 12);
            window.awaitSight("too small");
            window.press("Enter", "Up", ":");
            window.awaitSight("\n:");
            window.resize(100, 34);
            window.awaitSight("└───┴");
            window.press("Enter", "Enter");
            awaitMove(window, 1, "6 7");

            window.press("Escape");
            assertThat(window.await("W>")).contains("Welcome", "(●)");
            assertThat(window.screenModes()).isEmpty();
            window.press("Up", "Up", "Enter");
            window.awaitSight(KEYS);
            window.press("C-c");
            window.await("W> screen\nW>");
            window.press("Up", "Enter", ":quit", "Enter");
            assertRestored(window, "Bye.\n[restored: 0]");
        }
    }

    @Test
    void whileTheComputerThinksAClickPlacesNothingAndTheShellCanHaveTheTerminal() throws IOException {
        String plugin = Ponderer.installIn(home);
        try (Window window = open("--screen", "--plugin", plugin, "--white", "ponderer", "--time", "600")) {
            window.awaitSight(KEYS);
            window.press("Enter");
            window.awaitSight("1,234,567");
            click(window, 7, 7);
            window.press("Down", "Enter", "C-z");
            assertRestored(window, "[restored: 148]");
            window.press("Enter");
            window.awaitSight("1,234,567");
            assertThat(window.screenModes()).isEqualTo(FULL_SCREEN);

            window.press("C-c");
            assertThat(window.awaitSight("White plays 0 0.")).doesNotContain(" 3  ●", "Thinking");
            window.press("Enter");
            awaitMove(window, 3, "5 5");
            window.signal("TERM");
            assertRestored(window, "[restored: 143]");
        }
    }

    @Test
    void anUnknownKeyOrButtonDoesNothing() throws IOException {
        try (Window window = open("--screen")) {
            window.awaitSight(KEYS);
            for (int button : new int[] {1, 2, 32, 66, 128, 129}) {
                window.send("\033[<" + button + ";15;7M\033[<" + button + ";15;7m");
            }
            List<String> keys =
                    List.of("\033x", "\033q", "\033\r", "\033\033[A", "\033[1;3A", "\033[[A", "\033[15~", "\033OP");
            keys.forEach(window::send);
            window.press("Enter");
            assertThat(awaitMove(window, 1, "4 5")).doesNotContain(" 2  ◉");

            window.press(":0");
            keys.stream().filter(key -> !key.equals("\033\r")).forEach(window::send);
            window.press(" 0", "Enter");
            awaitMove(window, 2, "0 0");
        }
    }

    @Test
    void noClickIsLostToTheLineOrThePrompt() throws IOException {
        try (Window window = open("--screen", "--game", "tictactoe")) {
            int[] point = find(window, 1, 1);
            window.click(columnOf(window, ": command"), 23);
            window.awaitMatch("(?s).*\n:");
            window.click(point[0], point[1]);
            awaitMove(window, 1, "1 1");

            window.click(columnOf(window, KEYS), 23);
            window.await("W>");
            window.send("\033[<0;70;24m");
            window.press("screen", "Enter");
            click(window, 2, 2);
            awaitMove(window, 2, "2 2");

            int newGame = columnOf(window, "n new");
            window.click(newGame, 23);
            window.await(": new");
            window.click(newGame, 23);
            assertThat(window.awaitSight("New game")).doesNotContain("◉  2 2");
        }
    }

    @Test
    void anOldStyleClickReachesPastColumn95AsAByteOrInUtf8() throws IOException {
        try (Window window = new Window(home, 222, List.of(), "--screen")) {
            int[] point = find(window, 0, 9);
            assertThat(point[0]).isGreaterThan(95);
            window.send(oldStyleClick(point));
            awaitMove(window, 1, "0 9");

            point = find(window, 1, 9);
            String report = oldStyleClick(point);
            window.send(new String(report.getBytes(UTF_8), ISO_8859_1));
            awaitMove(window, 2, "1 9");
        }
    }

    @Test
    void aTerminalWithNoTerminfoEntryIsTakenForAnXtermAndIsGivenBackOnAStopSignal() throws IOException {
        try (Window window = new Window(home, 80, List.of("TERM=brand-new"), "--screen")) {
            for (int row = 0; row < 2; row++) {
                window.awaitSight(KEYS);
                assertThat(window.screenModes()).isEqualTo(FULL_SCREEN);
                window.signal("TSTP");
                assertRestored(window, "[restored: 148]");
                window.press("Enter");
                click(window, row, 0);
                awaitMove(window, row + 1, row + " 0");
            }
        }
    }

    @Test
    void aCrashIsReportedOnTheShellsScreen() throws IOException {
        Path damaged = Files.createDirectories(home.resolve("damaged/minirenju/console"));
        Files.writeString(damaged.resolve("Typos.class"), "not a class");
        try (Window window = new Window(home, 80, List.of("JAVA_TOOL_OPTIONS=-Xbootclasspath/a:damaged"), "--screen")) {
            window.awaitSight(KEYS);
            window.press(":moev", "Enter");
            assertThat(assertRestored(window, "[restored: 1]")).contains("ClassFormatError");
        }
    }

    @Test
    void aPoorTerminalPlaysByItsKeysAndAStrictRefusalOutlastsTheScreen() throws IOException {
        try (Window window =
                new Window(home, 80, List.of("TERM=vt100", "LC_ALL=C", "NO_COLOR=1"), "--screen", "--strict")) {
            window.press("Enter", "Right", "Enter");
            assertThat(awaitMove(window, 2, "4 6")).contains(".   B [(W)] .").matches("\\p{ASCII}*");
            assertThat(window.screen()).doesNotContainPattern("\033\\[(\\d+;)*[349][0-8]");
            assertThat(window.screenModes()).doesNotContain("mouse");
            window.press("Enter");
            assertRestored(window, "4 6 is taken.\nminirenju: stopped by a refusal at line 3\n[restored: 1]");
        }
    }

    @Test
    void aDumbTerminalAndAScriptAreRefused() throws IOException {
        try (Window window = new Window(home, 80, List.of("TERM=dumb"))) {
            window.await("B>");
            window.press("screen", "Enter");
            window.await("Sorry, the full screen needs to move the cursor, and TERM says it cannot.\nB>");
        }
        String reason = "the full screen needs a terminal, and this is a script";
        assertThat(Program.run(Program.jar(), "screen").out()).contains("Sorry, " + reason + ".\n");
        assertThat(Program.run(Program.jar("--screen"), ""))
                .isEqualTo(new Program.Result(2, "", "minirenju: " + reason + "\n"));
    }

    @Test
    void aLoadedGameIsSteppedThroughByKeysAndClicksAndADragPlacesNothing() throws IOException {
        Files.writeString(home.resolve("g.sgf"), "(;RU[10,10,4]PB[Ann]PW[Bo];B[ee](;W[ff];B[aa])(;W[cc]C[Too far.]))");
        try (Window window = open("--screen", "--load", "g.sgf")) {
            assertThat(window.awaitSight("] next")).contains("Black  Ann", "White  Bo");
            window.press("]");
            assertThat(window.awaitSight("At move 1 of 3.")).contains(" v ");
            int[] from = find(window, 7, 7);
            window.send("\033[<0;" + (from[0] + 1) + ";" + (from[1] + 1) + "M\033[<0;" + (from[0] + 5) + ";"
                    + (from[1] + 1) + "m");
            click(window, 2, 2);
            window.awaitSight("Comment: Too far.");
            window.press("[");
            window.awaitSight("At move 1 of 3.");
            click(window, "●  0 0");
            window.awaitSight("At move 3 of 3.");
            window.press("?");
            window.awaitSight("step back and forward");
        }
    }

    /** A press of the left button and a release. */
    private static String oldStyleClick(int[] point) {
        String place = "" + (char) (33 + point[0]) + (char) (33 + point[1]);
        return "\033[M " + place + "\033[M#" + place;
    }

    private Window open(String... flags) throws IOException {
        return new Window(home, 80, List.of(), flags);
    }

    /** Waits until the move list has it. */
    private static String awaitMove(Window window, int number, String point) {
        return window.awaitSightMatching(" " + number + "  [●◉BW]  " + point + "\\b");
    }

    private static int columnOf(Window window, String caption) {
        return window.awaitSight(caption).lines().toList().get(23).indexOf(caption);
    }

    private static void click(Window window, String caption) {
        List<String> lines = window.awaitSight(caption).lines().toList();
        int y = lines.size() - 1;
        while (!lines.get(y).contains(caption)) {
            y--;
        }
        window.click(lines.get(y).indexOf(caption), y);
    }

    private static void click(Window window, int row, int column) {
        int[] place = find(window, row, column);
        window.click(place[0], place[1]);
    }

    /** Finds the point's x and y as a person does, by the numbers at the edges of the board. */
    private static int[] find(Window window, int row, int column) {
        List<String> lines = window.awaitSight(KEYS).lines().toList();
        int top = 0;
        while (!lines.get(top).contains("0   1   2")) {
            top++;
        }
        int y = top + 1;
        while (!lines.get(y).stripLeading().startsWith(row + " ")) {
            y++;
        }
        return new int[] {lines.get(top).indexOf(Integer.toString(column)), y};
    }

    private static String assertRestored(Window window, String ending) {
        String text = window.await(ending);
        assertThat(window.screenModes()).isEmpty();
        assertThat(window.screen()).doesNotContain("close");
        return text;
    }
}
