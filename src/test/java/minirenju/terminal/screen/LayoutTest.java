package minirenju.terminal.screen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static minirenju.Games.game;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.console.Label;
import minirenju.game.Game;
import minirenju.session.Players;
import minirenju.terminal.draw.Appearance;
import minirenju.terminal.draw.Diagram;
import org.jline.utils.AttributedString;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    private final ScreenState state = new ScreenState();

    @Test
    void everyWindowIsFilledWithoutOverflowAndAClickFindsTheStoneUnderIt() {
        Random random = new Random(1);
        int boardsSeen = 0;
        for (String name : List.of("tictactoe", "mini", "renju", "26,26,5", "3,20,3")) {
            state.follow(game(name, "2 1"));
            for (int trial = 0; trial < 300; trial++) {
                state.forgetReply();
                say("Loaded 五目並べ. ".repeat(random.nextInt(6)));
                state.diagram = Diagram.labelled(
                        state.game,
                        random.nextBoolean() ? Map.of() : Map.of(new Point(0, 0), new Label(Label.Kind.WIN, "+12")));
                int columns = 1 + random.nextInt(trial < 30 ? 4 : 150);
                int rows = 1 + random.nextInt(60);
                Layout layout = layout(columns, rows);
                List<AttributedString> lines = layout.lines();

                assertThat(lines).hasSize(rows).allMatch(line -> line.columnLength() < Math.max(2, columns));
                List<Point> clicked = new ArrayList<>();
                for (int y = 0; y < rows; y++) {
                    int bracket = lines.get(y).toString().indexOf("●)");
                    if (bracket >= 0) {
                        clicked.add(layout.pointAt(bracket, y));
                    }
                }
                assertThat(clicked).isEqualTo(layout.showsBoard() ? List.of(new Point(2, 1)) : List.of());
                boardsSeen += clicked.size();
            }
        }
        assertThat(boardsSeen).isGreaterThan(500);
    }

    @ParameterizedTest
    @CsvSource({"mini, 40, 12", "mini, 25, 16", "gomoku, 51, 18", "gomoku, 36, 22"})
    void aWindowThatIsTooSmallIsToldTheLeastThatWillDo(String name, int columns, int rows) {
        state.follow(game(name, "0 0"));

        assertThat(layout(columns, rows).showsBoard()).isTrue();
        assertThat(layout(columns, rows - 1).pointAt(10, 5)).isNull();
        assertThat(text(layout(columns - 1, rows))).contains("The window is too", columns + "x" + rows);
        assertThat(text(layout(columns, rows - 1))).contains("too small");
    }

    @ParameterizedTest
    @CsvSource({"mini, 72, 22", "gomoku, 93, 32"})
    void theCellsAreSquareOnceThereIsRoom(String name, int columns, int rows) {
        state.follow(game(name, "0 0"));

        assertThat(text(layout(columns, rows))).contains("│");
        assertThat(text(layout(columns - 1, rows)) + text(layout(columns, rows - 1)))
                .doesNotContain("│");
    }

    @Test
    void gomokuFitsSixtyByTwentyWithANarrowPanel() {
        state.follow(game("gomoku", "7 7"));
        say("White plays 10 10.");

        assertThat(text(layout(60, 20))).contains("[●)", "White plays 10 10.");
    }

    @Test
    void aLongReplyOrAWideTableGetsAPageThatScrollsToItsEnd() {
        IntStream.rangeClosed(1, 30).forEach(number -> say("line " + number + "."));
        Layout layout = layout(80, 24);
        assertThat(text(layout)).startsWith("line 1.").contains("PgDn").doesNotContain("PgUp", "line 24.");

        layout.scroll(100);
        assertThat(text(layout))
                .startsWith("line 8.")
                .contains("line 30.", "PgUp")
                .doesNotContain("PgDn");

        state.forgetReply();
        say("greedy    takes the point that makes its longest line");
        state.tableWidth = state.reply.get(0).text().length();
        assertThat(layout(80, 24).showsPage()).isTrue();
    }

    @Test
    void aClickOnAListedMoveFindsItsNumberAndAVariationIsMarked() {
        Game game = game("mini", "4 4, 5 5, 6 6");
        state.follow(game);
        state.situation =
                new Situation(Players.PEOPLE, game.moves(), List.of(new Point(1, 1)), List.of(), List.of(), List.of());
        for (int columns : new int[] {60, 80, 120}) {
            Layout layout = layout(columns, 24);
            List<String> lines = text(layout).lines().toList();
            List<Object> found = new ArrayList<>();
            for (int y = 0; y < lines.size(); y++) {
                for (String move : List.of(" v ", "  4 4", "  5 5", "  6 6")) {
                    int x = lines.get(y).indexOf(move);
                    if (x >= 0) {
                        found.add(move.equals(" v ") ? layout.pointAt(x + 1, y) : layout.moveAt(x + 3, y));
                    }
                }
            }
            assertThat(found).containsExactlyInAnyOrder(new Point(1, 1), 1, 2, 3);
        }
    }

    @Test
    void aLongNameShortensTheSignOfWhoseTurnItIs() {
        show(game("gomoku", "7 7"), List.of(), List.of());

        assertThat(text(layout(80, 24))).contains("White  tactical <\n");
        assertThat(text(layout(90, 24))).contains("White  tactical  to move\n");
    }

    @Test
    void theMovesFillThePanelAndFollowThePositionOnTheBoard() {
        Game game = game("10,10,10", "");
        IntStream.range(0, 80).forEach(i -> game.play(new Point(i / 10, i % 10)));
        show(game, game.moves(), List.of());
        assertThat(text(layout(120, 40))).contains(" 80  ◉  7 9", " 51  ●  5 0").doesNotContain(" 1  ●");

        show(Game.after(game.rules(), game.moves().subList(0, 3)), game.moves(), List.of());
        assertThat(text(layout(120, 40))).contains(" 1  ●  0 0", " 30  ◉  2 9").doesNotContain(" 80  ◉");
    }

    @Test
    void everyCaptionInSightIsAButtonInEveryWindow() {
        Button offer = Button.offering("x next game", "play");
        show(game("mini", "0 0"), List.of(), List.of(offer));
        int seen = 0;
        for (int columns = 25; columns < 130; columns += 3) {
            for (int rows = 12; rows < 45; rows += 2) {
                Layout layout = layout(columns, rows);
                List<AttributedString> lines = layout.lines();
                for (int y = 0; y < rows; y++) {
                    int x = lines.get(y).toString().indexOf(offer.caption());
                    assertThat(x < 0 ? offer : layout.buttonAt(x + 10, y)).isEqualTo(offer);
                    seen += x < 0 ? 0 : 1;
                }
            }
        }
        assertThat(seen).isGreaterThan(900);
    }

    @Test
    void theCursorHidesNoPartOfALabel() {
        state.diagram = Diagram.labelled(state.game, Map.of(state.cursor, new Label(Label.Kind.WIN, "+12")));

        assertThat(text(layout(80, 24))).contains("[+12]");
    }

    @Test
    void wrappingKeepsAPointWholeAndHangsANumberedItem() {
        assertThat(Panel.wrap("1. 3 5: Black wins. Line: 3 5, 10 12, 4 3", 3, 14))
                .map(AttributedString::toString)
                .containsExactly("1. 3 5: Black", "   wins. Line:", "   3 5, 10 12,", "   4 3");
    }

    private void say(String text) {
        state.reply.add(new ScreenState.ReplyLine(text, 0));
    }

    private void show(Game game, List<Point> line, List<Button> offers) {
        state.follow(game);
        state.situation =
                new Situation(new Players("tactical", "tactical"), line, List.of(), List.of(), offers, offers);
    }

    private Layout layout(int columns, int rows) {
        Appearance look = new Appearance(true, UTF_8);
        return new Layout(new Panel(state, Notation.NUMBERS, look), columns, rows);
    }

    private static String text(Layout layout) {
        return String.join("\n", layout.lines());
    }
}
