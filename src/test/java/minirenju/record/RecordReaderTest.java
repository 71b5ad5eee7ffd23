package minirenju.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static minirenju.record.Records.assertGame;
import static minirenju.record.Records.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import minirenju.board.Stone;
import minirenju.record.sgf.SgfWriter;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordReaderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"(;GM[4]\n;B[hh]\n;W[ig])\n", "Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n-1\n", "h8\ni9\n"})
    void everyFormatReadsTheSameHoweverItWasSaved(String clean) throws IOException {
        for (String title : List.of("", "\n\n", "Finale \u00e0 Tallinn (2024)\n")) {
            for (String lineEnd : List.of("\n", "\r\n", "\r", " \t\n\n", "\r\r\n")) {
                String text = (title + clean).replace("\n", lineEnd);
                assertGame(read(text.getBytes(ISO_8859_1), Request.FIRST_GAME), "gomoku", "7 7, 6 8");
                for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
                    String mark = charset.equals(UTF_8) ? "" : "\ufeff";
                    for (String variant : List.of(text, "\ufeff" + text, text.strip(), text + "\032")) {
                        assertGame(read((mark + variant).getBytes(charset), Request.FIRST_GAME), "gomoku", "7 7, 6 8");
                    }
                }
            }
        }
    }

    @Test
    void linesAreCountedTheSameWithAnyLineEnd() {
        Records.assertRefused("h8\r\ni9\rj10\nh8", "on line 4");
    }

    /** These files were written by the releases. Never change one: every later release must open it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.0.0/mini.sgf      | 0 | mini        | 4 4, 0 9, 4 5, 9 0, 4 6, 9 9, 4 7
            1.0.0/tictactoe.sgf | 0 | tictactoe   | 0 0, 0 1, 0 2, 1 1, 1 0, 1 2, 2 1, 2 0, 2 2
            1.0.0/oblong.sgf    | 0 | 6,7,4       | 5 0, 0 6
            1.0.0/gomoku.sgf    | 0 | gomoku:20   | 19 19, 0 8, 9 10
            1.0.0/standard.sgf  | 0 | standard    | 7 7, 6 8, 14 0
            1.0.0/renju.sgf     | 0 | renju       | 7 7, 6 8, 14 0
            1.0.0/gomoku.psq    | 0 | gomoku:20   | 19 19, 0 8, 9 10
            1.0.0/oblong.psq    | 0 | 6,7,5       | 5 0, 0 6
            1.0.0/standard.psq  | 0 | standard    | 7 7, 6 8, 14 0
            1.0.0/renju.psq     | 0 | renju       | 7 7, 6 8, 14 0
            1.1.0/fair.sgf      | 5 | renju       | 7 6, 6 8, 4 5, 6 5, 8 5, 0 0
            1.1.0/oblong.sgf    | 0 | 6,7,4       | 5 0, 0 6
            1.1.0/resigned.sgf  | 0 | mini        | 4 4, 3 3, 4 5
            1.1.0/won.sgf       | 0 | tictactoe   | 0 0, 1 0, 0 1, 1 1, 0 2
            1.1.0/standard.psq  | 0 | standard    | 7 7, 6 8, 14 0
            1.1.0/resigned.psq  | 0 | standard    | 7 7, 6 8, 14 0
            """)
    void opensWhatEachReleaseSaved(String file, int openingStones, String game, String moves) throws IOException {
        LoadedGame loaded = RecordReader.read(Path.of("src/test/resources/saved-by-" + file), Request.FIRST_GAME);
        assertGame(loaded, game, moves);
        assertThat(loaded.record().openingLength()).isEqualTo(openingStones);
        assertThat(loaded.notes()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.1.0/resigned.sgf    | RE[B+R];B[ee];W[dd];B[fe]
            1.2.0/resigned.sgf    | RE[B+R];B[hh];W[ig];B[ao]
            1.2.0/resigned.psq    | RE[B+];B[hh];W[ig];B[ao]
            1.2.0/undecided.sgf   | MODE[swap2];B[hh];W[aa];B[hi]
            1.2.0/swap2-two.sgf   | MODE[swap2];B[hh];W[aa];B[hi];CHOICE[two];W[bb]
            1.2.0/swap2-black.sgf | MODE[swap2];B[hh];W[aa];B[hi]C[End of the opening.];CHOICE[Black];W[gg]
            """)
    void keepsTheResultsAndChoicesThatEachReleaseSaved(String file, String nodes) throws IOException {
        assertThat(Records.nodes(savedBy(file))).isEqualTo(nodes);
    }

    @Test
    void theVariationsOfAnOldSwap2GameFollowItsChoice() throws IOException {
        GameRecord record = savedBy("1.2.0/swap2-notes.sgf");

        assertThat(Records.nodes(record)).endsWith("B[fc]C[End of the opening.];CHOICE[White](;W[jj])(;W[dd])");
        assertThat(record.mainLine()).hasSize(8);
        assertThat(record.openingLength()).isEqualTo(5);
        assertThat(record.comments()).isZero();
        assertThat(record.statedResult()).contains(new Result(Stone.WHITE, Result.By.RESIGNATION));
    }

    @Test
    void aReviewThatAReleaseSavedIsSavedAgainAsItWas() throws IOException {
        GameRecord record = savedBy("1.2.0/review.sgf");

        assertThat(record.comments()).isPositive();
        assertThat(Path.of("src/test/resources/saved-by-1.2.0/review.sgf")).hasContent(SgfWriter.write(record));
    }

    private static GameRecord savedBy(String file) throws IOException {
        return RecordReader.read(Path.of("src/test/resources/saved-by-" + file), Request.FIRST_GAME)
                .record();
    }

    @Test
    void aTypedLineMayBeSgfWithItsOwnRules() throws IOException {
        assertGame(RecordReader.readMoves("(;GM[4]SZ[15];B[hh];W[ig];B[gi])", Rules.MINI), "gomoku", "7 7, 6 8, 8 6");
    }

    @Test
    void aFormatThatIsNotReadIsNamed() {
        Records.assertRefused("<?xml version=\"1.0\"?>~<database>~<move>h8 i9</move>", "RenjuNet");
        Records.assertRefused("15~15~2~7 7~6 8~", "Yixin-Board");
    }

    @Test
    void caroIsRefusedWhereItsRulesWouldGiveAnotherResult() throws IOException {
        String four = "Piskvorky 9x9, 0:0, 0~2,1~1,1~3,1~1,9~4,1~3,9~5,1~";
        String end = "-1~0,Caro~";
        Records.assertRefused(four + "7,1~6,1~" + end, "Caro");
        Records.assertRefused(four + "7,1~6,1~9,9~" + end, "Caro");
        assertThat(read(four + "5,9~6,1~" + end).game().isOver()).isTrue();
        assertThat(read(four + "7,1~6,1~9,9~" + end, new Request(1, NamedGames.parse("9,9,9")))
                        .game()
                        .moves())
                .hasSize(10);
    }

    @Test
    void refusesWhatIsNotAFile() {
        assertRefused(folder, "it is a folder");
        assertRefused(folder.resolve("missing.sgf"), "there is no such file");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void refusesADeviceWithoutReadingIt() {
        assertRefused(Path.of("/dev/zero"), "it is a device or a pipe, not a file");
    }

    /** A test run by root may read any file, so this starts from the failure. */
    @Test
    void namesALackOfPermission() {
        assertThat(RecordException.from(new AccessDeniedException("a.sgf"))).hasMessage("permission is denied");
    }

    @Test
    void refusesAFileOneByteTooLarge() throws IOException {
        Path file = folder.resolve("large.sgf");
        try (RandomAccessFile large = new RandomAccessFile(file.toFile(), "rw")) {
            large.setLength((64 << 20) + 1);
        }
        assertRefused(file, "it is larger than 64 MB");
    }

    @Test
    void refusesAFileThatNeverEndsWhateverItsStatedSize() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return ' ';
            }

            @Override
            public int read(byte[] buffer, int from, int length) {
                Arrays.fill(buffer, from, from + length, (byte) ' ');
                return length;
            }
        };
        assertThatThrownBy(() -> RecordReader.bytesOf(endless)).hasMessage("it is larger than 64 MB");
    }

    private static void assertRefused(Path file, String reason) {
        assertThatThrownBy(() -> RecordReader.read(file, Request.FIRST_GAME)).hasMessage(reason);
    }
}
