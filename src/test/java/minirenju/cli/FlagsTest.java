package minirenju.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minirenju.board.Notation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlagsTest {
    private final Flags flags = new Flags();
    private final Flag<String> player = flags.argument("PLAYER", "");
    private final Flag<String> file = flags.optionalArgument("FILE", "-", "");
    private final Flag<Optional<Long>> seed = flags.optional("--seed N", Flags::wholeNumber, "");
    private final Flag<Integer> threads = flags.value("--threads N", Flags.between(1, 8), 2, "");
    private final Flag<Notation> notation = flags.choice("--notation STYLE", Notation.NUMBERS, "");
    private final Flag<List<String>> engines = flags.repeated("--engine NAME=COMMAND", "");
    private final Flag<Boolean> strict = flags.toggle("--strict", "");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a                                      | a - Optional.empty 2 numbers [] false
        --seed -7 a --threads=3 b              | a b Optional[-7] 3 numbers [] false
        a --threads 0 --threads 4              | a - Optional.empty 4 numbers [] false
        a --notation LeTTers                   | a - Optional.empty 2 letters [] false
        a --engine x="y" --engine=z=-w         | a - Optional.empty 2 numbers [x="y", z=-w] false
        --strict false                         | false - Optional.empty 2 numbers [] true
        a --strict --strict=false              | a - Optional.empty 2 numbers [] false
        a -- --strict                          | a --strict Optional.empty 2 numbers [] false
        """)
    void readsEveryUsualSpelling(String line, String expected) {
        flags.parse(List.of(line.split(" ")));

        assertThat(Stream.of(player, file, seed, threads, notation, engines, strict)
                        .map(flag -> flag.get().toString()))
                .containsExactly(expected.split("(?<!,) "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a --see 1          | there is no flag --see. Try --help
        a -seed 1          | write --seed with two dashes
        a --seed           | --seed needs a value
        a --seed --strict  | --seed needs a value
        a --seed 0x10      | cannot use --seed 0x10: it takes a whole number of up to 18 digits
        a --threads 0      | cannot use --threads 0: the least is 1
        a --threads 9      | cannot use --threads 9: the most is 8
        a --strict=maybe   | cannot use --strict maybe: it takes one of [true, false]
        a --notation x     | cannot use --notation x: it takes one of [numbers, letters]
        --strict           | PLAYER is missing. Try --help
        a b c              | did not expect "c". Try --help
        """)
    void namesWhatIsWrong(String line, String reason) {
        assertThatThrownBy(() -> flags.parse(List.of(line.split(" "))))
                .isInstanceOf(BadFlag.class)
                .hasMessage(reason);
    }

    @Test
    void everyHelpFitsEightyColumns() {
        Stream<String> helps = Stream.concat(Subcommands.FOR_PLAYERS.stream(), Subcommands.FOR_THE_ENGINE.stream())
                .map(row -> Usage.of(row, row.create().get().flags));

        assertThat(Stream.concat(helps, Stream.of(Usage.ofProgram(new PlayCommand().flags))))
                .allSatisfy(help -> assertThat(help.lines()).allMatch(line -> line.length() <= 80));
    }
}
