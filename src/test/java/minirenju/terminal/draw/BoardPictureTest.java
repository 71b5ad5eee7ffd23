package minirenju.terminal.draw;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static minirenju.Games.game;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.coach.Lesson;
import minirenju.coach.Tutor;
import minirenju.console.Label;
import minirenju.game.Game;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardPictureTest {
    private static final Appearance PLAIN = new Appearance(false, UTF_8);
    private static final Appearance COLOR = new Appearance(true, UTF_8);
    private static final Map<Point, Label> LABELS = Map.of(
            new Point(0, 1),
            new Label(Label.Kind.WIN, "+12"),
            new Point(0, 2),
            new Label(Label.Kind.LOSS, "-2"),
            new Point(1, 0),
            new Label(Label.Kind.DRAW, "="),
            new Point(1, 2),
            new Label(Label.Kind.NOT_PROVEN, "?"));

    @Test
    void theWinningLineAndTheLastMoveNeedNoColour() {
        assertThat(draw(game("6,4,3", "1 0, 0 0, 1 1, 5 3, 1 2"), Map.of(), PLAIN, 80))
                .isEqualTo("""
                0  1  2  3
             0  ○──┬──┬──┐     ●  Black
             1 =●==●=(●)─┤     ○  White
             2  ├──┼──┼──┤
             3  ├──┼──┼──┤    = = winning line
             4  ├──┼──┼──┤    ( ) winning move
             5  └──┴──┴──○
            """);
    }

    @Test
    void aHintAndAForbiddenPointAreMarked() {
        Game game = game("renju:7", "3 1, 0 0, 3 2, 0 2, 1 3, 0 6, 2 3, 6 6");

        assertThat(new BoardPicture(Diagram.suggesting(game, new Point(3, 5)), Notation.NUMBERS, PLAIN, 30).draw())
                .contains("\n 3  ├──●──●──x──┼─<*>─┤\n");
    }

    @Test
    void severalSuggestionsAreRanked() {
        Diagram best = Diagram.suggesting(game("1,5,3", ""), new Point(0, 2), new Point(0, 1));

        assertThat(new BoardPicture(best, Notation.NUMBERS, PLAIN, 30).draw()).contains("─<2><1>─");
    }

    @Test
    void aLessonLightsThePatternNumbersTheWinAndMarksTheBetterMove() {
        Game game = game("mini", "4 4, 3 3, 0 0");
        Lesson lesson = Tutor.ofMove(
                game, 2, new Budget(Limits.of(Optional.empty(), Tutor.usualWork(game.rules())), Monitor.NONE));
        BoardPicture plain = new BoardPicture(Diagram.of(lesson), Notation.NUMBERS, PLAIN, 80);

        assertThat(plain.draw()).contains("{●}", "○2", "●3", "{ } the pattern", "< > suggested", "(○)");
        assertThat(new BoardPicture(Diagram.of(lesson), Notation.NUMBERS, COLOR, 80).draw())
                .contains(ColoredLine.WHITE + ";48;5;" + ColoredLine.BLACK + "m 3 ")
                .contains(ColoredLine.BLACK + ";48;5;" + ColoredLine.WHITE + "m 2 ");
    }

    @ParameterizedTest
    @CsvSource({"80, ┬[(●)]┬", "14, ┬[●)┬"})
    void theCursorLeavesTheLastMoveMarked(int window, String expected) {
        BoardPicture picture = new BoardPicture(Diagram.of(game("1,5,3", "0 2")), Notation.NUMBERS, PLAIN, window);

        assertThat(picture.whole(new Point(0, 2)).get(1).render(false)).contains(expected);
    }

    @Test
    void labelsAreShadedAndCanBeReadWithoutTheShade() {
        Game game = game("2,3,3", "0 0, 1 1");

        assertThat(draw(game, LABELS, PLAIN, 20)).isEqualTo("""
                 0   1   2
             0   ●  +12 -2
             1   =  (○)  ?
            """);
        assertThat(draw(game, LABELS, COLOR, 20))
                .contains(
                        ColoredLine.WON + "m+12",
                        ColoredLine.LOST + "m-2",
                        ColoredLine.DRAWN + "m=",
                        ColoredLine.WOOD + "m?");
    }

    @Test
    void aNarrowWindowClosesUpThePointsAndThenShowsBands() {
        Game game = game("1,12,4", "0 11, 0 0");
        Appearance ascii = new Appearance(false, US_ASCII);

        assertThat(draw(game, Map.of(), ascii, 30)).isEqualTo("""
                                   1 1
               0 1 2 3 4 5 6 7 8 9 0 1
             0(W). . . . . . . . . . B
            """);
        assertThat(draw(game, Map.of(), ascii, 20)).isEqualTo("""
               0 1 2 3 4 5 6 7
             0(W). . . . . . .
                   1 1
               8 9 0 1
             0 . . . B
            """);
    }

    @Test
    void noWindowWrapsALineOrLosesAStone() {
        for (String name : List.of("mini", "gomoku", "26,26,5")) {
            Game game = game(name, "0 0, 9 9, 5 9, 9 0");
            for (int window = 9; window < 130; window++) {
                for (Map<Point, Label> labels : List.of(Map.<Point, Label>of(), LABELS)) {
                    String text = draw(game, labels, COLOR, window).replaceAll("\033\\[[0-9;]*m", "");
                    assertThat(text.lines().mapToInt(String::length).max().orElseThrow())
                            .isLessThanOrEqualTo(window);
                    assertThat(text.replaceAll("●  Black|◉  White|[^●◉]", ""))
                            .hasSize(4)
                            .contains("●", "◉");
                }
            }
        }
    }

    @Test
    void anEnlargedBoardHasSquareCellsAndKnowsWhereItsPointsAre() {
        Game game = game("2,3,3", "0 0, 1 1");
        BoardPicture picture = new BoardPicture(Diagram.of(game), Notation.NUMBERS, PLAIN, 80).enlarged();

        assertThat(picture.whole(new Point(0, 2)))
                .map(strip -> strip.render(false).stripTrailing())
                .containsExactly("     0   1   2", " 0   ●───┬──[┐]", "     │   │   │", " 1   └──(○)──┘", "");
        assertThat(picture.pointAt(8, 3)).isEqualTo(picture.pointAt(10, 3)).isEqualTo(new Point(1, 1));
        assertThat(picture.pointAt(9, 2)).isNull();
        assertThat(picture.pointAt(1, 1)).isNull();
        assertThat(picture.pointAt(5, 0)).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "AUTO, xterm, '', true",
        "AUTO, xterm, 1, false",
        "AUTO, dumb, '', false",
        "AUTO, '', '', false",
        "ALWAYS, dumb, 1, true",
        "NEVER, xterm, '', false"
    })
    void theFlagOutranksTheEnvironment(ColorChoice choice, String term, String noColor, boolean color) {
        assertThat(Appearance.of(choice, Map.of("TERM", term, "NO_COLOR", noColor), new Properties())
                        .color())
                .isEqualTo(color);
    }

    @ParameterizedTest
    @CsvSource({"stdout.encoding", "sun.stdout.encoding"})
    void aUtf8ConsoleOnWindowsGetsTheDrawnBoard(String property) {
        Properties system = new Properties();
        system.setProperty("native.encoding", "Cp1252");
        assertThat(Appearance.of(ColorChoice.AUTO, Map.of(), system).isUnicode())
                .isFalse();
        system.setProperty(property, "UTF-8");
        assertThat(Appearance.of(ColorChoice.AUTO, Map.of(), system).isUnicode())
                .isTrue();
    }

    private static String draw(Game game, Map<Point, Label> labels, Appearance look, int window) {
        return new BoardPicture(Diagram.labelled(game, labels), Notation.NUMBERS, look, window).draw();
    }
}
