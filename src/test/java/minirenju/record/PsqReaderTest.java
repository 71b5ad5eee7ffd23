package minirenju.record;

import static minirenju.record.Records.assertGame;
import static minirenju.record.Records.assertRefused;
import static minirenju.record.Records.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PsqReaderTest {
    private static final String HEADER = "Piskvorky 15x15, 11:11, 0~";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8,8,0~9,7,120~-1~                             | gomoku
            8,8,0~9,7,120~0                               | gomoku
            8,8~9,7~15~                                   | gomoku
            ~ 8, 8, 0 ~~9,7,-3~~-1                        | gomoku
            8,8,0~9,7,1~5row.zip~2020.exe~-1~             | gomoku
            8,8,0~9,7,1~(;B[aa])~h8 i9~-1~                | gomoku
            8,8,0~9,7,1~a.zip~b.zip~-1~1,Fastgame~        | gomoku
            8,8,0~9,7,1~a.zip~b.zip~-1~0,Freestyle15_1~   | gomoku
            8,8,0~9,7,1~a.zip~b.zip~-1~2,Standard~        | standard
            8,8,0~9,7,1~-1~2,Renju                        | renju
            8,8,0~9,7,1~Renju.zip~Standard.zip~-1~        | gomoku
            """)
    void readsTheMovesAndTakesTheRulesFromTheTournament(String body, String game) throws IOException {
        LoadedGame loaded = read(HEADER + body);
        assertGame(loaded, game, "7 7, 6 8");
        assertThat(loaded.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | a.zip~b.zip~-1~2,Renju      | PB[a.zip]PW[b.zip]CLOSING[2,Renju]
            1 | a.zip~b.zip~15              | PB[b.zip]PW[a.zip]CLOSING[15]
            0 | homo-1 Zo\u00eb~homo-2~-1~2,Renju | PB[Zo\u00eb]RE[W+]
            0 | Black~White~-1~0,Freestyle  | ''
            """)
    void namesBelongToSeatsAndOnlyOurOwnResultIsASeat(int firstSeat, String end, String facts) throws IOException {
        GameRecord record = read("Piskvorky 15x15, 7:7, " + firstSeat + "~8,8,0~9,7,120~" + end)
                .record();
        assertThat(Records.nodes(record)).isEqualTo(facts + ";B[hh];W[ig]MS[120]");
    }

    @Test
    void aRecNamesBlackFirstAndKeepsItsTimes() throws IOException {
        assertThat(Records.nodes(read("Ann~Bo~7,7,15~8,6,0~").record())).isEqualTo("PB[Ann]PW[Bo];B[hh]MS[15];W[ig]");
    }

    @Test
    void theWidthComesFirst() throws IOException {
        assertGame(read("Piskvorky 20x10, 0:0, 1~20,1,0~-1~"), "10,20,5", "0 19");
    }

    @Test
    void warnsOfARecordThatJustStops() throws IOException {
        assertThat(read(HEADER + "8,8,0~").notes())
                .containsExactly("The record has no closing lines, so it may have been cut short.");
    }

    @Test
    void joinedFilesAreSeveralGames() throws IOException {
        String file = HEADER + "1,1,0~-1~1,Renju~" + HEADER + "2,2,0~-1" + HEADER + "3,3,0~-1~1,Standard~";
        LoadedGame second = read(file, new Request(2, null));
        assertGame(second, "gomoku", "1 1");
        assertThat(second.notes()).containsExactly("This is game 2 of 3 in the file.");
        assertThatThrownBy(() -> read(file, new Request(4, null))).hasMessage("it holds only games 1 to 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            8,8,0~1                | it is cut short at "1" on line 3
            8,8,0~12,              | it is cut short at "12," on line 3
            8,8,0~12,1             | it is cut short at "12,1" on line 3
            8,8,0~12,13,           | it is cut short at "12,13," on line 3
            8,8,0~9,x,0~-1~        | "9,x,0" on line 3 is not a move
            8,8,0~x,9,0~-1~        | "x,9,0" on line 3 is not a move
            8;8;0~-1~              | "8;8;0" on line 2 is not a move
            8,8,0~oops~9,9,0~-1~   | "oops" on line 3 is not a move
            8,8,0~8,8,0~           | move 2, "8,8,0" on line 3, is on a taken point
            0,8,0~                 | move 1, "0,8,0" on line 2, is off the 15x15 board
            -1,-1,0~               | is off the 15x15 board
            4294967304,8,0~        | is off the 15x15 board
            """)
    void refusesWithTheCauseAndThePlace(String body, String reason) {
        assertRefused(HEADER + body, reason);
    }

    @Test
    void refusesABadHeader() {
        assertRefused("Piskvorky 40x40, 0:0, 0~1,1,0~", "\"40x40\" on line 1 is too large");
        assertRefused("Piskvorky 15x15, 0:0, 0 8,8,0~-1~", "\"8,8,0\" on line 1 does not belong in the header");
    }
}
