package minirenju.record;

import static minirenju.record.Records.assertGame;
import static minirenju.record.Records.nodes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The libraries here are written in hexadecimal: each node is its point, 78 being the centre, and then its flags. */
class RenLibReaderTest {
    private static final String HEADER = "ff52656e4c6962ff0304" + "ff".repeat(10);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                     | ''
            7800 6940                              | ;B[hh];W[ig]
            7800 6980 01c0 ef40 6840               | ;B[hh](;W[ig](;B[aa])(;B[oo]))(;W[hg])
            78c0 0140                              | (;B[hh])(;B[aa])
            0008 68690000 7840                     | C[hi];B[hh]
            7848 61085d00                          | ;B[hh]C[a\\]]
            7860 08616200                          | ;B[hh]C[ab]
            7809 0001 6300 4100 6955 0001 42430000 | LB[hh:A];B[hh]LB[ig:BC]MA[ig]C[c];W[ig]HO[1]
            7800 01c3 0001 4100 6940               | ;B[hh]LB[aa:A];W[ig]
            7800 69c0 0000 7840                    | ;B[hh](;W[ig])(;W[];B[hh])
            """)
    void readsTheTreeWithItsCommentsLabelsAndMarks(String library, String nodes) throws IOException {
        LoadedGame loaded = read(library);
        assertThat(nodes(loaded.record())).isEqualTo(nodes);
        assertThat(loaded.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "GBK, \u6e38\u661f\u4e00\u6253\u767d\u5fc5\u80dc",
        "Shift_JIS, \u9ed2\u304c\u6709\u5229\u3067\u3059",
        "windows-1251, \u0411\u0435\u043b\u044b\u0435 \u0432\u044b\u0438\u0433\u0440\u044b\u0432\u0430\u044e\u0442",
        "UTF-8, \u9ed1\u68cb\u5fc5\u80dc"
    })
    void guessesTheCharsetOfTheComments(String charset, String comment) throws IOException {
        GameRecord record = read("7848" + HexFormat.of().formatHex(comment.getBytes(Charset.forName(charset))) + "0000")
                .record();
        assertThat(record.end().comment()).isEqualTo(comment);
    }

    @Test
    void aFirstLineStopsAtAMoveThatCannotBePlayedAndKeepsIt() throws IOException {
        LoadedGame taken = read("7800 7800 6940");
        assertGame(taken, "renju", "7 7");
        assertThat(taken.notes()).containsExactly("The first line stops before move 2, which cannot be played.");
        assertThat(nodes(taken.record())).isEqualTo(";B[hh](;)(;W[hh];B[ig])");

        assertThat(read("7700 0100 7900 0300 6800 0500 8800 0700 7840").notes())
                .containsExactly("The first line stops before move 9, which is forbidden for Black (double three).");
    }

    @Test
    void aLibraryCutAnywhereIsRefused() {
        byte[] whole = bytes("7809 0001 6300 4100 6980 01c0 ef40 6840");
        for (int length = 8; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length == 20 ? 19 : length);
            assertThatThrownBy(() -> Records.read(cut, Request.FIRST_GAME))
                    .hasMessage("it is a RenLib library that is cut short");
        }
    }

    @Test
    void aDeepLibraryNeedsNoStackAndOneOfTooManyNodesIsRefused() throws IOException {
        assertThat(read("7800".repeat(99_999) + "7840").record().size()).isEqualTo(100_001);
        assertThatThrownBy(() -> read("7800".repeat(GameRecord.MAX_NODES))).hasMessageContaining("more than the");
    }

    private static LoadedGame read(String nodes) throws IOException {
        return Records.read(bytes(nodes), Request.FIRST_GAME);
    }

    private static byte[] bytes(String nodes) {
        return HexFormat.of().parseHex(HEADER + nodes.replace(" ", ""));
    }
}
