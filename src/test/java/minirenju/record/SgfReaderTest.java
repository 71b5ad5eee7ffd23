package minirenju.record;

import static minirenju.record.Records.assertGame;
import static minirenju.record.Records.assertRefused;
import static minirenju.record.Records.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import minirenju.Games;
import minirenju.board.Stone;
import minirenju.game.Setup;
import minirenju.record.sgf.SgfWriter;
import minirenju.rules.NamedGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SgfReaderTest {
    private static final String BEFORE_DOUBLE_THREE = ";B[gh];W[aa];B[ih];W[ca];B[hg];W[ea];B[hi];W[ga]";

    /** Black's sixth stone joins a run of two to a run of three. */
    private static final String OVERLINE = ";B[aa];W[ac];B[ba];W[cc];B[da];W[ec];B[ea];W[gc];B[fa];W[ic];B[ca]";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(;GM[4]FF[4]SZ[15];B[hh];W[ig])",
                "(;GM[1];B[hh];W[ig])",
                "(;GM[5]SZ[]RU[];B[hh];W[ig])",
                "(;B[hh]W[ig])",
                "(;;B[hh];;W[ig];)",
                "~ ( ; SZ [ 15 ]~ ; B [hh]~ ; W[i~g] )~",
                "(GM[4]SZ[15];B[hh];W[ig])",
                "(;GaMe[4]SiZe[15];Black[hh];White[ig])",
                "(;sz[15];b[hh];w[ig])",
                "(;C[a \\];B[aa\\] (\\\\];B[hh]BL[30]LB[aa:x][bb:y];W[ig])",
                "(;C[Piskvorky 20x20, 11:11, 0~1,1,0];B[hh];W[ig])",
                "(;B[hh](;W[ig]))",
                "(;C[caf\u00e9\\];B[aa\\] in UTF-8];B[hh];W[ig])",
                "(;EV[R1]TR[aa][bb:cc]sq[dd];B[hh]Comment[ok]XY[a word];W[ig])",
                "(;PL[B];B[hh];W[ig]PL[B])",
                "Final (FF[4]) (;-) h8 i9 (;)~(;B[hh];W[ig])~Sent from my phone :)"
            })
    void readsAsIfItWereClean(String text) throws IOException {
        assertGame(read(text), "gomoku", "7 7, 6 8");
        assertThat(read(text).notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RU[Renju]          | renju
            RU[renju]SZ[19]    | renju:19
            RU[Soosyrv-8]      | renju
            RU[Soos\u00f5rv-8]    | renju
            RU[Sooso\u0303rv 8]   | renju
            RU[SOOSORV]        | renju
            RU[Renj\u016b]        | renju
            RU[Taraguchi-10]   | renju
            RU[4]              | renju
            RU[Standard]       | standard
            RU[Standard Gomoku]| standard
            RU[1]SZ[20]        | standard:20
            RU[0]              | gomoku
            RU[Gomoku]SZ[7:6]  | 6,7,5
            RU[10,10,4]        | mini
            RU[6, 7, 4]SZ[7:6] | 6,7,4
            SZ[26]             | gomoku:26
            ''                 | gomoku
            """)
    void knowsTheRulesByTheirUsualNames(String root, String game) throws IOException {
        LoadedGame loaded = read("(;" + root + ")");
        assertGame(loaded, game, "");
        assertThat(loaded.notes()).isEmpty();
    }

    @Test
    void unknownRulesAreNamedWithoutTheirControlCharacters() throws IOException {
        LoadedGame loaded = read("(;RU[Caro\033[2J\u009b~];B[hh])");
        assertGame(loaded, "gomoku", "7 7");
        assertThat(loaded.notes()).containsExactly("The file's rules, \"Caro\\u001b[2J\\u009b\", are not known here.");
    }

    @Test
    void withNoRulesPlayPastAnOverlineMeansExactlyFive() throws IOException {
        assertThat(read("(" + OVERLINE + ")").game().isOver()).isTrue();
        assertThat(read("(" + OVERLINE + ";W[hh])").game().rules()).isEqualTo(NamedGames.parse("standard"));
        assertRefused("(;RU[Gomoku]" + OVERLINE + ";W[hh])", "move 12, \"W[hh]\" on line 1, comes after the end");
    }

    @Test
    void withNoRulesASetUpOverlineThatCannotHaveEndedTheGameMeansExactlyFive() throws IOException {
        String stones = "AB[aa:fa]AW[ac:dc][ae:be]";
        assertThat(read("(;" + stones + ")").game().rules()).isEqualTo(NamedGames.parse("standard"));
        assertThat(read("(;" + stones + ";B[hh])").game().stones()).hasSize(13);
        assertRefused(
                "(;RU[Gomoku]" + stones + ")",
                "its stones cannot be set up: 0 0 is in a line with which Black has won");
    }

    @Test
    void theRequestedRulesReplaceTheFiles() throws IOException {
        assertGame(read("(;SZ[40]RU[Renju];B[bc])", new Request(1, NamedGames.parse("mini"))), "mini", "2 1");
    }

    @Test
    void ttIsAPointOnlyOnALargeBoard() throws IOException {
        assertGame(read("(;SZ[20];B[tt])"), "gomoku:20", "19 19");
        assertRefused("(;SZ[19];B[tt];W[aa])", "is a pass");
    }

    @ParameterizedTest
    @ValueSource(strings = {"QPR[hh,ig,jj]", "QSLW[gi]", "OPENING[h8i9]", "OP[H8, I9]", "XB[aa:bb]"})
    void pointsUnderAnUnknownNameAreNotLeftOutInSilence(String property) throws IOException {
        LoadedGame loaded = read("(;GM[4]SZ[15];" + property + ";QSLB[aa];B[ii];W[gg])");
        assertGame(loaded, "gomoku", "8 8, 6 6");
        assertThat(loaded.notes())
                .containsExactly(
                        '"' + property + "\" on line 1 may hold stones, but was not understood and was left out.");
    }

    @Test
    void unknownPointsOffTheMainLineNeedNoNote() throws IOException {
        assertThat(read("(;B[hh](;W[ig])(;QSLW[gi]))").notes()).isEmpty();
    }

    @Test
    void passesAtTheEndAreLeftOutWithANote() throws IOException {
        LoadedGame loaded = read("(;SZ[15];B[hh];W[tt];B[];)");
        assertGame(loaded, "gomoku", "7 7");
        assertThat(loaded.notes()).containsExactly("The record ends in a pass, which was left out.");
    }

    @Test
    void onlyTheOfferedFifthMovesMayHaveADigitInTheirName() throws IOException {
        assertGame(read("(;5A[gg][gh]SZ[15];B[hh])"), "gomoku", "7 7");
        assertRefused("(;SZ[15];1B[hh])", "is not valid SGF");
    }

    @ParameterizedTest
    @CsvSource({
        "The long and official rules of the game of Renju, renju",
        "Gomoku Swap2, standard",
        "Freestyle swap2, gomoku",
        "Gomoku as verified by us, gomoku"
    })
    void theWholeNameOfTheRulesCounts(String name, String game) throws IOException {
        assertGame(read("(;RU[" + name + "];B[hh])"), game, "7 7");
    }

    @Test
    void followsTheFirstBranchWhateverIsWrongInTheOthers() throws IOException {
        LoadedGame loaded = read("(;B[hh](;W[ig](;B[aa])(;B[bb]))(;W[hh];W[]))");
        assertGame(loaded, "gomoku", "7 7, 6 8, 0 0");
        assertThat(loaded.notes()).isEmpty();
        assertThat(loaded.record().variations()).isEqualTo(2);
    }

    @Test
    void picksOneGameOfSeveral() throws IOException {
        String file = "(;RU[Renju];B[aa](;W[bb])(;W[cc]))~Round 2~(;SZ[9];B[bb])(;)";
        LoadedGame second = read(file, new Request(2, null));
        assertGame(second, "gomoku:9", "1 1");
        assertThat(second.notes()).containsExactly("This is game 2 of 3 in the file.");
        assertThatThrownBy(() -> read(file, new Request(4, null))).hasMessage("it holds only games 1 to 3");
    }

    @Test
    void aForbiddenMoveMayEndARecordButNotBeInIt() throws IOException {
        LoadedGame loaded = read("(;RU[Renju]" + BEFORE_DOUBLE_THREE + ";B[hh])");
        assertThat(loaded.game().moves()).hasSize(8);
        assertThat(loaded.notes()).singleElement().asString().contains("move 9", "double three");
        assertRefused("(;RU[Renju]" + BEFORE_DOUBLE_THREE + ";B[hh];W[oo])", "(double three), yet the game goes on");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            AB[hh][jj]AW[ii]PL[W]         | 7 7, 9 9 | 8 8      | WHITE | ''
            AB[hh][jj]AW[ii]              | 7 7, 9 9 | 8 8      | WHITE | ''
            AB[hh][jj]AW[ii]PL[B]         | 7 7, 9 9 | 8 8      | BLACK | ''
            AB[hh][jj]                    | 7 7, 9 9 | ''       | BLACK | ''
            AW[ii]AB[hh];B[jj]            | 7 7      | 8 8      | BLACK | 9 9
            AW[ii]AB[hh]PL[B];W[jj]       | 7 7      | 8 8      | WHITE | 9 9
            AB[hh];AW[ii];AB[jj]          | 7 7, 9 9 | 8 8      | WHITE | ''
            AB[hh][hh][aa]AW[];AE[aa][bb] | 7 7      | ''       | WHITE | ''
            AB[aa:ba]AW[ac:ad]            | 0 0, 0 1 | 2 0, 3 0 | BLACK | ''
            ;W[hh];B[ig];W[gg]            | ''       | ''       | WHITE | 7 7, 6 8, 6 6
            B[hh];AB[jj]AW[ii]            | ''       | ''       | BLACK | 7 7, 8 8, 9 9
            B[hh];AB[hh];W[ii]            | ''       | ''       | BLACK | 7 7, 8 8
            """)
    void stonesBeforeTheFirstMoveAreThePositionAndLaterOnesAreMoves(
            String nodes, String black, String white, Stone toMove, String moves) throws IOException {
        LoadedGame loaded = read("(;" + nodes + ")");
        assertThat(loaded.record().setup()).isEqualTo(new Setup(Games.points(black), Games.points(white), toMove));
        assertGame(loaded, "gomoku", moves);
        assertThat(loaded.notes()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"AE[hh]", "AB[aa]", "AW[aa][bb]", "AW[hh]"})
    void theGameStopsAtStonesThatCannotBeMovesAndKeepsThem(String stones) throws IOException {
        LoadedGame loaded = read("(;B[hh];" + stones + ";B[hh])");
        assertGame(loaded, "gomoku", "7 7");
        assertThat(loaded.notes()).singleElement().asString().contains("sets up stones in mid-game");
        assertThat(SgfWriter.write(loaded.record())).endsWith(";B[hh];" + stones + ";B[hh])\n");
    }

    @Test
    void aTurnThatTheMovesContradictIsNamed() throws IOException {
        assertThat(read("(;B[hh];PL[B])").notes())
                .containsExactly("\"PL[B]\" on line 1 gives the turn to Black, but by the stones it is White's.");
    }

    /** The second byte of each of these characters is the one for a backslash or a closing bracket. */
    @ParameterizedTest
    @CsvSource({
        "Shift_JIS,\u8868",
        "Shift_JIS,\u30be\u30f3",
        "Big5,\u529f",
        "Big5,\u4e5f",
        "ISO-8859-1,Jos\u00e9 [3k\\]"
    })
    void aLegacyEncodingCannotHideAMove(String charset, String name) throws IOException {
        String text = "(;CA[UTF-8]PB[" + name + "];B[hh]C[" + name + "];W[ig]C[" + name + "])";
        assertGame(read(text.getBytes(Charset.forName(charset)), Request.FIRST_GAME), "gomoku", "7 7, 6 8");
    }

    @Test
    void deepNestingNeedsNoStack() throws IOException {
        assertGame(read("(;".repeat(200_000) + "B[hh]" + ")".repeat(200_000)), "gomoku", "7 7");
    }

    @Test
    void aMainLineOfEndlessSettingsIsRefused() {
        assertRefused("(;" + "PL[B]".repeat(5001) + ")", "is past the 5000 moves and settings");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;B[hh]~;W[i               | it is cut short: the "[" on line 2 is never closed
            (;B[hh]~;W[ig]~            | it is cut short: the game stops on line 2 with no ")"
            (;B[hh])~(;                | it is cut short
            (;B[hh]~;W[hh])            | move 2, "W[hh]" on line 2, is on a taken point
            (;B[hp])                   | move 1, "B[hp]" on line 1, is off the 15x15 board
            (;SZ[26];B[AA])            | is off the 26x26 board
            (;B[hh];W[];B[aa])         | move 2, "W[]" on line 1, is a pass
            (;B[h8])                   | move 1, "B[h8]" on line 1, is not a point
            (;B[hh];B[ig])             | move 2, "B[ig]" on line 1, is a second move in a row by Black
            (;B[hh][ig])               | is a second move in a row by Black
            (;PB[Ann;B[hh];W[ig])      | "PB[Ann;B[hh]" on line 1 lacks its "]", and so hides the first move
            (;SZ[27])                  | "SZ[27]" on line 1 is too large: a board has at most 26 rows and columns
            (;SZ[4294967311])          | is too large
            (;SZ[4])                   | "SZ[4]" on line 1 is too small for five in a row
            (;SZ[0:9])                 | a board has 1 to 26 rows and columns
            (;SZ[big])                 | is not a board size
            (;SZ[15];SZ[19])           | "SZ[19]" on line 1 does not agree with "SZ[15]"
            (;SZ[15]RU[10,10,4])       | does not agree with the rules "10,10,4"
            (;RU[3,3,9])               | its rules cannot be played: the winning run is from 2
            (;GM[11];B[aa])            | "GM[11]" on line 1 says that it is a record of another game
            (;B[hh]);W[ig])            | "W[ig]" on line 1 is outside the brackets of a game
            B[hh](;W[ig])              | "B[hh]" on line 1 is outside the brackets of a game
            (;B[hh](;W[ig]);W[aa])     | ";W[aa])" on line 1 is not valid SGF
            (;B[hh]~;W ig])            | "W ig])" on line 2 is not valid SGF
            (;PL[X])                   | names neither side
            (;AB[aa]AW[aa])            | "AW[aa]" on line 1 is on a taken point
            (;AB[aa:az])               | "AB[aa:az]" on line 1 is off the 15x15 board
            (;AB[a])                   | is not a point
            (;AB[aa:ea]AW[ac:ec])      | is in a line with which Black has won already
            """)
    void refusesWithTheCauseAndThePlace(String text, String reason) {
        assertRefused(text, reason);
    }
}
