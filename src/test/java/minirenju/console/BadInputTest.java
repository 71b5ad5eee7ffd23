package minirenju.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static minirenju.console.TestConsole.transcript;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import minirenju.player.Roster;
import minirenju.text.Seconds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadInputTest {
    private static final String CLEAN = "move 4 4\n\n# café 五\nmoev\nPRINT\n";
    private static final String TOO_LONG = "Huh? That line is longer than 4096 characters.";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aScriptReadsTheSameHoweverItWasSaved(String encoding) {
        String expected = transcript(CLEAN);
        assertThat(expected).contains("W> # café 五\n", "(B)");
        for (String mark : encoding.equals("UTF-8") ? List.of("", "\ufeff") : List.of("\ufeff")) {
            for (String lineEnd : List.of("\n", "\r\n", "\r", " \t\u00a0\r\n")) {
                for (String script : List.of(CLEAN, CLEAN.strip())) {
                    byte[] saved = (mark + script.replace("\n", lineEnd)).getBytes(Charset.forName(encoding));
                    assertThat(transcript(saved, Roster.builtIn())).isEqualTo(expected);
                }
            }
        }
    }

    @Test
    void aRefusedPointLeavesATerminalsNotationAsItWas(@TempDir Path state) {
        assertThat(TestConsole.run(state, "4 4; z99; e6; position; a1; position"))
                .containsSubsequence("z99 is off the board", "e6 is taken", "Ok.\n4 4\n", "Ok.\ne6a1\n");
    }

    @Test
    void theEndOfInputIsQuit() {
        assertThat(transcript("")).isEqualTo("B> quit\nBye.\n");
        assertThat(transcript("\n \n")).isEqualTo("B> quit\nBye.\n");
    }

    @Test
    void tabsAndNoBreakSpacesSeparateWords() {
        assertThat(transcript("move\t3\u00a04\nhistory")).contains("B> move 3\u00a04\nOk.", "1. Black 3 4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "😀"})
    void theLimitOnALineCountsCharacters(String character) {
        String longest = "4 4 #" + character.repeat(Input.MAX_LINE - 5);

        assertThat(transcript(longest)).endsWith("\nOk.\nW> quit\nBye.\n");
        assertThat(transcript(longest + character))
                .isEqualTo("B> 4 4 #" + character.repeat(35) + "...\n" + TOO_LONG + "\nB> quit\nBye.\n");
    }

    @Test
    void controlCharactersAreSpelledOutInEchoesAndReplies() {
        assertThat(transcript("go \033[2J\u009b\u202e"))
                .startsWith("B> go \\u001b[2J\\u009b\\u202e\nSorry, there is no player called \"\\u001b[2J\\u009b");
    }

    @Test
    void binaryJunkLeavesTheGameAsItWas() {
        byte[] junk = new byte[200_000];
        new Random(1).nextBytes(junk);
        byte[] first = "4 4\n".getBytes(UTF_8);
        byte[] last = "\nhistory\n".getBytes(UTF_8);
        System.arraycopy(first, 0, junk, 0, first.length);
        System.arraycopy(last, 0, junk, junk.length - last.length, last.length);

        assertThat(transcript(junk, Roster.builtIn()))
                .doesNotContainPattern("[\\p{Cc}&&[^\n]]")
                .endsWith("W> history\nOk.\n1. Black 4 4\nW> quit\nBye.\n");
    }

    @Test
    void quotesKeepSpacesAndHashes() {
        assertThat(Words.split("save \"my #1 game\" a#b C:\\x\"y # no"))
                .isEqualTo(new Words(List.of("save", "my #1 game", "a#b", "C:\\x\"y"), true));
        assertThat(Words.split("save \"my game").wellQuoted()).isFalse();
        assertThat(Words.split("save \"my\"game").wellQuoted()).isFalse();
    }

    @Test
    void secondsAreNeverRoundedToNothingOrWrapped() {
        assertThat(Seconds.parse("5")).isEqualTo(Duration.ofSeconds(5));
        assertThat(Seconds.parse(".25")).isEqualTo(Duration.ofMillis(250));
        assertThat(Seconds.parse("0.0000000001")).isEqualTo(Duration.ofNanos(1));
        assertThat(Seconds.parse("9".repeat(40))).isEqualTo(Duration.ofSeconds(1_000_000_000));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "0.0", "-1", "", ".", "soon", "NaN", "Infinity", "1e3", "1,5", "5s", "٣"})
    void otherSecondsAreRefused(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Seconds.parse(text));
    }
}
