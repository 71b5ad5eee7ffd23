package minirenju.record;

import static minirenju.record.Records.assertGame;
import static minirenju.record.Records.assertRefused;
import static minirenju.record.Records.read;

import java.io.IOException;
import minirenju.rules.NamedGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PastedReaderTest {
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
                "# a1 b2~h8 i9 # c3~j10"
            })
    void readsAnyUsualSpelling(String text) throws IOException {
        assertGame(read(text), "gomoku", "7 7, 6 8, 5 9");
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
            Moves: h8 i9~j10       | "Moves:" on line 1 is not a move
            h8 i9~Black resigns    | "Black" on line 2 is not a move
            h8 pass~i9             | move 2, "pass" on line 1, is a pass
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
}
