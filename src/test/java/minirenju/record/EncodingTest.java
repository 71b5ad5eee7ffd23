package minirenju.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static minirenju.record.Records.assertGame;
import static minirenju.record.Records.read;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import minirenju.board.Stone;
import minirenju.record.sgf.SgfWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingTest {
    /** The first column is what the file says, and the second is the truth. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CA[UTF-8]      | UTF-8        | \u6797\u5c0f\u96e8 Zo\u00eb Dvo\u0159\u00e1k
            CA[Shift_JIS]  | Shift_JIS    | \u9ed2\u304c\u6709\u5229(\u52dd\u3061\u3092\u5e0c\u671b)\u3067\u3059
            CA[Shift_JIS]  | windows-31j  | \u2460\u8868
            CA[Big5]       | Big5         | \u6797\u5c0f\u96e8 \u529f\u4e5f
            CA[GBK]        | GBK          | \u9ed2\u304c\u6709\u5229(\u52dd\u3061\u3092\u5e0c\u671b)\u3067\u3059
            CA[gb2312]     | GBK          | \u52dd
            CA[gb2312]     | GBK          | \u52a3
            CA[gb2312]     | GBK          | \u5e73
            CA[ISO-8859-2] | ISO-8859-2   | Dvo\u0159\u00e1k
            CA[gb2312]     | UTF-8        | \u9ed1
            CA[UTF-16]     | UTF-8        | Jos\u00e9
            CA[nonsense]   | UTF-8        | Jos\u00e9
            ''             | UTF-8        | Jos\u00e9
            ''             | ISO-8859-1   | Jos\u00e9
            CA[UTF-8]      | GBK          | \u6797\u5c0f\u96e8
            ''             | Shift_JIS    | \u9ed2\u304c\u6709\u5229\u3067\u3059
            """)
    void textIsReadInItsCharsetAndSavedAsUtf8(String stated, String charset, String text) throws IOException {
        String file = "(;GM[4]" + stated + "PB[" + text + "];B[hh]C[" + text + "];W[ig])";
        LoadedGame loaded = read(file.getBytes(Charset.forName(charset)), Request.FIRST_GAME);

        assertGame(loaded, "gomoku", "7 7, 6 8");
        assertThat(SgfWriter.write(loaded.record())).contains("CA[UTF-8]", "PB[" + text + "]", "C[" + text + "]");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkWinsOverTheStatedCharset(String charset) throws IOException {
        byte[] file = "\ufeff(;CA[ISO-8859-1]PB[Jos\u00e9])".getBytes(Charset.forName(charset));
        assertThat(read(file, Request.FIRST_GAME).record().name(Stone.BLACK)).isEqualTo("Jos\u00e9");
    }

    @Test
    void eachGameOfAFileMayHaveItsOwnCharset() throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write("(;CA[ISO-8859-1]PB[Jos\u00e9])\n".getBytes(Charset.forName("ISO-8859-1")));
        file.write("(;CA[GBK]PB[\u6797\u5c0f\u96e8])\n".getBytes(Charset.forName("GBK")));
        file.write("(;CA[UTF-8]PB[Zo\u00eb])\n".getBytes(UTF_8));

        String[] names = {"Jos\u00e9", "\u6797\u5c0f\u96e8", "Zo\u00eb"};
        for (int game = 1; game <= names.length; game++) {
            assertThat(read(file.toByteArray(), new Request(game, null))
                            .record()
                            .name(Stone.BLACK))
                    .isEqualTo(names[game - 1]);
        }
    }
}
