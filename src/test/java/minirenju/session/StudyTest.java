package minirenju.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import minirenju.console.TestConsole;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Variations, comments and set-up positions, as they are typed. */
class StudyTest {
    private static final String ANNOTATED = "(;GM[4]CA[UTF-8]SZ[15]PB[林小雨]PW[Zoë Dvořák]RE[W+T]XY[ours?]C[Round 1]"
            + ";B[hh](;W[ig]C[Usual.\nOk.];B[gi])(;W[ih];B[ii]C[Sharp.])(;W[hh]))";

    private static final String LOST_ON_TIME = "(;GM[4]SZ[15]PB[A]PW[B]RE[W+T];B[hh];W[ig];B[gi])";

    @TempDir
    Path folder;

    private final TestConsole console = new TestConsole(null);

    private String load(String sgf) throws IOException {
        return console.type("load " + Files.writeString(folder.resolve("in.sgf"), sgf));
    }

    private String saved() throws IOException {
        console.type("save " + folder.resolve("out.sgf") + " overwrite");
        return Files.readString(folder.resolve("out.sgf"));
    }

    @Test
    void aLoadNamesWhatTheBoardDoesNotShow() throws IOException {
        assertThat(load(ANNOTATED)).endsWith("""
                Black was 林小雨 and White was Zoë Dvořák.
                White won on time.
                The record has 2 variations and 3 comments.
                """);
    }

    @Test
    void commentsAndPlayableVariationsShowAsYouStep() throws IOException {
        load(ANNOTATED);
        assertThat(console.type("undo")).endsWith("Comment: Usual.\n  Ok.\n");
        assertThat(console.type("goto 0")).endsWith("Comment: Round 1\n");
        assertThat(console.type("redo")).endsWith("Black plays 7 7.\nVariations: 7 8.\n");
        assertThat(console.type("7 8; redo")).endsWith("Black plays 8 8.\nComment: Sharp.\n");
        assertThat(console.type("undo 2; redo; position")).endsWith("7 7, 7 8\n");
        assertThat(console.type("goto end")).contains("At move 3 of 3.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"print", "goto 1", "undo all", "goto 1; 7 8", "undo 2; 7 8; 8 8", "undo 2; 6 8"})
    void aSaveHoldsTheWholeRecordWhereverTheCursorIs(String commands) throws IOException {
        load(ANNOTATED);
        String whole = saved();
        console.type(commands);
        assertThat(saved()).isEqualTo(whole).contains("PB[林小雨]", "RE[W+T]", "XY[ours?]", ";W[hh]");
    }

    @Test
    void aMoveAfterUndoReplacesOnlyYourOwnBareMoves() throws IOException {
        console.type("4 4; 5 5; undo; 6 6");
        assertThat(saved()).doesNotContain("ff");
        assertThat(console.type("comment Keep #this \"one; undo; 7 7; undo")).endsWith("Variations: 6 6.\n");
        assertThat(saved()).containsSubsequence("(;W[hh])", "(;W[gg]C[Keep #this \"one])");
    }

    @Test
    void aNewMoveForgetsWhatCouldBeRedoneButARefusedOneDoesNot() {
        assertThat(console.type("4 4; 5 5; undo; 4 4; redo")).endsWith("White plays 5 5.\n");
        assertThat(console.type("undo 2; 4 4; redo")).endsWith("nothing to redo.\n");
    }

    @Test
    void aFilesMovesStayAsAVariationAndItsResultGoesWithThem() throws IOException {
        load(ANNOTATED);
        console.type("undo; 0 0");
        assertThat(saved())
                .containsSubsequence("PB[林小雨]", "(;B[aa])", "(;B[gi]C[White won on time.])")
                .doesNotContain("RE[");
    }

    @Test
    void linesTriedFromGotoAreListedAndLeaveTheGameAlone() {
        console.type("4 4; 5 5; 6 6; goto 1; 3 5; 0 0; goto 1; 9 9; undo; 4 6");
        assertThat(console.type("goto 1")).endsWith("Variations: 3 5, 4 6.\n");
        assertThat(console.type("3 5; redo; position")).endsWith("4 4, 3 5, 0 0\n");
        assertThat(console.type("goto end; position")).endsWith("4 4, 5 5, 6 6\n");
    }

    @Test
    void aResignationIsNamedAfterLoadAndOneCanPlayOn() throws IOException {
        console.type("4 4; resign");
        assertThat(load(saved())).endsWith("Black won by resignation.\n");
        assertThat(console.type("5 5; position")).endsWith("4 4, 5 5\n");
        assertThat(saved()).doesNotContain("RE[");
    }

    @Test
    void aSetUpPositionIsWhereUndoStopsAndPositionGivesItAgain() {
        assertThat(console.type("setup white (0, 0) black 4 4, 4 5,e4 turn white"))
                .startsWith("Ok.\nSet up 3 black and 1 white stone. White is to move.\n");
        assertThat(console.type("9 9; 9 8; history")).endsWith("1. White 9 9\n2. Black 9 8\n");
        String board = console.type("print");
        String lines = console.type("position").substring("Ok.\n".length());
        assertThat(lines).isEqualTo("setup black 4 4, 4 5, 6 4 white 0 0 turn white\nmove 9 9\nmove 9 8\n");
        assertThat(console.type("undo all; undo")).endsWith("Sorry, there is nothing to undo.\n");
        console.type("new");
        console.typeEach(lines.split("\n"));
        assertThat(console.type("print")).isEqualTo(board);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "setup black 0 0, 0 1, 0 2, 0 3 | Sorry, 0 0 is in a line with which Black has won already.",
                "setup black 1 1 white 1 1 | Sorry, 1 1 is given twice.",
                "setup black 99999999999 1 | Sorry, 99999999999 1 is off the board",
                "setup black -1 1 | Sorry, -1 1 is off the board",
                "setup 4 4 | Huh? Usage: setup",
                "setup black 4 4 5 | Huh? Usage: setup",
                "setup black 4 4 turn | Huh? Usage: setup",
                "setup turn white 4 4 | Huh? Usage: setup"
            })
    void aBadSetUpIsRefusedInOneLine(String command, String reply) {
        console.type("4 4");
        assertThat(console.type(command)).startsWith(reply).hasLineCount(1);
        assertThat(console.type("position")).isEqualTo("Ok.\n4 4\n");
    }

    @Test
    void aPublishedProblemIsSolvedAndARecordMayStartWithWhite() throws IOException {
        assertThat(load("(;GM[4]SZ[15]RU[Renju]AB[fh][gh][hh][ie][if]AW[eh][aa]PL[B])"))
                .endsWith("It starts from 5 black and 2 white stones, with Black to move.\n");
        assertThat(console.type("solve")).contains("Black wins in 3.");
        assertThat(load("(;GM[4]SZ[15];W[hh];B[ig];W[gg])")).contains("Loaded 3 moves");
        assertThat(console.type("computer black; history")).contains("1. White 7 7", "4. Black ");
    }

    @Test
    void positionTakesSgfText() {
        assertThat(console.typeEach("position (;GM[4]SZ[15];B[hh];W[ig];B[gi]C[Try # 2, \"again])"))
                .contains("Loaded 3 moves (15x15, 5 in a row).")
                .endsWith("Comment: Try # 2, \"again\n");
    }

    @Test
    void theLineFromPositionLoadsAsTheGameInProgress() throws IOException {
        assertThat(load("4 4, 5 5\n")).contains("Loaded 2 moves (10x10, 4 in a row).");
    }

    @Test
    void psqSaysWhatItCouldNotHold() throws IOException {
        load(ANNOTATED);
        assertThat(console.type("save " + folder.resolve("out.psq")))
                .contains("Saved 3 moves to ", "PSQ could not hold the variations, the comments, ");
    }

    @Test
    void aCommentCannotSteerTheTerminal() throws IOException {
        assertThat(load("(;SZ[15]PB[\033[2J];B[hh]C[\033[31mred])"))
                .contains("Black was \\u001b[2J", "Comment: \\u001b[31mred");
        assertThat(saved()).contains("C[\033[31mred]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"resign; undo", "undo; 9 9; undo; 8 6", "goto end; 0 0", "goto 1; redo all; 0 0"})
    void aStatedResultStaysWhileItsLineIsTheMainOne(String commands) throws IOException {
        load(LOST_ON_TIME);
        console.type(commands);
        assertThat(saved()).contains("RE[W+T]").doesNotContain("on time");
    }

    @ParameterizedTest
    @ValueSource(strings = {"undo 2; 0 0", "goto 1; 0 0; load F; undo 2; 0 0", "0 0"})
    void aStatedResultNeverEndsAnotherLine(String commands) throws IOException {
        load(LOST_ON_TIME);
        console.type(commands.replace("F", folder.resolve("in.sgf").toString()));
        assertThat(saved()).doesNotContain("RE[").contains("B[gi]C[White won on time.]");
    }

    @Test
    void aLineThatGoesOnPastWhatWasUndoneStays() throws IOException {
        console.type("4 4; 3 3; 5 5; goto 1; 0 0; 1 1; 0 2; 1 3; goto 1; 0 0; undo; 9 9");
        assertThat(saved()).contains("W[aa];B[bb];W[ca];B[db]", "W[jj]");
    }

    @Test
    void aResignationThatIsTakenBackLeavesItsCommentAndNoResult() throws IOException {
        console.type("4 4; resign; comment Too soon?; undo");
        assertThat(saved()).contains("B[ee]C[Too soon?]").doesNotContain("RE[");
    }

    @Test
    void aCommentThatHeadsAVariationShowsWithItsFirstMove() throws IOException {
        load("(;GM[4]SZ[15];B[hh](;W[ig])(;C[The solid way.];W[ih]))");
        assertThat(console.type("goto 1; 7 8")).endsWith("Comment: The solid way.\n");
    }

    @Test
    void aMoveThatAFileHasTwiceIsNoVariationOfItself() throws IOException {
        load("(;GM[4]SZ[15];B[hh](;W[ig])(;W[ig];B[aa]))");
        assertThat(console.type("goto 1")).doesNotContain("Variations");
    }

    @Test
    void variationsThatCannotBeEnteredAreNamed() throws IOException {
        assertThat(load("(;GM[4]SZ[15](;AB[hh]C[First])(;AB[aa][bb]C[Second])(;AB[cc]))"))
                .containsOnlyOnce(
                        "A variation that sets up stones of its own cannot be entered, but is kept for saving.");
    }

    @Test
    void aResultThatTheBoardContradictsIsGivenAsTheFilesWord() throws IOException {
        assertThat(load("(;GM[4]SZ[15]RE[W+T];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])"))
                .contains("Black wins with 5", "The record states: White won on time.");
    }

    @Test
    void aRecordThatWhiteStartsSaysSo() throws IOException {
        assertThat(load("(;GM[4]SZ[15];W[hh];B[ig];W[gg])")).endsWith("White moved first.\n");
    }
}
