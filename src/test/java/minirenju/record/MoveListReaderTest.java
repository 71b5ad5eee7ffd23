package minirenju.record;

import static minirenju.record.Records.assertGame;
import static minirenju.record.Records.assertRefused;
import static minirenju.record.Records.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoveListReaderTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "h8i9j10",
                "H8 I9\u00a0J10",
                "h8, i9,\tj10.",
                "h8-i9-j10",
                "1. h8 2. i9 3. j10",
                "1.h8 i9~2.j10",
                "1 h8~2 i9~3 j10",
                "1) h8 2) i9 3) j10",
                "1.h82.i93.j10",
                "Opening D4, game B2~2024-05-01~15x15~~h8 i9~j10",
                "R1 final~h8i9j10",
                "h8\uff0ci9\u3001j10",
                "h8 \u2013 i9~j10",
                "h8\u2192i9\u2192j10",
                "\uff48\uff18~i9 j10",
                "h8_i9_j10",
                "H 8~I 9~J10",
                "Moves: h8~i9~j10",
                "putpos h8i9j10",
                "Black h8~White i9~j10",
                "h8! i9?~j10 1-0",
                "1. h8 i9 2. j10 1/2-1/2",
                "h8 i9 j10~White resigns.",
                "h8 i9 j10 pass",
                "1. h8 -- -- 2. i9 3. j10",
                "1. h8 i9 2. j10 white 3. --",
                "Look: https://www.gomocalc.com/#/h8i9j10",
                "7 7, 6 8, 5 9",
                "h8~6 8~(5, 9)",
                "[Event \"Club\"]~Friday night~h8 i9 j10",
                "Ok.~1. Black 7 7~2. White 6 8~3. Black 5 9",
                "Black wins in 5.~Line: h8, i9, j10",
                "15 x 15~12 05 2024~h8i9j10",
                "# a1 b2~h8 i9 # c3~j10"
            })
    void readsAnyUsualSpelling(String text) throws IOException {
        assertGame(read(text), "gomoku", "7 7, 6 8, 5 9");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Centre is h8~i9 j10     | gomoku    | 6 8, 5 9   | "Centre is h8" on line 1 was taken for a title.
            H 8 centre~i9           | gomoku    | 6 8        | "H 8 centre" on line 1 was taken for a title.
            3 4~h8 i9               | gomoku    | 7 7, 6 8   | "3 4" on line 1 was taken for a title.
            h8i9~j10k11             | gomoku    | 7 7, 6 8, 5 9, 4 10 | The 2 lines were read as one game.
            7,7~6,8                 | gomoku    | 7 7, 6 8   | read as a row and a column, counted from 0
            K10~J9~H8~T19           | gomoku:19 | 9 9, 10 8, 11 7, 0 18 | as BSD gomoku writes
            J10~K11                 | gomoku    | 5 9, 4 10  | I was counted as a column
            a~b~7,6,0~0,19,31~-1    | gomoku:20 | 6 7, 19 0  | Gomocup's .rec
            a~b~7,6,0~21,0,31       | gomoku:22 | 6 7, 0 21  | Gomocup's .rec
            """)
    void saysHowAnythingDoubtfulWasRead(String text, String game, String moves, String note) throws IOException {
        LoadedGame loaded = read(text);
        assertGame(loaded, game, moves);
        assertThat(loaded.notes()).singleElement().asString().contains(note);
    }

    /** The first release read each of these as a title. Only one with a point of the board in it is named. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            D4 opening                      | 1
            1. I7 \u6d66\u6708              | 1
            Position A1 study               | 1
            Black a1ex, White b0b           | 1
            R1 final                        | 0
            15 15                           | 0
            2024-05-01 10:30                | 0
            [Event "Club"]~2024-05-01       | 0
            [Event "a"]~Friday~[Site "b"]   | 0
            """)
    void aTitleThatLooksLikeSomethingElseIsStillATitle(String title, int notes) throws IOException {
        LoadedGame loaded = read(title + "~h8 i9");
        assertGame(loaded, "gomoku", "7 7, 6 8");
        assertThat(loaded.notes()).hasSize(notes);
    }

    @Test
    void columnIIsMentionedOnlyWhereItMatters() throws IOException {
        assertThat(read("G7~H8").notes()).isEmpty();
    }

    @Test
    void theSearchForMovesEndsAfterAMegabyteOfTitles() throws IOException {
        assertGame(read("Game 1~".repeat(170_000) + "h8"), "gomoku", "7 7");
        assertRefused("Game 1~".repeat(180_000) + "h8", "it is not SGF, PSQ or a list of moves");
    }

    @Test
    void aPlayOkDownloadHoldsManyGamesWhoseSwapsAreNotStones() throws IOException {
        String tags = "[Black \"a1b2\"]~[Result \"1-0\"]~[GameType \"61,15\"]~~";
        String download = (tags + "1. a1 b2 0-1~~").repeat(299) + tags
                + "1. h8 i9 2. j10 -- 3. black~g7 4.~f6 1/2-1/2~~" + tags + "1-0~" + tags + "1. h8";

        LoadedGame swapped = read(download, new Request(300, null));
        assertGame(swapped, "standard", "7 7, 6 8, 5 9, 8 6, 9 5");
        assertThat(swapped.notes()).containsExactly("This is game 300 of 302 in the file.");
        assertGame(read(download), "standard", "14 0, 13 1");
        assertGame(read(download, new Request(301, null)), "standard", "");
        assertThat(read(download, new Request(302, null)).notes()).anyMatch(note -> note.contains("cut short"));
        assertGame(read("https://www.playok.com/p/?g=gm+h8i9#1"), "standard", "7 7, 6 8");
    }

    @Test
    void endlessPassesAreRefused() {
        assertRefused("h8" + " pass".repeat(5000), "is past the 5000 moves");
        assertRefused("h8" + " --".repeat(5000), "is past the 5000 moves");
    }

    @Test
    void oneLineHasNoTitleAndNoLineNumber() throws IOException {
        assertGame(RecordReader.readMoves("e6 5 5", Rules.MINI), "mini", "4 4, 5 5");
        assertThatThrownBy(() -> RecordReader.readMoves("4 4, 20 20", Rules.MINI))
                .hasMessage("move 2, \"20 20\", is off the 10x10 board");
        assertThatThrownBy(() -> RecordReader.readMoves("lunch", Rules.MINI)).hasMessage("\"lunch\" is not a move");
    }

    /** Whatever stands around the first move, it is read, refused or named. */
    @Test
    void noFirstMoveIsDroppedInSilence() {
        List<String> sides =
                List.of("", " ", "(", ")", "1. ", "Black ", " best", "\u9ed2", "\uff0c", "\u2013", "!", ": ");
        for (String before : sides) {
            for (String point : List.of("h8", "H 8", "7 7")) {
                for (String after : sides) {
                    String text = before + " " + point + " " + after + "~i9~j10";
                    try {
                        LoadedGame loaded = read(text);
                        boolean named = loaded.notes().toString().contains("on line 1 was taken for a title");
                        assertThat(loaded.game().moves()).as(text).hasSize(named ? 2 : 3);
                    } catch (IOException refused) {
                        assertThat(refused).as(text).hasMessageContaining("on line 1");
                    }
                }
            }
        }
    }

    @Test
    void rowsCountFromTheBottomOfTheRequestedBoard() throws IOException {
        assertGame(read("a1 g6", new Request(1, NamedGames.parse("6,7,4"))), "6,7,4", "5 0, 0 6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            h8 i9 j                | "j" on line 1 is not a move
            h8 ii9~j10             | "ii9" on line 1 is not a move
            hh8~i9                 | "hh8" on line 1 is not a move
            Then h8 i9~j10         | "Then" on line 1 is not a move
            h8 i9~Black            | "Black" on line 2 is not a move
            h8 center~i9~j10       | "center" on line 1 is not a move
            1. h8 (best)~i9        | "(best)" on line 1 is not a move
            7 7 center~6 8         | "center" on line 1 is not a move
            H,8~i9                 | "H" on line 1 is not a move
            h8 i9 (j10 k11) g7     | "(j10" on line 1 is not a move
            1. h8 i 2. j10         | "i" on line 1 is not a move
            1 h8 2 3 j10           | is not the number of move 2
            7 7, 6, 5 9            | "6" on line 1 is not the number of move 2
            Black h8~Black i9      | is a second move in a row by Black
            h8 i9 1-0~j10          | comes after the result, "1-0" on line 1
            h8i9~h8h9              | is on a taken point. It has 2 lines. If each is an opening
            a~b~7,7,0~8,8,0~9,x    | "9,x" on line 5 is not a move
            Piskvorky~a~8,8,0~9,7,0 | is not the number of move 2
            h8 pass~i9             | move 2, "pass" on line 1, is a pass
            h8 i9 center           | "center" on line 1 is not a move. Put # before a remark or title
            [GameType "61,15"]~1. h8 -- -- 2. i9 | "2" on line 2 is not the number of move 2
            h8 H8                  | move 2, "H8" on line 1, is on a taken point
            h16                    | move 1, "h16" on line 1, is off the 15x15 board
            p1                     | is off the 15x15 board
            h0                     | is off the 15x15 board
            h4294967304            | is off the 15x15 board
            1. h8 3. j10           | "3" on line 1 is not the number of move 2
            1. h8 2. 2. j10        | "2" on line 1 is not the number of move 2
            1. h8 2.               | it is cut short: no move follows "2" on line 1
            move 4 4~move 5 5      | it is not SGF, PSQ or a list of moves
            Piskvorky 15x15, 1     | it is not SGF, PSQ or a list of moves
            ~ ~                    | it is empty
            """)
    void refusesWithTheCauseAndThePlace(String text, String reason) {
        assertRefused(text, reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 4, 3 3, 4 5               | mini   | 4 4, 3 3, 4 5
            1. Black 7 7~2. White 6 8   | mini   | 7 7, 6 8
            7 7, 12 12                  | gomoku | 7 7, 12 12
            7,7 6,8                     | gomoku | 7 7, 6 8
            h8i9                        | gomoku | 7 7, 6 8
            """)
    void onlyOurOwnPointsTakeTheGameInProgressAndOnlyIfTheyFitIt(String text, String game, String moves)
            throws IOException {
        assertGame(read(text, new Request(1, null, Rules.MINI)), game, moves);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,0, -2,1, -3,2", "-2 1, 0 0", "0,0~1,-2", "(0, 0) (1, -2)", "0 0, \u22122 1"})
    void aMinusSignIsNeverDropped(String text) {
        assertRefused(text, "2\" on line");
        assertRefused(text, "is a negative number");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Caf\u00e9 final~h8 # -5 points~i9 0-1 | RE[W+]GN[Caf\u00e9 final];B[hh]C[-5 points];W[ig]
            h8 i9 resign                     | RE[W+R];B[hh];W[ig]
            h8 i9 1/2-1/2                    | RE[0];B[hh];W[ig]
            h8 i9 pass pass                  | ;B[hh];W[ig];B[];W[]
            """)
    void keepsTitlesRemarksAndTheResult(String text, String nodes) throws IOException {
        assertThat(Records.nodes(read(text).record())).isEqualTo(nodes);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            white 3. -- e10               | PB[one]PW[two]RE[B+]DT[2022-01-02]BR[1200]TAG[Time:10:00]
            black 3. e10                  | PB[two]PW[one]RE[W+]DT[2022-01-02]WR[1200]TAG[Time:10:00]
            a1 3. a3 -- 4. white -- 5. g7 | PB[two]PW[one]RE[W+]DT[2022-01-02]WR[1200]TAG[Time:10:00]
            a1 3. a3 -- 4. black g7       | PB[one]PW[two]RE[B+]DT[2022-01-02]BR[1200]TAG[Time:10:00]
            """)
    void playOksNamesAndResultFollowTheirSeatsThroughASwap(String swap, String facts) throws IOException {
        String tags = "[Event '?']~[Date '2022.01.02']~[Black 'one']~[White 'two']~[Result '1-0']~[Time '10:00']~"
                + "[GameType '61,15']~[BlackElo '1200']~";
        GameRecord record = read(tags.replace('\'', '"') + "1. h8 g10 2. j12 " + swap + " 1-0")
                .record();
        assertThat(Records.nodes(record)).startsWith(facts + ";B[hh]");
    }
}
