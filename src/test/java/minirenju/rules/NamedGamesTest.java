package minirenju.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamedGamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mini        | 10x10, 4 in a row
            MINI        | 10x10, 4 in a row
            tictactoe   | 3x3, 3 in a row
            gomoku      | 15x15, 5 in a row
            gomoku:5    | 5x5, 5 in a row
            standard    | 15x15, exactly 5 in a row
            standard:20 | 20x20, exactly 5 in a row
            renju       | 15x15, Renju
            Renju:26    | 26x26, Renju
            6,7,4       | 6x7, 4 in a row
            1,26,26     | 1x26, 26 in a row
            """)
    void readsAName(String name, String description) {
        assertThat(NamedGames.parse(name)).hasToString(description);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                | there is no game called ""
            chess             | there is no game called "chess"
            mini:10           | there is no game called "mini:10"
            6,7               | there is no game called "6,7"
            6,7,4,            | there is no game called "6,7,4,"
            6,-7,4            | there is no game called "6,-7,4"
            gomoku:           | SIZE is from 5 to 26
            gomoku:4          | SIZE is from 5 to 26
            renju:27          | SIZE is from 5 to 26
            renju:4294967311  | SIZE is from 5 to 26
            0,5,3             | a board has 1 to 26 rows and columns
            5,27,3            | a board has 1 to 26 rows and columns
            5,5,1             | the winning run is from 2
            5,6,7             | the winning run is from 2
            """)
    void refusesAnyOtherAndSaysWhatIsAllowed(String name, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NamedGames.parse(name))
                .withMessageStartingWith(reason);
    }
}
