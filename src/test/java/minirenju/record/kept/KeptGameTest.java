package minirenju.record.kept;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import minirenju.board.Stone;
import minirenju.record.GameRecord;
import minirenju.record.RecordException;
import minirenju.record.RecordReader;
import minirenju.record.Records;
import minirenju.record.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Never change the files that this reads: every later release must open them. A new version gets a new file. */
class KeptGameTest {
    private static final Path RESOURCES = Path.of("src/test/resources");
    private static final Path VERSION_2 = RESOURCES.resolve("kept-games/version-2.sgf");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kept-games/version-1.sgf | human    | level:3  | ''   | 0 | ;B[af];W[gb];B[cc]
            kept-by-1.1.0/fair.sgf   | human    | tactical | ''   | 5 | ;B[gh];W[ig];B[fe];W[fg];B[fi]C[End
            kept-by-1.2.0/play.sgf   | human    | level:2  | play | 0 | ;B[ee];W[fd];B[aa];W[ge]
            kept-by-1.2.0/swap2.sgf  | tactical | human    | ''   | 0 | MODE[swap2];B[hh];W[aa];B[hi];CHOICE[Black];W
            """)
    void opensVersion1(String file, String black, String white, String mode, int opening, String start)
            throws IOException {
        KeptGame kept = KeptGame.read(RESOURCES.resolve(file));
        GameRecord record = kept.record();

        assertThat(kept).isEqualTo(new KeptGame(record, record.end(), black, white, mode, false, false));
        assertThat(record.openingLength()).isEqualTo(opening);
        assertThat(Records.nodes(record)).startsWith(start);
        assertThat(record.root().properties()).doesNotContainKey("AP");
    }

    @Test
    void opensAndWritesVersion2() throws IOException {
        KeptGame kept = KeptGame.read(VERSION_2);

        assertThat(kept)
                .isEqualTo(new KeptGame(kept.record(), kept.at(), "human", "level:3", "play with help", true, false));
        assertThat(kept.at().comment()).isEqualTo("Why?");
        assertThat(kept.record().name(Stone.BLACK)).isEqualTo("Ann");
        assertThat(VERSION_2).hasBinaryContent(kept.toBytes());
    }

    @Test
    void aKeptFileThatWasLoadedByHandCanBeKeptAgain() throws IOException {
        GameRecord record = RecordReader.read(VERSION_2, Request.FIRST_GAME).record();
        byte[] contents = new KeptGame(record, record.start(), "a]b\\", "human", "", false, true).toBytes();
        KeptGame kept = KeptGame.read(Files.write(folder.resolve("1.sgf"), contents));

        assertThat(kept)
                .isEqualTo(new KeptGame(kept.record(), kept.record().start(), "a]b\\", "human", "", false, true));
        assertThat(Records.nodes(kept.record())).isEqualTo(Records.nodes(record));
    }

    @Test
    void doesNotGuessAtALaterVersion() throws IOException {
        Path later = Files.writeString(
                folder.resolve("1.sgf"), Files.readString(VERSION_2).replace("KEPT[2]", "KEPT[3]"));

        assertThatThrownBy(() -> KeptGame.read(later)).isInstanceOf(RecordException.class);
    }
}
